#pragma once

#include "core/base/random.h"
#include "core/geometry/rect.h"
#include "core/model/level.h"

#include <string>
#include <vector>

namespace patrol {

class Terrain;

struct PatrolRecipe {
    int count = 1;
    int corners = 4; ///< 3 to 8.
    Seed seed = 1;
    double leastSide = 10;
    double mostSide = 20;
    Rect cornerArea{-20, -20, 40, 40}; ///< Where a square's least corner may lie.
    double leastSpeed = 5;
    double mostSpeed = 15;
    std::string behaviour = "classic";

    bool operator==(const PatrolRecipe&) const = default;
};

/// A loop and the speed of the guard who walks it.
struct RandomPatrol {
    Rect square; ///< The corners lie on its sides.
    std::vector<Vec2> corners;
    double speed = 0;

    bool operator==(const RandomPatrol&) const = default;
};

/// The default recipe, with its ranges moved and shrunk if they do not suit this level's bounds.
PatrolRecipe recipeFor(const Level& level);

/// Strictly convex loops that are inside the bounds, clear of walls and reachable. There are fewer than the recipe
/// asks for if there is no room. `existing` is how many guards there are already, so that using the same seed again
/// gives new loops.
std::vector<RandomPatrol> randomPatrols(const PatrolRecipe& recipe, const Level& level, const Terrain& terrain,
                                        std::size_t existing);

/// Adds each as a route with its guard: Patrol1, Patrol2, ... The new entities have no ids yet.
void addPatrols(Level& level, const std::vector<RandomPatrol>& patrols, const std::string& behaviour);

} // namespace patrol
