#include "core/analysis/trials/way_walker.h"

#include <algorithm>

namespace patrol {

WayWalker::WayWalker(const BotSetup& setup, Vec2 from) : m_setup(&setup)
{
    follow(setup.wayFrom(from).points);
}

void WayWalker::follow(std::vector<Vec2> points)
{
    m_points = std::move(points);
    m_along = 0;
    m_cornersAlong = {0};
    for (std::size_t index = 1; index < m_points.size(); ++index)
        m_cornersAlong.push_back(m_cornersAlong.back() + distance(m_points[index - 1], m_points[index]));
}

/// Heads for the same corner from where a guard or a wall has left the bot, or else finds a new way.
void WayWalker::rejoin(Vec2 position)
{
    const std::size_t leg = legAt(m_along);
    const bool cornerIsFar =
        leg + 1 < m_points.size() && distance(position, m_points[leg + 1]) > 4 * m_setup->area.radius();
    if (!cornerIsFar || !m_setup->area.straight(position, m_points[leg + 1])) {
        follow(m_setup->wayFrom(position).points);
        return;
    }
    std::vector<Vec2> points(m_points.begin() + static_cast<std::ptrdiff_t>(leg), m_points.end());
    points.front() = position;
    follow(std::move(points));
}

/// The index of the last point at or before that distance.
std::size_t WayWalker::legAt(double along) const
{
    return static_cast<std::size_t>(std::ranges::upper_bound(m_cornersAlong, along) - m_cornersAlong.begin()) - 1;
}

Vec2 WayWalker::placeAhead(double ahead) const
{
    const double along = m_along + ahead;
    const std::size_t leg = legAt(along);
    if (leg + 1 == m_points.size())
        return m_points.back();
    return lerp(m_points[leg], m_points[leg + 1],
                (along - m_cornersAlong[leg]) / (m_cornersAlong[leg + 1] - m_cornersAlong[leg]));
}

Vec2 WayWalker::walk(Vec2 position, double pace)
{
    const double stride = m_setup->stride;
    if (pace == 0 || stride <= 0)
        return {};
    if (distance(position, placeAhead(0)) > stride / 1024)
        rejoin(position);

    // It cuts a corner only where its whole body clears the wall: a door that just fits must be entered dead centre.
    double next = std::min(m_along + pace * stride, m_cornersAlong.back());
    const std::size_t leg = legAt(m_along);
    for (std::size_t corner = legAt(next); corner > leg; --corner) {
        if (m_setup->area.straight(position, placeAhead(next - m_along)))
            break;
        next = m_cornersAlong[corner];
    }
    m_along = next;
    return truncated((placeAhead(0) - position) / stride, pace);
}

} // namespace patrol
