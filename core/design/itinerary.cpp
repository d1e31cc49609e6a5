#include "core/design/itinerary.h"

#include "core/simulation/mission/mission_plan.h"

#include <algorithm>

namespace patrol {

Itinerary itineraryOf(const Stage& stage, const std::optional<Rating>& rating)
{
    const Level& level = stage.level();
    Itinerary itinerary{.guardsOff = std::vector<bool>(level.guards.size())};
    if (!rating)
        return itinerary;
    if (rating->ways.empty()) {
        itinerary.stops.push_back({level.goal->position});
        return itinerary;
    }

    const MissionPlan& mission = stage.mission();
    std::vector<std::uint32_t> locked;
    for (std::uint32_t door = 0; door < mission.doorKeys.size(); ++door) {
        if (mission.doorKeys[door])
            locked.push_back(door);
    }
    const SneakWay& way = rating->ways.front().way;
    for (const MissionStep& step : way.steps) {
        if (step.kind == MissionStep::Kind::Follow)
            std::erase(locked, step.index);
        if (step.kind != MissionStep::Kind::Take)
            continue;
        itinerary.stops.push_back({step.place, locked});
        std::erase_if(locked, [&](std::uint32_t door) { return mission.doorKeys[door] == step.index; });
        for (const GuardIndex guard : mission.items[step.index].guards)
            itinerary.guardsOff[guard] = true;
    }
    itinerary.stops.push_back({way.places.back(), locked});
    return itinerary;
}

} // namespace patrol
