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
    : m_environment(inspection.stage->environment()),
      m_playerRadius(inspection.level().player.value_or(Player{}).radius),
      m_tracer(*inspection.stage, inspection.cache), m_nearTracer(*inspection.stage, inspection.cache, Blocks::Both),
      m_start(playerStart(inspection.stage))
{
    if (m_start)
        m_targets.push_back(nullptr);
    for (const Zone& zone : inspection.level().zones) {
        if (zone.kind == ZoneKind::Safe)
            m_targets.push_back(&zone);
    }
}

std::optional<WatchList::Sighting> WatchList::firstSighting(Target target, const Track& track,
                                                            const DoorSchedule& doors, Tick lastTick)
{
    const Rect area = target ? Rect::around(target->points) : Rect::spanning(*m_start, *m_start);
    if (!track.area.grown(track.range).intersects(area))
        return std::nullopt;
    std::optional<Vec2> place;
    const auto seesTarget = [&](const Pose& pose, const Fixtures& fixtures) {
        const Vec2 eye = pose.sensor.cone.eye;
        if (!place && distanceSquared(area.clamped(eye), eye) <= track.range * track.range)
            place = placeSeen(target, pose.sensor, fixtures);
        return place.has_value();
    };
    const std::vector<Interval> seen = doors.intervalsWhen(track, lastTick, m_environment.fixturesAtRest(), seesTarget);
    return place ? std::optional(Sighting{seen.front().first, *place}) : std::nullopt;
}

std::optional<Vec2> WatchList::placeSeen(Target target, const Sensor& sensor, const Fixtures& fixtures)
{
    if (!target)
        return m_environment.sees(sensor, *m_start, m_playerRadius, fixtures) ? m_start : std::nullopt;
    auto place = placeSeen(*target, sensor, sensor.cone, m_tracer, fixtures);
    if (ViewCone inDark = sensor.cone; !place && !m_environment.isPlain()) {
        inDark.range = std::min(inDark.range, sensor.darkRange);
        place = placeSeen(*target, sensor, inDark, m_tracer, fixtures);
    }
    return place ? place
                 : placeSeen(*target, sensor, {.eye = sensor.cone.eye, .range = sensor.nearRange}, m_nearTracer,
                             fixtures);
}

/// A guard sees into a zone from inside it, or across its outline. Between two cuts by the view's outline, an edge is
/// all in view or all out of it, so no slit is too narrow to be found.
std::optional<Vec2> WatchList::placeSeen(const Zone& zone, const Sensor& sensor, const ViewCone& cone,
                                         ViewTracer& tracer, const Fixtures& fixtures) const
{
    if (cone.range <= 0)
        return std::nullopt;
    const double step = cone.range * 1e-6;
    const auto isSeenInside = [&](Vec2 place) {
        return polygonContains(zone.points, place) && m_environment.sees(sensor, place, 0, fixtures);
    };
    if (const Vec2 ahead = cone.eye + cone.facing * step; isSeenInside(ahead))
        return ahead;

    tracer.setDoors(fixtures.doorOpen);
    const std::vector<OutlineCorner>& outline = tracer.trace(cone);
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
