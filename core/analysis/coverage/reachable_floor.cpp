#include "core/analysis/coverage/reachable_floor.h"

#include "core/analysis/scope.h"

namespace patrol {

ReachableFloor::ReachableFloor(const std::shared_ptr<const Stage>& stage) : m_terrain(stage->terrain())
{
    const auto& player = stage->level().player;
    if (const std::optional<Vec2> start = playerStart(stage); player && start) {
        m_radius = player->radius;
        m_navigator = m_terrain.meshesLocally()
                          ? &m_ownNavigator.emplace(m_terrain.walls(), m_terrain.bounds(), m_radius)
                          : &m_terrain.navigator(m_radius);
        m_start = *start;
    }
}

bool ReachableFloor::contains(Vec2 place) const
{
    const WallIndex& walls = m_terrain.movementWalls();
    if (!m_terrain.bounds().contains(place) || walls.contains(place))
        return false;
    if (!m_navigator || m_navigator->connected(m_start, place))
        return true;

    // A place exactly on a wall is on neither side of it.
    if (!walls.fits(place, 1024 * walls.grain()))
        return false;
    // The strip along a wall counts too, or a corridor little wider than the player could fall between two cells.
    constexpr double intoCorner = 1.5;
    const Vec2 standing = walls.nearestFree(place, m_radius);
    return distance(standing, place) <= intoCorner * m_radius && !walls.separates(standing, place) &&
           m_navigator->connected(m_start, standing);
}

} // namespace patrol
