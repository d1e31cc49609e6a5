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
    inspection.forEachTrack([&](GuardIndex index, const Track& track, Tick lastTick) {
        const auto sighting = hasSeen[index] ? std::nullopt : list.firstSighting(nullptr, track, lastTick);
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
    });
    std::ranges::stable_sort(problems, {}, &Problem::tick);
    return problems;
}

} // namespace patrol
