#pragma once

#include "core/geometry/segment_grid.h"
#include "core/terrain/wall_index.h"

#include <deque>

namespace patrol {

/// For each of the level's doors, whether it is open.
using OpenDoors = std::vector<bool>;

/// A level's doors, indexed. A shut one answers as a thin wall does. Immutable; the level must outlive it.
class DoorIndex {
public:
    explicit DoorIndex(const Level& level);

    bool empty() const { return m_doors.empty(); }

    /// Calls `visit` with every door that comes within `margin` of the way, and perhaps with others, or twice.
    template <typename Visitor>
    void forEachNear(const Segment& way, double margin, const Visitor& visit) const
    {
        m_edges.forEachAlong(way, margin, [&](const Segment& edge) { visit(m_owners[m_edges.indexOf(edge)]); });
    }

    double distanceTo(std::size_t door, const Segment& way) const;
    double distanceTo(std::size_t door, Vec2 point) const { return distanceTo(door, {point, point}); }

    // These count the doors that are shut and block `blocked`. For Blocks::Both, a door must block both.
    /// Those within `margin` of the way, in order.
    std::vector<std::uint32_t> shutNear(const Segment& way, double margin, Blocks blocked, const OpenDoors& open) const;
    bool separates(Vec2 a, Vec2 b, Blocks blocked, const OpenDoors& open) const;
    std::optional<WallHit> raycast(Vec2 from, Vec2 to, Blocks blocked, const OpenDoors& open) const;
    /// Whether a disc can go straight without meeting one that blocks movement.
    bool passes(Vec2 from, Vec2 to, double radius, const OpenDoors& open) const;

    /// The thin wall that the door is while it is shut.
    const Wall& wallOf(std::size_t door) const { return m_walls[door]; }

private:
    bool stops(std::size_t door, Blocks blocked, const OpenDoors& open) const
    {
        return !open[door] && blocks(m_walls[door], blocked);
    }

    std::span<const Door> m_doors;
    std::vector<Wall> m_walls;
    std::deque<WallIndex> m_indices;
    std::vector<std::uint32_t> m_owners; ///< The door of each edge.
    SegmentGrid m_edges;
};

} // namespace patrol
