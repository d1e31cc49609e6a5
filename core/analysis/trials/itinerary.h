#pragma once

#include "core/base/progress.h"
#include "core/simulation/stage.h"

#include <functional>
#include <memory>
#include <vector>

namespace patrol {

/// For each of the level's doors, whether it stops a player who holds these items.
std::vector<bool> lockedDoors(const Stage& stage, const std::function<bool(std::size_t item)>& holds);
/// The level's terrain, with the locked doors as walls, and any more walls.
std::shared_ptr<const Terrain> terrainAmong(const Stage& stage, const std::vector<bool>& locked,
                                            std::vector<Wall> more = {});

enum class SwitchUse : std::uint8_t { OnlyIfNeeded, WhereTheyHelp };

/// What a bot fetches on its way to the goal.
struct BotItinerary {
    std::vector<std::size_t> items; ///< In order.
    bool finishes = false;          ///< Whether keys alone open a way to all that is required, and to the goal.
};

/// The required items, the keys that shorten the walk, and what must come before those, always the nearest first. A
/// switch helps if what it turns off is within range of the walk, and comes just before that stretch.
BotItinerary planBotItinerary(const Stage& stage, Vec2 start, SwitchUse switches, const Progress& progress);

} // namespace patrol
