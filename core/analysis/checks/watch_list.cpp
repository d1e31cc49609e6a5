#include "core/analysis/checks/watch_list.h"

#include "core/geometry/polygon.h"

#include <algorithm>

namespace patrol {

namespace {

/// The shares of `edge` at which the outline crosses it, with both its ends, in order.
std::vector<double> cutsAlong(const Segment& edge, std::span<const OutlineCorner> outline)
{
    std::vector<double> cuts{0, 1};
    const Vec2 along = edge.to - edge.from;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 from = outline[index].at - edge.from;
        const Vec2 to = outline[(index + 1) % outline.size()].at - edge.from;
        const double before = cross(along, from);
        const double after = cross(along, to);
        if ((before > 0) == (after > 0))
            continue;
        const double share = dot(lerp(from, to, before / (before - after)), along) / lengthSquared(along);
        if (share > 0 && share < 1)
            cuts.push_back(share);
    }
    std::ranges::sort(cuts);
    return cuts;
}

} // namespace

WatchList::WatchList(const Inspection& inspection)
    : m_walls(inspection.terrain().sightWalls()), m_tracer(*inspection.stage, inspection.cache),
      m_start(playerStart(inspection.stage))
{
    if (m_start)
        m_targets.push_back(nullptr);
    for (const Zone& zone : inspection.level().zones) {
        if (zone.kind == ZoneKind::Safe)
            m_targets.push_back(&zone);
    }
}

std::optional<WatchList::Sighting> WatchList::firstSighting(Target target, const Track& track, Tick lastTick)
{
    const Rect area = target ? Rect::around(target->points) : Rect::spanning(*m_start, *m_start);
    std::optional<Sighting> sighting;
    if (!track.area.grown(track.range).intersects(area))
        return sighting;
    forEachNewPose(track, lastTick, [&](const Pose& pose, Tick tick) {
        const ViewCone& cone = pose.cone;
        if (cone.range <= 0 || distanceSquared(area.clamped(cone.eye), cone.eye) > cone.range * cone.range)
            return false;
        if (const auto place = target                          ? placeSeen(*target, cone)
                               : sees(cone, *m_start, m_walls) ? m_start
                                                               : std::nullopt)
            sighting = {tick, *place};
        return sighting.has_value();
    });
    return sighting;
}

/// A guard sees into a zone from inside it, or across its outline. Between two cuts by the view's outline, an edge is
/// all in view or all out of it, so no slit is too narrow to be found.
std::optional<Vec2> WatchList::placeSeen(const Zone& zone, const ViewCone& cone)
{
    const double step = cone.range * 1e-6;
    const auto isSeenInside = [&](Vec2 place) {
        return polygonContains(zone.points, place) && sees(cone, place, m_walls);
    };
    if (const Vec2 ahead = cone.eye + cone.facing * step; isSeenInside(ahead))
        return ahead;

    const std::vector<OutlineCorner>& outline = m_tracer.trace(cone);
    for (std::size_t index = 0; index < zone.points.size(); ++index) {
        const auto edge = partInRange({zone.points[index], zone.points[(index + 1) % zone.points.size()]}, cone);
        if (!edge || edge->from == edge->to)
            continue;
        const Vec2 across = perpendicular(normalised(edge->to - edge->from)) * step;
        const std::vector<double> cuts = cutsAlong(*edge, outline);
        for (std::size_t piece = 1; piece < cuts.size(); ++piece) {
            const Vec2 middle = lerp(edge->from, edge->to, (cuts[piece - 1] + cuts[piece]) / 2);
            for (const Vec2 place : {middle + across, middle - across}) {
                if (isSeenInside(place))
                    return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace patrol
