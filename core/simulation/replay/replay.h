#pragma once

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/simulation/event.h"
#include "core/simulation/tick_input.h"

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

/// Holds from its tick until the next move or input.
struct TimedMove {
    Tick tick = 1;
    PlayerMove move;

    bool operator==(const TimedMove&) const = default;
};

struct TimedGameNoise {
    Tick tick = 1;
    GameNoise noise;

    bool operator==(const TimedGameNoise&) const = default;
};

/// The item is named, so that the replay outlasts edits to the level.
struct TimedTake {
    Tick tick = 1;
    std::string item;

    bool operator==(const TimedTake&) const = default;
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
    std::vector<TimedMove> moves;       ///< By rising tick. One overrules an input of the same tick.
    std::vector<TimedGameNoise> noises; ///< By tick.
    std::vector<TimedTake> takes;       ///< By tick.

    /// Whether anything steers or moves the player, who otherwise walks its route.
    bool controlsPlayer() const { return !inputs.empty() || !moves.empty(); }
    /// Nothing before the first input, so that the player still walks its route, nor while a move holds.
    std::optional<Vec2> inputAt(Tick tick) const;
    std::optional<PlayerMove> moveAt(Tick tick) const;
    /// All that it gives that tick. An item that the level no longer has is left out.
    TickInput tickInputAt(Tick tick, const Level& level) const;
    /// Makes this the recording's last tick. Without a direction or a move, the last one holds.
    void append(Tick tick, const TickInput& input, const Level& level);
    /// The last tick that it says anything about.
    Tick end() const;

    bool operator==(const Replay&) const = default;
};

} // namespace patrol
