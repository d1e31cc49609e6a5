#pragma once

#include "core/exchange/import_options.h"

#include <string>
#include <string_view>

namespace patrol {

/// What a label's words suggest. A line and a place can differ: a line called "PatrolGuard" is a route, a point is
/// the guard.
struct WordRoles {
    Role ofLine = Role::None;
    Role ofPlace = Role::None;
    bool saysSolid = false;
    bool saysPoint = false;
    bool saysPlayer = false; ///< And not merely "spawn", as coins do too.
};

/// Whole words only, split at capitals, digits and signs: "doorway" is no way, and "wallpaper" no wall.
WordRoles roleInWords(std::string_view text);

/// Whether the whole name is a word such as "walkable", which makes a wall by being denied.
bool saysPassable(std::string_view text);

/// Whether the whole name is a word for what one walks on or through, such as "floor".
bool saysOpenGround(std::string_view text);

/// What is left in lower case when the words for routes are taken out, so that "guard1_path" pairs with "Guard 1".
std::string withoutRouteWords(std::string_view text);

} // namespace patrol
