#pragma once

#include "core/geometry/vec2.h"
#include "core/model/entity.h"
#include "core/model/wall.h"

#include <optional>
#include <string>
#include <vector>

// The links between these are names. One may name nothing: the level still loads, and the checks report it.
namespace patrol {

/// What guards hear, once, when an item is taken.
struct ItemNoise {
    std::optional<Vec2> at; ///< The item's position if unset.
    double range = 6;
    Extras extras;

    bool operator==(const ItemNoise&) const = default;
};

/// A key, loot, a switch or a lure.
struct Item : Entity {
    Vec2 position;
    double radius = 0.5;
    bool required = false;             ///< The goal counts only once it is taken.
    std::vector<std::string> after;    ///< Items that must be taken first.
    std::vector<std::string> turnsOff; ///< Guards and lights.
    std::optional<double> offFor;      ///< "for" in the file. Without it they stay off.
    std::optional<ItemNoise> noise;

    bool operator==(const Item&) const = default;
};

/// A thin wall that opens. Its name may be empty.
struct Door : Entity {
    std::vector<Vec2> points; ///< At least two.
    Blocks blocks = Blocks::Both;
    std::string key; ///< The item that the player needs. Empty for none.
    double reach = 1;

    bool operator==(const Door&) const = default;
};

/// Undoes the dark within its radius, as far as walls let it. Its name may be empty.
struct Light : Entity {
    Vec2 position;
    double radius = 5;

    bool operator==(const Light&) const = default;
};

} // namespace patrol
