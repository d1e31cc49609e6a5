#pragma once

#include "core/base/lru_cache.h"
#include "core/geometry/rect.h"
#include "core/model/level.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace patrol {

class Floor;
class WallIndex;

struct Path {
    std::vector<Vec2> points; ///< From the start to the end, both included.
    double length = 0;
};

/// A rough way is up to a fifth longer than the shortest, and far quicker to find across a large level.
enum class PathQuality : std::uint8_t { Shortest, Rough };

/// Meshes of a whole level, by radius.
using FloorCache = LruCache<double, Floor>;

/// Shortest ways round walls, inside the bounds, for walkers of one radius. Immutable, so thread-safe.
class Navigator {
public:
    Navigator(std::span<const Wall> walls, const Rect& bounds, double radius);
    /// This one keeps no mesh. It meshes the ground round each question, and takes the whole level's from `floors` if
    /// that is not enough. `index` is of the walls that block movement. All three must outlive it.
    Navigator(std::span<const Wall> walls, const WallIndex& index, const Rect& bounds, double radius,
              const FloorCache& floors);
    ~Navigator();

    /// Nothing if either end is in a wall, too near one or out of bounds, or if no way joins them.
    /// With radius 0 it turns exactly on the walls' corners.
    std::optional<Path> shortestPath(Vec2 from, Vec2 to) const;
    /// The shortest way to `to`, or to the reachable place that is nearest to it. It always starts at `from`.
    /// This is the one to walk: even with radius 0 it keeps a hair's breadth from the walls.
    Path approach(Vec2 from, Vec2 to, PathQuality quality = PathQuality::Shortest) const;
    /// Whether shortestPath() would find one, without searching.
    bool connected(Vec2 from, Vec2 to) const;
    /// Whether the straight line is itself a way. With radius 0, one that grazes a wall is not counted.
    bool straight(Vec2 from, Vec2 to) const;

private:
    struct Data;
    std::unique_ptr<const Data> m_data;
};

} // namespace patrol
