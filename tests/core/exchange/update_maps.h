#pragma once

#include "tests/core/exchange/maps.h"

#include <string>
#include <vector>

namespace patrol::test {

/// A small map in one of the ways that games give their patrols. Each has a player, a goal and two guards on routes.
struct GameMap {
    std::string name;
    std::string text;
    bool sharesRoutes = false; ///< A guard can be put on a route that is there already.
    bool hasWaits = false;     ///< Each waypoint can have its own.
    bool keepsToCells = false;
};

std::vector<GameMap> gameMaps();
const GameMap& gameMap(std::string_view name);

/// Its guards in no order, with their speeds and their routes, but not their names; and its player and its goal.
QString playText(const Level& level);

} // namespace patrol::test
