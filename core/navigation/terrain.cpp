#include "core/navigation/terrain.h"

#include <algorithm>

namespace patrol {

Terrain::Terrain(const Level& level)
    : m_bounds(level.bounds), m_walls(level.walls), m_movementWalls(m_walls, Blocks::Movement, m_bounds),
      m_sightWalls(m_walls, Blocks::Sight, m_bounds)
{
}

bool Terrain::fits(const Level& level) const
{
    return level.bounds == m_bounds && std::ranges::equal(level.walls, m_walls, [](const Wall& a, const Wall& b) {
               return a.closed == b.closed && a.blocks == b.blocks && a.points == b.points;
           });
}

const Navigator& Terrain::navigator(double radius) const
{
    const std::scoped_lock lock(m_mutex);
    std::unique_ptr<const Navigator>& kept = m_navigators[radius];
    if (!kept)
        kept = std::make_unique<Navigator>(m_walls, m_bounds, radius);
    return *kept;
}

} // namespace patrol
