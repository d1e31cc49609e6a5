#pragma once

#include "core/navigation/navigator.h"
#include "core/terrain/wall_index.h"

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace patrol {

/// All that is derived from a level's walls and bounds. Thread-safe.
class Terrain {
public:
    explicit Terrain(const Level& level);

    /// Whether it was made from the same wall shapes and bounds, and so can serve this level too. One that has
    /// gathered too many meshes, as it does while a radius is scrubbed, says no.
    bool fits(const Level& level) const;

    const Rect& bounds() const { return m_bounds; }
    const WallIndex& movementWalls() const { return m_movementWalls; }
    const WallIndex& sightWalls() const { return m_sightWalls; }
    /// The walls that block both, and so stop sound, throws and near sight.
    const WallIndex& barriers() const { return m_barriers ? *m_barriers : m_sightWalls; }
    std::span<const Wall> walls() const { return m_walls; }

    /// For ways round the barriers. Built on first use.
    const Navigator& soundNavigator() const;
    /// Built on first use, and then kept for as long as the terrain.
    const Navigator& navigator(double radius) const;
    /// Whether its navigators keep no mesh, and so are slow to answer many questions.
    bool meshesLocally() const { return m_meshesLocally; }

private:
    Rect m_bounds;
    std::vector<Wall> m_walls;
    WallIndex m_movementWalls;
    WallIndex m_sightWalls;
    std::optional<WallIndex> m_barriers; ///< None if they are the sight walls.
    bool m_meshesLocally;                ///< A mesh for each of the level's radii would take too much memory.
    FloorCache m_floors{3};
    mutable std::mutex m_mutex;
    mutable std::map<double, std::unique_ptr<const Navigator>> m_navigators;
    mutable std::once_flag m_soundPrepared;
    mutable std::optional<Navigator> m_soundNavigator;
    mutable std::atomic<std::size_t> m_navigatorCount = 0; ///< So that fits() need not wait for a mesh being built.
};

} // namespace patrol
