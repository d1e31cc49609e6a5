#include "core/navigation/terrain.h"

#include <algorithm>
#include <set>

namespace patrol {

namespace {

/// A mesh takes under 2 KB for each point of a wall, so these stay within about 200 MB unless they are very few.
std::size_t affordableMeshes(std::span<const Wall> walls)
{
    constexpr std::size_t mostPoints = 100'000;
    constexpr std::size_t fewest = 4;
    std::size_t points = 1;
    for (const Wall& wall : walls)
        points += wall.points.size();
    return std::max(mostPoints / points, fewest);
}

bool hasTooManyRadii(const Level& level)
{
    std::set<double> radii;
    for (const Behaviour& behaviour : level.behaviours)
        radii.insert(behaviour.radius);
    return radii.size() > affordableMeshes(level.walls);
}

} // namespace

Terrain::Terrain(const Level& level)
    : m_bounds(level.bounds), m_walls(level.walls), m_movementWalls(m_walls, Blocks::Movement, m_bounds),
      m_sightWalls(m_walls, Blocks::Sight, m_bounds), m_meshesLocally(hasTooManyRadii(level))
{
    if (std::ranges::count(m_walls, Blocks::Sight, &Wall::blocks) > 0)
        m_barriers.emplace(m_walls, Blocks::Both, m_bounds);
}

bool Terrain::fits(const Level& level) const
{
    if (hasTooManyRadii(level) != m_meshesLocally)
        return false;
    constexpr std::size_t otherRadii = 4; // The player's, the built-in behaviours', and so on.
    if (!m_meshesLocally && m_navigatorCount > affordableMeshes(m_walls) + otherRadii)
        return false;
    return level.bounds == m_bounds && std::ranges::equal(level.walls, m_walls, [](const Wall& a, const Wall& b) {
               return a.closed == b.closed && a.blocks == b.blocks && a.points == b.points;
           });
}

const Navigator& Terrain::soundNavigator() const
{
    std::call_once(m_soundPrepared, [this] {
        std::vector<Wall> barriers = m_walls;
        std::erase_if(barriers, [](const Wall& wall) { return wall.blocks != Blocks::Both; });
        m_soundNavigator.emplace(barriers, m_bounds, 0);
    });
    return *m_soundNavigator;
}

const Navigator& Terrain::navigator(double radius) const
{
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<const Navigator>& kept = m_navigators[radius];
    if (!kept) {
        kept = m_meshesLocally ? std::make_unique<Navigator>(m_walls, m_movementWalls, m_bounds, radius, m_floors)
                               : std::make_unique<Navigator>(m_walls, m_bounds, radius);
        ++m_navigatorCount;
    }
    return *kept;
}

} // namespace patrol
