#pragma once

#include "core/navigation/terrain.h"

#include <atomic>

namespace patrol {

/// The radius that a walker really has. One of no size is given a little, since it could otherwise stand right on a
/// thin wall, and then leave it on either side.
double walkerRadius(double radius, const Rect& bounds);

/// The terrain as walkers of one radius meet it. A level with no walls never needs a navigator. Thread-safe.
class WalkableArea {
public:
    WalkableArea(const Terrain& terrain, double radius);

    /// Whether nothing blocks movement, so that every way is straight.
    bool open() const { return m_open; }
    double radius() const { return m_radius; }
    const Rect& bounds() const { return m_bounds; }
    const WallIndex& walls() const { return m_terrain.movementWalls(); }

    /// The nearest place in the bounds with room for a walker.
    Vec2 standingPlace(Vec2 point) const;
    /// Likewise, but from right on a wall, where both sides are as near, it is the side that the walker faces.
    Vec2 standingPlace(Vec2 point, Vec2 facing) const;
    bool straight(Vec2 from, Vec2 to) const { return m_open || navigator().straight(from, to); }
    bool connected(Vec2 from, Vec2 to) const { return m_open || navigator().connected(from, to); }
    /// The shortest way to `to`, or as near as one can get. It has at least two points, and the first is `from`.
    Path approach(Vec2 from, Vec2 to, PathQuality quality = PathQuality::Shortest) const;
    /// Where a step leads, sliding along walls and the bounds.
    Vec2 slide(Vec2 from, Vec2 step) const;

private:
    const Navigator& navigator() const;

    const Terrain& m_terrain;
    Rect m_bounds;
    double m_radius;
    bool m_open;
    mutable std::atomic<const Navigator*> m_navigator = nullptr; ///< Spares every question the terrain's lock.
};

} // namespace patrol
