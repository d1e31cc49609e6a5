#pragma once

#include "core/perception/sensor.h"
#include "core/simulation/routes/locomotion.h"

#include <array>
#include <vector>

namespace patrol {

/// A set of conditions, a bit each.
using Conditions = std::uint16_t;
/// The first conditions simply hold or not. The others depend on a transition's own figures, or are costly to ask.
constexpr std::size_t simpleConditionCount = 6;

constexpr bool isSimple(Condition condition)
{
    return static_cast<std::size_t>(condition) < simpleConditionCount;
}

constexpr Conditions only(Condition condition)
{
    return static_cast<Conditions>(1U << static_cast<unsigned>(condition));
}

struct BehaviourPlan;

struct TransitionPlan {
    const Transition* source = nullptr;
    Condition when = Condition::Sees;
    TickCount heldFor = 0;
    std::uint32_t go = 0;
};

struct StatePlan {
    const BehaviourPlan* plan = nullptr;
    Action action = Action::Patrol;
    bool routine = false;   ///< It patrols, and nothing but the player, a noise or an alarm can change anything.
    bool timed = false;     ///< Whether any of its transitions must hold for more than one tick.
    Conditions awaited = 0; ///< All that they ask about.
    std::uint32_t index = 0;
    double speed = 1;
    double alarm = 0;
    double arc = 0;
    TickCount period = 1;
    std::vector<TransitionPlan> transitions;
    std::array<Sensor, 2> sensors; ///< At the origin: as usual, and just after seeing the player.
};

/// A behaviour with a guard's overrides applied, its names resolved and its times in ticks. Immutable. It refers to the
/// behaviour and the terrain.
struct BehaviourPlan {
    BehaviourPlan(const Behaviour& source, const Guard& overrides, const Terrain& terrain, int tickRate);

    const Behaviour& behaviour;
    double sensingRangeSquared = 0; ///< Beyond this it can neither see nor hear.
    Locomotion locomotion;
    std::vector<StatePlan> states;
    bool leashed = false; ///< Some transition asks how far it has strayed.
    bool mobile = false;  ///< Some state moves it.
    std::size_t ownTimers =
        0; ///< For timing conditions that are not simple: one for each of a state's transitions, or none.
};

/// Whether the guard needs a plan of its own.
bool overridesBehaviour(const Guard& guard);

} // namespace patrol
