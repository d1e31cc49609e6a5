#pragma once

#include "core/geometry/rect.h"
#include "core/geometry/segment.h"
#include "core/model/level.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace patrol {

struct WallHit {
    Vec2 point;
    Vec2 normal; ///< Of length 1, toward where the ray came from.
};

constexpr bool blocks(const Wall& wall, Blocks blocked)
{
    return wall.blocks == Blocks::Both || wall.blocks == blocked;
}

/// The walls that block one thing, movement or sight, indexed for quick questions. Immutable, so thread-safe.
class WallIndex {
public:
    /// `blocked` is Blocks::Movement or Blocks::Sight, or Blocks::Both for only the walls that block both.
    WallIndex(std::span<const Wall> walls, Blocks blocked, const Rect& bounds);
    ~WallIndex();

    bool empty() const { return m_empty; }
    /// A power of two, about a thousand times a coordinate's rounding error here. Things this near each other touch.
    double grain() const;

    /// Whether a wall stands between the two. Walls that touch, even at one corner, let nothing through.
    /// A line that grazes a wall is stopped by it, but one that only ends on a wall is not.
    bool separates(Vec2 a, Vec2 b) const { return !m_empty && wallSeparates(a, b); }
    /// Whether the point is strictly inside a solid wall, or on the seam between two.
    bool contains(Vec2 point) const;
    /// The first wall on the way from `from` to `to`.
    std::optional<WallHit> raycast(Vec2 from, Vec2 to) const;
    /// The walls' edges that may touch the area.
    std::vector<Segment> edgesNear(const Rect& area) const;

    /// Whether a disc overlaps no wall. It may touch one.
    bool fits(Vec2 point, double radius) const;
    /// Whether a disc that fits at `from` can go straight to `to` without meeting a wall.
    bool passes(Vec2 from, Vec2 to, double radius) const;
    /// Where a disc ends up that tries to move by `step`, sliding along what it meets. It never passes through a
    /// wall, however long the step. The bounds are the caller's concern.
    Vec2 slide(Vec2 from, Vec2 step, double radius) const
    {
        return m_empty ? from + step : slideAlongWalls(from, step, radius);
    }
    /// The nearest place in the bounds where a disc fits: `point` itself if it does, or if there is none.
    Vec2 nearestFree(Vec2 point, double radius) const;

private:
    bool wallSeparates(Vec2 a, Vec2 b) const;
    Vec2 slideAlongWalls(Vec2 from, Vec2 step, double radius) const;

    struct Data;
    std::unique_ptr<const Data> m_data;
    bool m_empty = true;
};

} // namespace patrol
