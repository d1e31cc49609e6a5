#pragma once

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/simulation/event.h"

#include <optional>
#include <string>
#include <vector>

namespace patrol {

/// Holds from its tick until the next one. Half speed is an input of length 0.5.
struct TimedInput {
    Tick tick = 1;
    Vec2 direction;

    bool operator==(const TimedInput&) const = default;
};

/// Something thrown in that tick, toward a place.
struct TimedThrow {
    Tick tick = 1;
    Vec2 target;

    bool operator==(const TimedThrow&) const = default;
};

/// A guard who joins one run only, on a loop of its own. The guard factory names it.
struct AddedGuard {
    Tick tick = 1; ///< The first tick in which it acts. It is in the world from the tick before.
    std::vector<Vec2> corners;
    double speed = 5;
    std::string behaviour = "classic";

    bool operator==(const AddedGuard&) const = default;
};

/// All that a run depends on besides its level.
struct Replay {
    std::optional<Seed> seed;            ///< Overrides the level's.
    std::vector<TimedInput> inputs;      ///< By rising tick.
    std::vector<AddedGuard> addedGuards; ///< By tick.
    std::optional<Tick> ticks;           ///< How long the recording is.
    std::string levelFingerprint;        ///< Of the level that it was recorded on; empty if unknown.
    Json::Object unknown;
    // Version 2.
    Tick playerEntry = 0;           ///< The guards have the level to themselves until the end of this tick.
    std::vector<TimedThrow> throws; ///< By tick.
    Json::Object properties;

    /// Nothing before the first input, so that the player still walks its route.
    std::optional<Vec2> inputAt(Tick tick) const;
    /// The last tick that it says anything about.
    Tick end() const;

    bool operator==(const Replay&) const = default;
};

} // namespace patrol
