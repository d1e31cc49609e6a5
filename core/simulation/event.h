#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>
#include <optional>

namespace patrol {

/// Ticks count from 1; tick 0 is the start.
using Tick = std::int64_t;

/// A guard's place in a run: the level's guards in order, then those added on the way.
using GuardIndex = std::uint32_t;

enum class EventType : std::uint8_t { Discover, Catch, Drop, Alarm, Escape, StateChange };

struct Event {
    EventType type = EventType::Discover;
    Tick tick = 0;
    std::optional<GuardIndex> guard; ///< An escape has none.
    Vec2 place;                      ///< Where the guard was; for an escape, where the player was.
    Vec2 facing;                     ///< The guard's, of length 1.
    Vec2 playerPlace;
    std::uint32_t fromState = 0; ///< Indices into the states of the guard's behaviour.
    std::uint32_t toState = 0;
    std::int64_t points = 0; ///< What a drop added to the score.
    bool firstDrop = false;  ///< This guard had not been outwitted before.

    bool operator==(const Event&) const = default;
};

} // namespace patrol
