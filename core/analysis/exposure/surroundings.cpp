#include "core/analysis/exposure/surroundings.h"

#include <algorithm>

namespace patrol {

Surroundings::Surroundings(const Stage& stage, const Track& track, GuardIndex guard, const Threat& threat,
                           const DoorSchedule& allDoors, const Situation& situation)
    : switchedOff(isMarked(situation.guardsOff, guard))
{
    const Level& level = stage.level();
    if (switchedOff || stage.environment().isPlain())
        return;
    const Rect sensed = track.area.grown(track.range + 2 * threat.clearance);
    for (const Zone& zone : level.zones) {
        if (threat.kind != Threat::Kind::Hearing && hidesPlayer(zone.kind) &&
            sensed.intersects(Rect::around(zone.points)))
            zones.push_back(zone);
    }
    // A door far from the guard can still shut out a light that falls near it.
    std::vector<Rect> areas{sensed};
    const bool hasDark = std::ranges::count(zones, ZoneKind::Dark, &Zone::kind) > 0;
    for (std::size_t index = 0; hasDark && index < level.lights.size(); ++index) {
        const Light& light = level.lights[index];
        const Rect lit = Rect::spanning(light.position, light.position).grown(light.radius);
        if (!isMarked(situation.lightsOff, index) && lit.intersects(sensed)) {
            lightsOn.push_back(light);
            areas.push_back(lit);
        }
    }
    for (std::uint32_t door = 0; door < level.doors.size(); ++door) {
        const Rect box = Rect::around(level.doors[door].points);
        if (std::ranges::none_of(areas, [&](const Rect& area) { return area.intersects(box); }))
            continue;
        doors.push_back(door);
        if (threat.kind != Threat::Kind::Sight && !isMarked(situation.doorsLocked, door))
            unlockedDoors.push_back(door);
    }
    if (!doors.empty())
        schedule = allDoors.ofDoors(doors);
}

} // namespace patrol
