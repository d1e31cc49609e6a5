#include "core/generation/random_patrols.h"

#include "core/base/limits.h"
#include "core/model/lookup.h"
#include "core/model/name_pool.h"
#include "core/navigation/terrain.h"

#include <algorithm>
#include <array>
#include <optional>

namespace patrol {

namespace {

constexpr int squareSides = 4;

/// How many corners lie on each side of the square.
std::array<int, squareSides> cornersPerSide(int corners, Random& random)
{
    std::array<int, squareSides> counts{};
    for (int corner = 0; corner < corners; ++corner)
        ++counts[static_cast<std::size_t>(corner % squareSides)];
    // Not std::shuffle, which differs between standard libraries.
    for (int last = squareSides - 1; last > 0; --last)
        std::swap(counts[static_cast<std::size_t>(last)], counts[static_cast<std::size_t>(random.integer(0, last))]);
    return counts;
}

/// No side has three corners and none lies at a side's end, so in order round the square they are strictly convex.
std::vector<Vec2> cornersOn(const Rect& square, int count, Random& random)
{
    constexpr double margin = 0.1; // Of a side: between two corners on it, and from its ends.
    const std::array<Vec2, squareSides> ends{
        {square.least(), {square.right(), square.y}, square.greatest(), {square.x, square.bottom()}}};
    const auto counts = cornersPerSide(count, random);
    std::vector<Vec2> corners;
    for (std::size_t side = 0; side < ends.size(); ++side) {
        const auto place = [&](double share) {
            corners.push_back(lerp(ends[side], ends[(side + 1) % ends.size()], share));
        };
        if (counts[side] == 1) {
            place(random.between(margin, 1 - margin));
        } else if (counts[side] == 2) {
            const double one = random.between(margin, 1 - 2 * margin);
            const double other = random.between(margin, 1 - 2 * margin);
            place(std::min(one, other));
            place(std::max(one, other) + margin);
        }
    }
    return corners;
}

RandomPatrol drawPatrol(const PatrolRecipe& recipe, Random& random)
{
    const double side = random.between(recipe.leastSide, recipe.mostSide);
    const double x = random.between(recipe.cornerArea.x, recipe.cornerArea.right());
    const double y = random.between(recipe.cornerArea.y, recipe.cornerArea.bottom());
    const Rect square{x, y, side, side};
    std::vector<Vec2> corners = cornersOn(square, std::clamp(recipe.corners, 3, 2 * squareSides), random);
    return {square, std::move(corners), random.between(recipe.leastSpeed, recipe.mostSpeed)};
}

/// Judges whether a guard can walk a loop as it is drawn, and get from there to where the play is.
class LoopJudge {
public:
    LoopJudge(const PatrolRecipe& recipe, const Level& level, const Terrain& terrain) : m_terrain(terrain)
    {
        const Behaviour* behaviour = findBehaviour(level, recipe.behaviour);
        m_radius = behaviour ? behaviour->radius : Behaviour{}.radius;
        if (level.player || level.goal) {
            const Vec2 place = level.player ? level.player->position : level.goal->position;
            m_anchor = terrain.movementWalls().nearestFree(place, m_radius);
        }
    }

    bool accepts(const std::vector<Vec2>& corners) const
    {
        // Valid bounds can reach further than a valid point.
        constexpr Rect withinLimit = Rect{}.grown(limits::coordinate);
        const WallIndex& walls = m_terrain.movementWalls();
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            if (!m_terrain.bounds().contains(to) || !withinLimit.contains(to) || !walls.passes(from, to, m_radius))
                return false;
            from = to;
        }
        return walls.empty() ||
               (walls.fits(from, m_radius) && (!m_anchor || m_terrain.navigator(m_radius).connected(*m_anchor, from)));
    }

private:
    const Terrain& m_terrain;
    double m_radius = 0;
    std::optional<Vec2> m_anchor;
};

} // namespace

PatrolRecipe recipeFor(const Level& level)
{
    PatrolRecipe recipe;
    const Rect& bounds = level.bounds;
    const Rect usualBounds = LevelSettings{}.bounds;
    const Vec2 farthestCorner = recipe.cornerArea.greatest() + Vec2{recipe.mostSide, recipe.mostSide};
    if (bounds.contains(recipe.cornerArea.least()) && bounds.contains(farthestCorner))
        return recipe;

    const double scale = std::min({1.0, bounds.width / usualBounds.width, bounds.height / usualBounds.height});
    recipe.leastSide *= scale;
    recipe.mostSide *= scale;
    recipe.leastSpeed *= scale;
    recipe.mostSpeed *= scale;
    recipe.cornerArea = {bounds.x, bounds.y, bounds.width - recipe.leastSide, bounds.height - recipe.leastSide};
    return recipe;
}

std::vector<RandomPatrol> randomPatrols(const PatrolRecipe& recipe, const Level& level, const Terrain& terrain,
                                        std::size_t existing)
{
    constexpr int mostAttempts = 20'000;
    const LoopJudge judge(recipe, level, terrain);
    std::vector<RandomPatrol> patrols;
    for (int made = 0; made < recipe.count; ++made) {
        Random random(recipe.seed, "random patrol " + std::to_string(existing + patrols.size()));
        RandomPatrol patrol = drawPatrol(recipe, random);
        for (int attempts = 1; !judge.accepts(patrol.corners); ++attempts) {
            if (attempts == mostAttempts)
                return patrols;
            patrol = drawPatrol(recipe, random);
        }
        patrols.push_back(std::move(patrol));
    }
    return patrols;
}

void addPatrols(Level& level, const std::vector<RandomPatrol>& patrols, const std::string& behaviour)
{
    NamePool routeNames(level.routes);
    NamePool guardNames = NamePool::ofAgents(level);
    for (const RandomPatrol& patrol : patrols) {
        Route& route = level.routes.emplace_back();
        route.name = routeNames.takeNumbered("Route");
        route.points.reserve(patrol.corners.size());
        for (const Vec2 corner : patrol.corners)
            route.points.push_back({.at = corner});

        Guard& guard = level.guards.emplace_back();
        guard.name = guardNames.takeNumbered("Patrol");
        guard.route = route.name;
        guard.behaviour = behaviour;
        guard.speed = patrol.speed;
    }
}

} // namespace patrol
