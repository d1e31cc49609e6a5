#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <optional>

namespace patrol {

/// Ticks count from 1; tick 0 is the start.
using Tick = std::int64_t;

/// A guard's place in a run: the level's guards in order, then those added on the way.
using GuardIndex = std::uint32_t;

enum class EventType : std::uint8_t { Discover, Catch, Drop, Alarm, Escape, StateChange, Take, Noise, Open, Close };

/// What set off a transition. It is the transition's condition, with hearing told apart.
enum class EventCause : std::uint8_t {
    None,
    Sight,
    Footsteps,
    Noise,
    Alarm,
    Unseen,
    Done,
    Time,
    Suspicion,
    Strayed,
    Blocked
};

struct Event {
    EventType type = EventType::Discover;
    Tick tick = 0;
    std::optional<GuardIndex> guard; ///< None for an escape, an item, a noise or a door.
    Vec2 place;  ///< Where the guard was; else the player, the item, the noise or the door's middle.
    Vec2 facing; ///< The guard's, of length 1.
    Vec2 playerPlace;
    std::uint32_t fromState = 0; ///< Indices into the states of the guard's behaviour.
    std::uint32_t toState = 0;
    std::int64_t points = 0;           ///< What a drop added to the score.
    bool firstDrop = false;            ///< This guard had not been outwitted before.
    std::optional<std::uint32_t> item; ///< The one taken, or that made the noise. A throw's noise has none.
    std::optional<std::uint32_t> door;
    double range = 0;                    ///< Of a noise.
    bool byGame = false;                 ///< A noise that neither an item nor a throw made.
    EventCause cause = EventCause::None; ///< Of a state change, and of the discover, drop or alarm that it brings.
    Vec2 noisePlace;                     ///< If a noise is the cause.

    bool operator==(const Event&) const = default;
};

} // namespace patrol
