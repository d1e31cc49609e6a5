#pragma once

#include "core/geometry/vec2.h"
#include "core/perception/hearing.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace patrol {

struct Level;

/// Where a game's own physics has put the player. Walls, doors and the bounds do not hinder it.
struct PlayerMove {
    Vec2 place;
    std::optional<Footsteps> footsteps; ///< Without this, its speed decides.

    bool operator==(const PlayerMove&) const = default;
};

/// A noise of the game's own, heard once.
struct GameNoise {
    Vec2 place;
    double range = 0;

    bool operator==(const GameNoise&) const = default;
};

/// All that comes from outside in one tick.
struct TickInput {
    std::optional<Vec2> direction;
    std::optional<PlayerMove> move; ///< Overrules the direction.
    std::vector<Vec2> throws;
    std::vector<GameNoise> noises;
    std::vector<std::uint32_t> takes; ///< Items to take from any distance, if they are available.
};

// These throw std::invalid_argument for what a replay could not hold. `what` names the value in the message.
void requireValidPoint(Vec2 point, const char* what);
void requireValid(const GameNoise& noise);
void requireValid(const TickInput& input, const Level& level);

} // namespace patrol
