#include "core/perception/horizon.h"

#include <algorithm>
#include <utility>

namespace patrol {

Horizon::Horizon(double halfWidth)
{
    constexpr std::size_t usualSectors = 32;
    m_sectors.reserve(usualSectors);
    m_pieces.reserve(usualSectors);
    m_sectors.push_back({-halfWidth, halfWidth, {}});
}

void Horizon::addWall(Vec2 a, Vec2 b)
{
    if (cross(a, b) < 0)
        std::swap(a, b);
    const Vec2 wall = perpendicular(a - b) / cross(a, b - a);
    const double from = bearingOf(a);
    const double to = bearingOf(b);
    if (a.y >= 0 && b.y < 0) { // It passes behind the eye.
        cover({from, 2, wall});
        cover({-2, to, wall});
    } else {
        cover({from, to, wall});
    }
}

void Horizon::divideAt(double bearing)
{
    const auto sector = std::ranges::upper_bound(m_sectors, bearing, {}, &Sector::to);
    if (sector != m_sectors.end() && sector->from < bearing) {
        const Sector before{std::exchange(sector->from, bearing), bearing, sector->wall};
        m_sectors.insert(sector, before);
    }
}

void Horizon::cover(const Sector& added)
{
    if (added.from >= added.to)
        return;
    const auto first = std::ranges::upper_bound(m_sectors, added.from, {}, &Sector::to);
    auto last = first;
    bool shows = false;
    m_pieces.clear();
    for (; last != m_sectors.end() && last->from < added.to; ++last) {
        double from = std::max(last->from, added.from);
        double to = std::min(last->to, added.to);
        const Vec2 lead = added.wall - last->wall;
        const double leadAtStart = dot(lead, directionAt(from));
        const double leadAtEnd = dot(lead, directionAt(to));
        if (leadAtStart <= 0 && leadAtEnd <= 0) {
            addPiece(*last);
            continue;
        }
        if (last->wall != Vec2{} && (leadAtStart < 0 || leadAtEnd < 0)) {
            const Vec2 crossing = lerp(directionAt(from), directionAt(to), leadAtStart / (leadAtStart - leadAtEnd));
            const double bearing = std::min(std::max(from, bearingOf(crossing)), to);
            (leadAtStart < 0 ? from : to) = bearing;
        }
        addPiece({last->from, from, last->wall});
        addPiece({from, to, added.wall});
        addPiece({to, last->to, last->wall});
        shows = true;
    }
    if (shows)
        m_sectors.insert(m_sectors.erase(first, last), m_pieces.begin(), m_pieces.end());
}

void Horizon::addPiece(const Sector& piece)
{
    if (piece.from >= piece.to)
        return;
    if (!m_pieces.empty() && m_pieces.back().wall == piece.wall)
        m_pieces.back().to = piece.to;
    else
        m_pieces.push_back(piece);
}

} // namespace patrol
