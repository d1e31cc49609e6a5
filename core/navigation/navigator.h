#pragma once

#include "core/geometry/rect.h"
#include "core/model/level.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace patrol {

struct Path {
    std::vector<Vec2> points; ///< From the start to the end, both included.
    double length = 0;
};

/// Shortest ways round walls, inside the bounds, for walkers of one radius. Immutable, so thread-safe.
class Navigator {
public:
    Navigator(std::span<const Wall> walls, const Rect& bounds, double radius);
    ~Navigator();

    /// Nothing if either end is in a wall, too near one or out of bounds, or if no way joins them.
    /// With radius 0 it turns exactly on the walls' corners.
    std::optional<Path> shortestPath(Vec2 from, Vec2 to) const;
    /// The shortest way to `to`, or to the reachable place that is nearest to it. It always starts at `from`.
    /// This is the one to walk: even with radius 0 it keeps a hair's breadth from the walls.
    Path approach(Vec2 from, Vec2 to) const;
    /// Whether shortestPath() would find one, without searching.
    bool connected(Vec2 from, Vec2 to) const;
    /// Whether the straight line is itself a way. With radius 0, one that grazes a wall is not counted.
    bool straight(Vec2 from, Vec2 to) const;

private:
    struct Data;
    std::unique_ptr<const Data> m_data;
};

} // namespace patrol
