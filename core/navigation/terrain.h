#pragma once

#include "core/navigation/navigator.h"
#include "core/terrain/wall_index.h"

#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace patrol {

/// All that is derived from a level's walls and bounds. Thread-safe.
class Terrain {
public:
    explicit Terrain(const Level& level);

    /// Whether it was made from the same wall shapes and bounds, and so can serve this level too.
    bool fits(const Level& level) const;

    const Rect& bounds() const { return m_bounds; }
    const WallIndex& movementWalls() const { return m_movementWalls; }
    const WallIndex& sightWalls() const { return m_sightWalls; }

    /// Built on first use, and then kept for as long as the terrain.
    const Navigator& navigator(double radius) const;

private:
    Rect m_bounds;
    std::vector<Wall> m_walls;
    WallIndex m_movementWalls;
    WallIndex m_sightWalls;
    mutable std::mutex m_mutex;
    mutable std::map<double, std::unique_ptr<const Navigator>> m_navigators;
};

} // namespace patrol
