#pragma once

#include "core/analysis/exposure/threat.h"
#include "core/analysis/tracks/door_schedule.h"

#include <optional>

namespace patrol {

constexpr bool hidesPlayer(ZoneKind kind)
{
    return kind == ZoneKind::Dark || kind == ZoneKind::Cover;
}

/// All else that a guard's exposure depends on. It holds only what is near the guard, so that an edit or an open door
/// elsewhere does not make it stale.
struct Surroundings {
    Surroundings(const Stage& stage, const Track& track, GuardIndex guard, const Threat& threat,
                 const DoorSchedule& allDoors, const Situation& situation);

    bool operator==(const Surroundings&) const = default;

    bool switchedOff = false;
    std::vector<Zone> zones;
    std::vector<Light> lightsOn;
    std::vector<std::uint32_t> doors;
    std::vector<std::uint32_t> unlockedDoors;
    std::optional<DoorSchedule> schedule; ///< Of `doors`, if there are any.
};

} // namespace patrol
