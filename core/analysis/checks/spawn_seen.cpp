#include "core/analysis/checks/sighting_fix.h"
#include "core/base/text.h"

#include <algorithm>

namespace patrol {

Problems checkSpawnSeen(const Inspection& inspection)
{
    constexpr double timeToReact = 2;
    if (!inspection.level().player)
        return {};

    Problems problems;
    WatchList list(inspection);
    std::vector<bool> hasSeen(inspection.level().guards.size());
    const auto check = [&](GuardIndex index, const Track& track, const DoorSchedule& doors, Tick lastTick) {
        const auto sighting = hasSeen[index] ? std::nullopt : list.firstSighting(nullptr, track, doors, lastTick);
        if (!sighting)
            return;
        hasSeen[index] = true;
        const Guard& guard = inspection.level().guards[index];
        const double seconds = inspection.stage->toSeconds(sighting->tick);
        problems.push_back({.rule = "spawn-seen",
                            .severity = seconds <= timeToReact ? Severity::Error : Severity::Warning,
                            .culprit = guard.id,
                            .subject = guard.name,
                            .message = localise("{0} sees the player's start at {1:.2f} s.", guard.name, seconds),
                            .place = sighting->place,
                            .tick = sighting->tick});
        if (inspection.wantsFixAfter(problems.size() - 1))
            problems.back().fix = fixForSighting(inspection, list, nullptr, track, index, *sighting);
    };
    inspection.forEachStretch([&](const Tracks& tracks, Tick lastTick, const Progress& progress) {
        const DoorSchedule doors(*inspection.stage, tracks, lastTick);
        for (GuardIndex index = 0; index < tracks.size(); ++index) {
            progress.throwIfCancelled();
            check(index, *tracks[index], doors, lastTick);
        }
    });
    std::ranges::stable_sort(problems, {}, &Problem::tick);
    return problems;
}

} // namespace patrol
