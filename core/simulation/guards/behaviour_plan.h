#pragma once

#include "core/perception/vision.h"
#include "core/simulation/routes/locomotion.h"

#include <vector>

namespace patrol {

/// A set of conditions, a bit each.
using Conditions = std::uint8_t;
constexpr std::size_t conditionCount = 6;

constexpr Conditions only(Condition condition)
{
    return static_cast<Conditions>(1U << static_cast<unsigned>(condition));
}

struct TransitionPlan {
    Condition when = Condition::Sees;
    TickCount heldFor = 0;
    std::uint32_t go = 0;
};

struct StatePlan {
    Action action = Action::Patrol;
    Conditions awaited = 0; ///< All that its transitions ask about.
    bool timed = false;     ///< Whether any of them must hold for more than one tick.
    std::uint32_t index = 0;
    double speed = 1;
    double alarm = 0;
    double arc = 0;
    TickCount period = 1;
    std::vector<TransitionPlan> transitions;
};

/// A behaviour with its names resolved and its times in ticks. Immutable. It refers to the behaviour and the terrain.
struct BehaviourPlan {
    BehaviourPlan(const Behaviour& source, const Terrain& terrain, int tickRate);

    ViewCone cone(Vec2 eye, Vec2 facing, bool sawPlayer) const;

    const Behaviour& behaviour;
    double sensingRangeSquared = 0; ///< Beyond this it can neither see nor hear.
    Locomotion locomotion;
    std::vector<StatePlan> states;
};

} // namespace patrol
