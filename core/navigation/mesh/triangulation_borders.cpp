#include "core/navigation/mesh/triangulation.h"

#include "core/geometry/segment.h"

#include <algorithm>

namespace patrol {

void Triangulation::toggleBorder(MeshIndex from, MeshIndex to)
{
    std::vector<Link> pending{{from, to}};
    while (!pending.empty()) {
        const Link border = pending.back();
        pending.pop_back();
        if (border.first != border.second)
            advanceBorder(border, pending);
    }
}

/// The edge from a vertex that points at the target, or else the last one before it in the positive turn.
MeshIndex Triangulation::edgeToward(MeshIndex from, Vec2 target) const
{
    MeshIndex edge = m_edgeFrom[from];
    while (orient2d(m_points[from], origin(next(edge)), target) < 0 ||
           orient2d(m_points[from], origin(previous(edge)), target) >= 0)
        edge = twin(previous(edge));
    return edge;
}

MeshIndex Triangulation::edgeOf(Link link) const
{
    // The square's corners come first, and cannot be walked round.
    if (link.first < link.second)
        return twin(edgeToward(link.second, m_points[link.first]));
    return edgeToward(link.first, m_points[link.second]);
}

void Triangulation::toggle(MeshIndex edge)
{
    m_edges[edge].border = m_edges[twin(edge)].border = !isBorder(edge);
}

/// Lays the border as far as the first vertex on it, and leaves the rest pending.
void Triangulation::advanceBorder(Link border, std::vector<Link>& pending)
{
    const Vec2 start = m_points[border.first];
    const Vec2 end = m_points[border.second];
    const MeshIndex first = edgeToward(border.first, end);
    if (orient2d(start, end, origin(next(first))) == 0) {
        toggle(first);
        pending.emplace_back(linkOf(first).second, border.second);
        return;
    }
    std::deque<Link> crossing;
    for (MeshIndex edge = next(first);;) {
        if (isBorder(edge))
            return untangle(border, edge, pending);
        crossing.push_back(linkOf(edge));
        const MeshIndex fromApex = previous(twin(edge));
        const double side = orient2d(start, end, origin(fromApex));
        if (side == 0) {
            const MeshIndex reached = m_edges[fromApex].origin;
            pending.emplace_back(reached, border.second);
            return flipAway({border.first, reached}, std::move(crossing));
        }
        edge = side < 0 ? fromApex : next(twin(edge));
    }
}

/// Borders cross only by rounding, so an end of one is next to the other. That other is bent to pass through it.
void Triangulation::untangle(Link border, MeshIndex crossed, std::vector<Link>& pending)
{
    struct Bend {
        Link bent;
        MeshIndex through;
    };
    const Link other = linkOf(crossed);
    const std::array<Bend, 4> bends{
        {{border, other.first}, {border, other.second}, {other, border.first}, {other, border.second}}};
    const Bend least = std::ranges::min(bends, {}, [this](const Bend& bend) {
        const Segment segment{m_points[bend.bent.first], m_points[bend.bent.second]};
        const Vec2 point = m_points[bend.through];
        // Both halves must be shorter than the whole, or this might never end.
        const bool shortens = std::max(distanceSquared(segment.from, point), distanceSquared(point, segment.to)) <
                              distanceSquared(segment.from, segment.to);
        return std::pair{!shortens, distanceSquared(segment, point)};
    });
    if (least.bent == other) {
        toggle(crossed);
        pending.push_back(border);
    }
    pending.emplace_back(least.bent.first, least.through);
    pending.emplace_back(least.through, least.bent.second);
}

/// Sloan's method: flips the edges that cross the border until none does.
void Triangulation::flipAway(Link border, std::deque<Link> crossing)
{
    const auto sideOf = [&](MeshIndex vertex) {
        return orient2d(m_points[border.first], m_points[border.second], m_points[vertex]);
    };
    std::vector<Link> cleared;
    for (; !crossing.empty(); crossing.pop_front()) {
        Link link = crossing.front();
        if (const MeshIndex edge = edgeOf(link); canFlip(edge)) {
            flip(edge);
            link = linkOf(previous(edge));
        }
        if (sideOf(link.first) * sideOf(link.second) < 0)
            crossing.push_back(link);
        else
            cleared.push_back(link);
    }
    toggle(edgeOf(border));
    for (const Link& link : cleared)
        m_suspects.push_back(edgeOf(link));
    restoreDelaunay(false);
}

} // namespace patrol
