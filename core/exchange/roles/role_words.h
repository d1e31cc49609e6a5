#pragma once

#include "core/exchange/import_options.h"

#include <string>
#include <string_view>
#include <vector>

namespace patrol {

/// What a label's words suggest. A line and a place can differ: a line called "PatrolGuard" is a route, a point is
/// the guard.
struct WordRoles {
    Role ofLine = Role::None;
    Role ofPlace = Role::None;
    bool saysSolid = false;
    bool saysPoint = false;
    bool saysSpawn = false;
    bool saysPlayer = false;    ///< And not merely "spawn", as coins do too.
    bool saysCollision = false; ///< And not merely "wall", as art does too.
    bool saysSecurity = false;  ///< And not merely "camera", as the game's view does too.
    bool saysNpc = false;       ///< And no other word for a guard, so it may be a friend.
    bool saysDecoration = false;
    bool hasUnknownWord = false;
    bool isStray = false; ///< The role's word comes only in passing: in a sentence, or in "exit sign".
};

/// In lower case, split at capitals, digits and signs.
std::vector<std::string> wordsOfLabel(std::string_view text);

/// Whole words only, split at capitals, digits and signs: "doorway" is no way, and "wallpaper" no wall.
WordRoles roleInWords(std::string_view text);

/// Whether the whole name is a word such as "walkable", which makes a wall by being denied.
bool saysPassable(std::string_view text);

/// Whether the whole name is a word for what one walks on or through, such as "floor".
bool saysOpenGround(std::string_view text);

/// Whether it names something that follows a path without being a guard, such as a lift.
bool saysMachinery(std::string_view text);

/// What is left in lower case when the words for routes are taken out, so that "guard1_path" pairs with "Guard 1".
std::string withoutRouteWords(std::string_view text);

} // namespace patrol
