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

/// The walls that block one thing, movement or sight, indexed for quick questions. Immutable, so thread-safe.
class WallIndex {
public:
    /// `blocked` is Blocks::Movement or Blocks::Sight.
    WallIndex(std::span<const Wall> walls, Blocks blocked, const Rect& bounds);
    ~WallIndex();

    bool empty() const { return m_empty; }

    /// Whether a wall stands between the two. Walls that touch, even at one corner, let nothing through.
    bool separates(Vec2 a, Vec2 b) const;
    /// Whether the point is strictly inside a solid wall.
    bool contains(Vec2 point) const;
    /// The first wall on the way from `from` to `to`.
    std::optional<WallHit> raycast(Vec2 from, Vec2 to) const;
    /// The walls' edges that may touch the area.
    std::vector<Segment> edgesNear(const Rect& area) const;

    /// Where a disc ends up that tries to move by `step`, sliding along what it meets. It never passes through a
    /// wall, however long the step. The bounds are the caller's concern.
    Vec2 slide(Vec2 from, Vec2 step, double radius) const;
    /// The nearest place in the bounds where a disc fits: `point` itself if it does, or if there is none.
    Vec2 nearestFree(Vec2 point, double radius) const;

private:
    struct Data;
    std::unique_ptr<const Data> m_data;
    bool m_empty = true;
};

} // namespace patrol
