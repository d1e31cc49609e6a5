#include "core/analysis/checks/sighting_fix.h"

#include "core/analysis/length_text.h"
#include "core/analysis/tracks/guard_groups.h"
#include "core/analysis/tracks/track_recorder.h"
#include "core/base/text.h"
#include "core/geometry/angle.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace patrol {

namespace {

/// Degrees, the smallest first.
constexpr std::array<double, 11> turns{15, -15, 30, -30, 45, -45, 90, -90, 135, -135, 180};

Fix waypointFix(std::string label, const Route& route, std::size_t index, std::function<void(Waypoint&)> change)
{
    return {std::move(label), [id = route.id, index, change = std::move(change)](Level& level) {
                if (Route* found = findById(level.routes, id); found && index < found->points.size())
                    change(found->points[index]);
            }};
}

void addHeadingChanges(const Guard& guard, const Track& track, std::vector<Fix>& changes)
{
    for (const double turn : turns) {
        const double heading = wrappedAngle(std::round(angleOf(track.poses.front().sensor.cone.facing) + turn));
        changes.push_back(
            {localise("Turn {0} to face {1:g} degrees", guard.name, heading), [id = guard.id, heading](Level& level) {
                 if (Guard* found = findById(level.guards, id))
                     found->heading = heading;
             }});
    }
}

void addStopChanges(const Route& route, std::size_t index, Vec2 facing, std::vector<Fix>& changes)
{
    const Waypoint& waypoint = route.points[index];
    if (waypoint.wait.most <= 0)
        return;
    for (const double turn : turns) {
        std::vector<double> looks = waypoint.looks.empty() ? std::vector{std::round(angleOf(facing))} : waypoint.looks;
        for (double& look : looks)
            look = wrappedAngle(look + turn);
        changes.push_back(
            waypointFix(localise("Look toward {0:g} degrees at waypoint {1} of {2}", looks.front(), index, route.name),
                        route, index, [looks](Waypoint& point) { point.looks = looks; }));
    }
    changes.push_back(waypointFix(localise("Do not wait at waypoint {0} of {1}", index, route.name), route, index,
                                  [](Waypoint& point) { point.wait = {}; }));
}

void addMoves(const Inspection& inspection, const Route& route, std::span<const std::size_t> indices,
              const Track& track, Vec2 seen, std::vector<Fix>& changes)
{
    const Rect& bounds = inspection.level().bounds;
    const double unit = std::exp2(std::floor(std::log2(track.range / 16)));
    for (const double units : {2, 4, 8, 12}) {
        for (const std::size_t index : indices) {
            const Vec2 from = route.points[index].at;
            const double away = 45 * std::round(angleOf(from - seen) / 45);
            for (const double turn : {0, 45, -45}) {
                const Vec2 direction = directionOf(away + turn);
                const Vec2 to = from + Vec2{std::round(direction.x), std::round(direction.y)} * (units * unit);
                if (bounds.contains(to) && inspection.terrain().navigator(track.radius).straight(from, to)) {
                    changes.push_back(waypointFix(
                        localise("Move waypoint {0} of {1} to {2}", index, route.name, placeText(to, bounds)), route,
                        index, [to](Waypoint& point) { point.at = to; }));
                }
            }
        }
    }
}

std::vector<Fix> changesToTry(const Inspection& inspection, const Guard& guard, const Track& track,
                              const WatchList::Sighting& sighting)
{
    constexpr std::size_t waypointsTried = 2;
    const ViewCone& cone = track.at(sighting.tick).sensor.cone;
    const Route* route = guard.route.empty() ? nullptr : findByName(inspection.level().routes, guard.route);
    std::vector<Fix> changes;
    if (!route || sighting.tick == 1)
        addHeadingChanges(guard, track, changes);
    if (!route)
        return changes;

    std::vector<std::size_t> nearest(route->points.size());
    std::iota(nearest.begin(), nearest.end(), 0);
    std::ranges::stable_sort(nearest, {},
                             [&](std::size_t index) { return distanceSquared(route->points[index].at, cone.eye); });
    nearest.resize(std::min(nearest.size(), waypointsTried));
    addStopChanges(*route, nearest.front(), cone.facing, changes);
    addMoves(inspection, *route, nearest, track, sighting.place, changes);
    return changes;
}

/// All whose rounds a change to this guard or its route can alter.
std::vector<GuardIndex> guardsAffected(const Level& level, const Guard& changed)
{
    const auto isChanged = [&](const GuardGroup::Member& member) {
        return member.guard == &changed || (member.route && member.guard->route == changed.route);
    };
    std::vector<GuardIndex> guards;
    for (const GuardGroup& group : groupGuards(level)) {
        if (std::ranges::any_of(group.members, isChanged))
            std::ranges::transform(group.members, std::back_inserter(guards), &GuardGroup::Member::index);
    }
    std::ranges::sort(guards);
    return guards;
}

} // namespace

std::optional<Fix> fixForSighting(const Inspection& inspection, WatchList& list, WatchList::Target target,
                                  const Track& track, GuardIndex guard, const WatchList::Sighting& sighting)
{
    // Past this, trying a few dozen changes would take longer than all the checks.
    constexpr Tick mostGuardTicks = 40'000;
    const Level& level = inspection.level();
    const Tick ticks = inspection.assumed.ticks;
    const std::vector<GuardIndex> affected = guardsAffected(level, level.guards[guard]);
    if (ticks * static_cast<Tick>(affected.size()) > mostGuardTicks || ticks > usualStretch(level))
        return std::nullopt;

    // The others count for the doors that they open.
    const Tracks unchanged =
        trackGuards(*inspection.stage, inspection.assumed.seed, ticks, inspection.cache, {inspection.progress.stop});
    const auto run = [&](const Stage& stage) {
        Tracks tracks = unchanged;
        std::vector<Track> changed =
            TrackRecorder(stage, affected, inspection.assumed.seed).record(ticks, {inspection.progress.stop});
        for (std::size_t index = 0; index < affected.size(); ++index)
            tracks[affected[index]] = std::make_shared<const Track>(std::move(changed[index]));
        return tracks;
    };
    const auto isSeen = [&](WatchList::Target place, const Tracks& tracks) {
        const DoorSchedule doors(*inspection.stage, tracks, ticks);
        return std::ranges::any_of(affected, [&](GuardIndex index) {
            return list.firstSighting(place, *tracks[index], doors, ticks).has_value();
        });
    };
    std::vector<WatchList::Target> mustBeUnseen{target};
    std::ranges::copy_if(list.targets(), std::back_inserter(mustBeUnseen),
                         [&](WatchList::Target other) { return !isSeen(other, unchanged); });

    for (Fix& change : changesToTry(inspection, level.guards[guard], track, sighting)) {
        auto changed = std::make_shared<Level>(level);
        change.apply(*changed);
        const Tracks after = run(Stage(std::move(changed), inspection.stage->sharedTerrain()));
        if (std::ranges::none_of(mustBeUnseen, [&](WatchList::Target place) { return isSeen(place, after); }))
            return std::move(change);
    }
    return std::nullopt;
}

} // namespace patrol
