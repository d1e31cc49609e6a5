#include "core/simulation/routes/walkable_area.h"

#include "core/steering/confinement.h"

#include <algorithm>

namespace patrol {

double walkerRadius(double radius, const Rect& bounds)
{
    constexpr double smallest = 1e-5; // The mesh cannot tell anything smaller from a point.
    constexpr double usualPoint = 1e-3;
    if (radius >= smallest)
        return radius;
    return std::clamp(usualPoint * std::max(bounds.width, bounds.height), smallest, usualPoint);
}

WalkableArea::WalkableArea(const Terrain& terrain, double radius)
    : m_terrain(terrain), m_bounds(terrain.bounds()), m_radius(walkerRadius(radius, m_bounds)),
      m_open(terrain.movementWalls().empty())
{
}

Vec2 WalkableArea::standingPlace(Vec2 point) const
{
    const Vec2 inside = m_bounds.clamped(point);
    return m_open ? inside : walls().nearestFree(inside, m_radius);
}

Vec2 WalkableArea::standingPlace(Vec2 point, Vec2 facing) const
{
    const Vec2 nearest = standingPlace(point);
    if (dot(nearest - point, facing) >= 0)
        return nearest;
    const Vec2 nudged = standingPlace(point + normalised(point - nearest) * (m_radius / 100));
    return dot(nudged - point, nearest - point) < 0 ? nudged : nearest;
}

Path WalkableArea::approach(Vec2 from, Vec2 to, PathQuality quality) const
{
    if (straight(from, to))
        return {{from, to}, distance(from, to)};
    Path path = navigator().approach(from, to, quality);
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
