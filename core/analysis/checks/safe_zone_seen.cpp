#include "core/analysis/checks/sighting_fix.h"
#include "core/base/text.h"

#include <algorithm>

namespace patrol {

namespace {

std::string intrusionText(std::string_view guard, const Zone& zone, double seconds)
{
    if (zone.name.empty())
        return localise("{0} sees into a safe zone at {1:.2f} s.", guard, seconds);
    return localise("{0} sees into the safe zone {1} at {2:.2f} s.", guard, zone.name, seconds);
}

struct Intrusion {
    GuardIndex guard = 0;
    WatchList::Sighting sighting;
    std::shared_ptr<const Track> track;
};

} // namespace

Problems checkSafeZoneSeen(const Inspection& inspection)
{
    if (std::ranges::count(inspection.level().zones, ZoneKind::Safe, &Zone::kind) == 0)
        return {};

    WatchList list(inspection);
    const std::vector<WatchList::Target>& targets = list.targets();
    std::vector<std::optional<Intrusion>> earliest(targets.size());
    inspection.forEachStretch([&](const Tracks& tracks, Tick lastTick, const Progress& progress) {
        const DoorSchedule doors(*inspection.stage, tracks, lastTick);
        for (GuardIndex guard = 0; guard < tracks.size(); ++guard) {
            for (std::size_t index = 0; index < targets.size(); ++index) {
                progress.throwIfCancelled();
                const Tick toBeat = earliest[index] ? earliest[index]->sighting.tick - 1 : lastTick;
                if (const auto sighting = targets[index]
                                              ? list.firstSighting(targets[index], *tracks[guard], doors, toBeat)
                                              : std::nullopt)
                    earliest[index] = {guard, *sighting, tracks[guard]};
            }
        }
    });

    Problems problems;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (!earliest[index])
            continue;
        const auto& [guard, sighting, track] = *earliest[index];
        const Zone& zone = *targets[index];
        problems.push_back({.rule = "safe-zone-seen",
                            .culprit = zone.id,
                            .subject = zone.name,
                            .message = intrusionText(inspection.level().guards[guard].name, zone,
                                                     inspection.stage->toSeconds(sighting.tick)),
                            .place = sighting.place,
                            .tick = sighting.tick});
        if (inspection.wantsFixAfter(problems.size() - 1))
            problems.back().fix = fixForSighting(inspection, list, &zone, *track, guard, sighting);
    }
    std::ranges::stable_sort(problems, {}, &Problem::tick);
    return problems;
}

} // namespace patrol
