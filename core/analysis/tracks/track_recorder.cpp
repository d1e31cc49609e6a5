#include "core/analysis/tracks/track_recorder.h"

#include "core/perception/environment.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <set>
#include <string_view>
#include <unordered_map>

namespace patrol {

namespace {

/// The level with only these guards and what they need.
std::shared_ptr<const Stage> stageWithOnly(const Stage& stage, std::span<const GuardIndex> guards)
{
    const Level& whole = stage.level();
    auto part = std::make_shared<Level>();
    part->tickRate = whole.tickRate;
    part->bounds = whole.bounds;
    part->walls = whole.walls;
    part->doors = whole.doors;
    part->behaviours = whole.behaviours;
    std::set<std::string_view> routes;
    for (const GuardIndex guard : guards) {
        part->guards.push_back(whole.guards[guard]);
        routes.insert(whole.guards[guard].route);
    }
    std::ranges::copy_if(whole.routes, std::back_inserter(part->routes),
                         [&](const Route& route) { return routes.contains(route.name); });
    return std::make_shared<const Stage>(std::move(part), stage.sharedTerrain());
}

/// Adds a guard's poses to its track, and recognises those that it has had before.
class TrackBuilder {
public:
    TrackBuilder(const GuardView& guard, Tick firstTick)
        : m_track{.firstTick = firstTick,
                  .radius = guard.behaviour->radius,
                  .area = Rect::spanning(guard.position, guard.position)},
          m_tolerance(std::max(sameShare * (guard.behaviour->sight.range + guard.behaviour->radius), 1e-12))
    {
    }

    void add(const Pose& pose)
    {
        // Most ticks repeat the last pose, or the one that followed it a lap ago.
        if (!m_track.timeline.empty()) {
            const PoseIndex last = m_track.timeline.back();
            for (const PoseIndex likely : {last, last + 1}) {
                if (likely < m_track.poses.size() && isSame(m_track.poses[likely], pose))
                    return m_track.timeline.push_back(likely);
            }
        }
        const auto next = static_cast<PoseIndex>(m_track.poses.size());
        const std::uint64_t hash = roughHash(pose);
        if (const auto entry = m_seen.find(hash); entry != m_seen.end() && isSame(m_track.poses[entry->second], pose))
            return m_track.timeline.push_back(entry->second);
        // Once one pose of a lap is recognised the rest follow, so only some need be remembered.
        constexpr PoseIndex rememberedEvery = 8;
        if (next % rememberedEvery == 0)
            m_seen.try_emplace(hash, next);
        m_track.timeline.push_back(next);
        addNew(pose);
    }

    Track take()
    {
        m_track.poses.shrink_to_fit();
        m_track.longestStep += 4 * m_tolerance;
        return std::move(m_track);
    }

private:
    /// A guard turns within its reach of a waypoint, so its laps only converge. They are the same to this share of
    /// its sight after a few legs.
    static constexpr double sameShare = 1e-8;

    bool isSame(const Pose& a, const Pose& b) const
    {
        const double squared = m_tolerance * m_tolerance;
        const ViewCone& cone = a.sensor.cone;
        Sensor moved = b.sensor;
        const Vec2 eye = std::exchange(moved.cone.eye, cone.eye);
        const Vec2 facing = std::exchange(moved.cone.facing, cone.facing);
        return distanceSquared(cone.eye, eye) <= squared && distanceSquared(a.body, b.body) <= squared &&
               distanceSquared(cone.facing, facing) <= sameShare * sameShare && a.sensor == moved &&
               a.triesToWalk == b.triesToWalk;
    }

    std::uint64_t roughHash(const Pose& pose) const
    {
        const std::array parts{pose.sensor.cone.eye / m_tolerance, pose.body / m_tolerance,
                               pose.sensor.cone.facing / sameShare};
        std::uint64_t hash = std::bit_cast<std::uint64_t>(pose.sensor.cone.range);
        for (const Vec2 part : parts) {
            for (const double value : {part.x, part.y})
                hash = std::rotl(hash * 0x9e3779b97f4a7c15U, 29) ^ std::bit_cast<std::uint64_t>(value + 0x1p52);
        }
        return hash;
    }

    void addNew(const Pose& pose)
    {
        m_track.poses.push_back(pose);
        if (Rect& area = m_track.area; !area.contains(pose.body))
            area = Rect::around(std::array{area.least(), area.greatest(), pose.body});
        m_track.range =
            std::max({m_track.range, pose.sensor.cone.range, pose.sensor.nearRange, pose.sensor.hearingRange});
        m_track.longestStep = std::max(m_track.longestStep, distance(pose.sensor.cone.eye, pose.body));
    }

    Track m_track;
    double m_tolerance;
    std::unordered_map<std::uint64_t, PoseIndex> m_seen;
};

Pose poseBeforeMoving(const GuardView& guard)
{
    return {.sensor = guard.sensor,
            .triesToWalk = guard.destination && distance(*guard.destination, guard.position) > guard.behaviour->reach};
}

/// For the next tick. `last` has each door's latest opening.
void noteOpenDoors(const World& world, std::vector<std::optional<std::size_t>>& last,
                   std::vector<DoorOpening>& openings)
{
    const auto tick = static_cast<std::int32_t>(world.tick() + 1);
    for (std::uint32_t door = 0; door < last.size(); ++door) {
        if (!world.fixtures().doorOpen[door])
            continue;
        if (last[door] && openings[*last[door]].ticks.last + 1 == tick) {
            openings[*last[door]].ticks.last = tick;
        } else {
            last[door] = openings.size();
            openings.push_back({door, {tick, tick}});
        }
    }
}

} // namespace

TrackRecorder::TrackRecorder(const Stage& stage, std::span<const GuardIndex> guards, Seed seed)
    : m_world(stageWithOnly(stage, guards), seed, PlayerPresence::Absent)
{
}

std::vector<Track> TrackRecorder::record(Tick ticks, const Progress& progress, std::span<const TimedNoise> noises)
{
    constexpr Tick ticksPerReport = 256;
    std::vector<TrackBuilder> builders;
    std::vector<Pose> poses;
    std::vector<DoorOpening> openings;
    std::vector<std::optional<std::size_t>> lastOpenings(m_world.stage().level().doors.size());
    for (std::size_t index = 0; index < m_world.guardCount(); ++index) {
        const GuardView guard = m_world.guard(index);
        builders.emplace_back(guard, m_world.tick() + 1);
        poses.push_back(poseBeforeMoving(guard));
    }
    for (Tick done = 0; done < ticks; ++done) {
        progress.throwIfCancelled();
        if (done % ticksPerReport == 0)
            progress.report(static_cast<double>(done) / static_cast<double>(ticks));
        noteOpenDoors(m_world, lastOpenings, openings);
        if (const auto noise = std::ranges::find(noises, m_world.tick() + 1, &TimedNoise::tick); noise != noises.end())
            m_world.stepWithNoise(noise->place, noise->range, noise->guardsOff);
        else
            m_world.step();
        for (std::size_t index = 0; index < poses.size(); ++index) {
            const GuardView guard = m_world.guard(index);
            poses[index].body = guard.position;
            builders[index].add(poses[index]);
            poses[index] = poseBeforeMoving(guard);
        }
    }
    std::vector<Track> tracks;
    for (TrackBuilder& builder : builders)
        tracks.push_back(builder.take());
    if (!tracks.empty())
        tracks.front().openings = std::move(openings);
    return tracks;
}

} // namespace patrol
