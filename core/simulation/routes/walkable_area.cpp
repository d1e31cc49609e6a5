#include "core/simulation/routes/walkable_area.h"

#include "core/steering/confinement.h"

#include <algorithm>

namespace patrol {

namespace {

/// A walker of no size could stand right on a thin wall, and then leave it on either side.
constexpr double leastWalkerRadius = 1e-3;

} // namespace

WalkableArea::WalkableArea(const Terrain& terrain, double radius)
    : m_terrain(terrain), m_bounds(terrain.bounds()), m_radius(std::max(radius, leastWalkerRadius)),
      m_open(terrain.movementWalls().empty())
{
}

Vec2 WalkableArea::standingPlace(Vec2 point) const
{
    const Vec2 inside = m_bounds.clamped(point);
    return m_open ? inside : walls().nearestFree(inside, m_radius);
}

Path WalkableArea::approach(Vec2 from, Vec2 to) const
{
    if (straight(from, to))
        return {{from, to}, distance(from, to)};
    Path path = navigator().approach(from, to);
    // Someone wedged where there is no room is led to the nearest room, which may lie beyond a wall.
    if (path.points.size() < 2 || walls().separates(from, path.points[1]))
        return {{from, from}, 0};
    return path;
}

Vec2 WalkableArea::slide(Vec2 from, Vec2 step) const
{
    return slideWithin(walls(), m_bounds, from, step, m_radius);
}

const Navigator& WalkableArea::navigator() const
{
    const Navigator* known = m_navigator.load(std::memory_order_acquire);
    if (!known) {
        known = &m_terrain.navigator(m_radius);
        m_navigator.store(known, std::memory_order_release);
    }
    return *known;
}

} // namespace patrol
