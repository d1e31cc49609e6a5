#include "core/analysis/tracks/tracks.h"

#include "core/analysis/tracks/guard_groups.h"
#include "core/analysis/tracks/track_recorder.h"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <optional>

namespace patrol {

namespace {

struct GroupKey {
    struct Member {
        Guard guard;
        Behaviour behaviour;
        std::optional<Route> route;

        bool operator==(const Member&) const = default;
    };

    GroupKey(const Stage& stage, const GuardGroup& group, Seed runSeed)
        : terrain(stage.sharedTerrain()), tickRate(stage.level().tickRate), seed(group.drawsRandomly ? runSeed : 0),
          doors(stage.level().doors)
    {
        for (const GuardGroup::Member& member : group.members)
            members.push_back(
                {*member.guard, *member.behaviour, member.route ? std::optional(*member.route) : std::nullopt});
    }

    /// Of what a drag changes, so that its many keys do not all collide.
    std::size_t hash() const
    {
        const Member& first = members.front();
        double sum = first.guard.delay + first.guard.position.value_or(Vec2{}).x;
        if (first.route) {
            for (const Waypoint& point : first.route->points)
                sum += point.at.x + 3 * point.at.y;
        }
        return terrain.hash() ^ std::hash<std::string>()(first.guard.name) ^ std::hash<double>()(sum);
    }

    bool operator==(const GroupKey&) const = default;

    TerrainKey terrain;
    int tickRate;
    Seed seed;
    std::vector<Door> doors;
    std::vector<Member> members;
};

} // namespace

std::size_t CachedTracks::footprint() const
{
    return std::transform_reduce(tracks.begin(), tracks.end(), std::size_t{}, std::plus{},
                                 [](const auto& track) { return track->footprint(); });
}

std::uint64_t newTrackId()
{
    static std::atomic<std::uint64_t> lastId;
    return ++lastId;
}

Tick mostTicksTracked(const Level& level)
{
    constexpr Tick mostGuardTicks = 6'000'000;
    return mostGuardTicks / static_cast<Tick>(level.guards.size() + 1);
}

Tracks trackGuards(const Stage& stage, Seed seed, Tick ticks, const AnalysisCache& cache, const Progress& progress)
{
    if (ticks > mostTicksTracked(stage.level()))
        throw OverBudget();

    Tracks tracks(stage.level().guards.size());
    std::vector<std::pair<GuardGroup, GroupKey>> missing;
    for (GuardGroup& group : groupGuards(stage.level())) {
        GroupKey key(stage, group, seed);
        const auto kept = cache.find<CachedTracks>(key);
        for (std::size_t member = 0; kept && member < group.members.size(); ++member)
            tracks[group.members[member].index] = kept->tracks[member];
        if (kept && kept->tracks.front()->lastTick() >= ticks)
            continue;
        missing.emplace_back(std::move(group), std::move(key));
    }

    // One run of many guards is quicker, but would not tell which group opened a door.
    const std::size_t groupsPerRun = stage.level().doors.empty() ? missing.size() : 1;
    for (std::size_t done = 0; done < missing.size(); done += groupsPerRun) {
        std::vector<GuardIndex> guards;
        for (const auto& [group, key] : std::span(missing).subspan(done, groupsPerRun))
            std::ranges::transform(group.members, std::back_inserter(guards), &GuardGroup::Member::index);
        std::ranges::sort(guards);
        const auto shareOf = [&](std::size_t groups) {
            return static_cast<double>(groups) / static_cast<double>(missing.size());
        };
        std::vector<Track> recorded = TrackRecorder(stage, guards, seed)
                                          .record(ticks, progress.part(shareOf(done), shareOf(done + groupsPerRun)));
        for (std::size_t index = 0; index < guards.size(); ++index) {
            std::shared_ptr<const Track>& track = tracks[guards[index]];
            recorded[index].id = track ? track->id : newTrackId();
            track = std::make_shared<const Track>(std::move(recorded[index]));
        }
    }
    for (const auto& [group, key] : missing) {
        CachedTracks own;
        for (const GuardGroup::Member& member : group.members)
            own.tracks.push_back(tracks[member.index]);
        cache.keep(key, std::move(own));
    }
    return tracks;
}

void forEachStretch(const Stage& stage, const Assumptions& assumed, Tick longest, const AnalysisCache& cache,
                    const Progress& progress, const StretchVisitor& visit)
{
    constexpr double trackingShare = 0.2;
    if (assumed.ticks <= longest) {
        return visit(trackGuards(stage, assumed.seed, assumed.ticks, cache, progress.part(0, trackingShare)),
                     assumed.ticks, progress.part(trackingShare, 1));
    }

    std::vector<GuardIndex> everyone(stage.level().guards.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    TrackRecorder recorder(stage, everyone, assumed.seed);
    for (Tick done = 0; done < assumed.ticks; done += longest) {
        const Tick lastTick = std::min(done + longest, assumed.ticks);
        const auto shareAt = [&](Tick tick) { return static_cast<double>(tick) / static_cast<double>(assumed.ticks); };
        const Progress stretch = progress.part(shareAt(done), shareAt(lastTick));
        Tracks tracks;
        for (Track& track : recorder.record(lastTick - done, stretch.part(0, trackingShare)))
            tracks.push_back(std::make_shared<const Track>(std::move(track)));
        visit(tracks, lastTick, stretch.part(trackingShare, 1));
    }
}

} // namespace patrol
