#include "core/analysis/trials/way_walker.h"

#include <algorithm>

namespace patrol {
WayWalker::WayWalker(const BotSetup& setup, const Path& way) : m_setup(&setup), m_points(way.points), m_cornersAlong{0}
{
    for (std::size_t index = 1; index < m_points.size(); ++index)
        m_cornersAlong.push_back(m_cornersAlong.back() + distance(m_points[index - 1], m_points[index]));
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
    // A wall may have held the bot up, and then it catches up before it goes on.
    if (distance(position, placeAhead(0)) <= stride / 2) {
        double next = std::min(m_along + pace * stride, m_cornersAlong.back());
        const std::size_t leg = legAt(m_along);
        const bool wouldCutWall = legAt(next) != leg && !m_setup->stage->terrain().movementWalls().passes(
                                                            position, placeAhead(next - m_along), m_setup->radius / 2);
        if (wouldCutWall)
            next = m_cornersAlong[leg + 1];
        m_along = next;
    }
    return truncated((placeAhead(0) - position) / stride, pace);
}

} // namespace patrol
