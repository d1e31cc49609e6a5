#include "core/analysis/tracks/lured_tracks.h"

#include "core/analysis/tracks/track_recorder.h"
#include "core/analysis/tracks/tracks.h"

#include <numeric>

namespace patrol {

namespace {

struct LureKey {
    std::vector<std::uint64_t> undisturbed;
    Seed seed = 0;
    std::vector<TimedNoise> noises;
    Tick ticks = 0;

    std::size_t hash() const
    {
        return static_cast<std::size_t>(std::reduce(undisturbed.begin(), undisturbed.end()) * 8191) +
               static_cast<std::size_t>(noises.front().tick * 31 + noises.back().tick);
    }
    bool operator==(const LureKey&) const = default;
};

bool isStartOf(const Track& part, const Track& whole)
{
    const auto isSame = [](const Pose& a, const Pose& b) { return a.sensor == b.sensor && a.body == b.body; };
    return part.poses.size() <= whole.poses.size() &&
           std::equal(part.timeline.begin(), part.timeline.end(), whole.timeline.begin()) &&
           std::equal(part.poses.begin(), part.poses.end(), whole.poses.begin(), isSame);
}

} // namespace

Tracks trackLuredGuards(const Stage& stage, Seed seed, const Tracks& undisturbed, std::span<const TimedNoise> noises,
                        Tick ticks, const AnalysisCache& cache, const Progress& progress)
{
    if (noises.empty())
        return undisturbed;
    LureKey key{.seed = seed, .noises = {noises.begin(), noises.end()}, .ticks = ticks};
    for (const auto& track : undisturbed)
        key.undisturbed.push_back(track->id);

    const auto record = [&] {
        std::vector<GuardIndex> everyone(undisturbed.size());
        std::iota(everyone.begin(), everyone.end(), 0);
        CachedTracks lured;
        for (Track& track : TrackRecorder(stage, everyone, seed).record(ticks, progress, noises)) {
            const Track& usual = *undisturbed[lured.tracks.size()];
            track.id = isStartOf(track, usual) ? usual.id : newTrackId();
            lured.tracks.push_back(std::make_shared<const Track>(std::move(track)));
        }
        return lured;
    };
    return cache.obtain(key, record)->tracks;
}

} // namespace patrol
