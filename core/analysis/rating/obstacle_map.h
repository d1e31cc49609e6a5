#pragma once

#include "core/analysis/sneak/solver.h"

#include <vector>

namespace patrol {

/// The substantial things that a way must go round: walls, and ground that is never safe. All that touches the
/// level's bounds is one obstacle. The solver must outlive it.
class ObstacleMap {
public:
    explicit ObstacleMap(Solver& solver);

    /// For each obstacle, on which side the way passes, to each required item and to the goal. It is equal for ways
    /// that can be bent into each other.
    std::vector<bool> sidesOf(std::span<const Vec2> way) const;
    /// For each two obstacles that the way passes between, the narrowest gap by which it does.
    std::vector<Segment> gapsOn(std::span<const Vec2> way) const;
    /// Marks the nodes across the gap, so that no move can cross it.
    void close(const Segment& gap, std::vector<bool>& closed) const;
    /// Whether the goal and the required items can still be walked to, with every door open and no guards.
    /// It is far quicker than a search that fails.
    bool leavesAWalk(const std::vector<bool>& closed) const;

private:
    static constexpr int noObstacle = -1;

    /// The square between four nodes. There is a border of them round the grid.
    struct Face {
        int column = 0;
        int row = 0;
    };

    std::size_t indexOf(Face face) const
    {
        return static_cast<std::size_t>(face.row * (m_grid.columns + 1) + face.column);
    }
    Vec2 centreOf(Face face) const { return m_grid.place(face.column, face.row) - Vec2{m_grid.cell, m_grid.cell} / 2; }
    bool isBorder(Face face) const;
    std::vector<Face> flood(Face first, const std::vector<bool>& usable, std::vector<bool>& met) const;
    Face firstObstacleFrom(Face face, Face step) const;
    static std::span<const Vec2> wayUpTo(const Item& item, std::span<const Vec2> way);
    void addSides(std::span<const Vec2> way, Vec2 end, std::vector<bool>& sides) const;
    void addGaps(std::span<const Vec2> way, std::vector<Segment>& gaps) const;

    const Lattice& m_lattice;
    CellGrid m_grid;
    Vec2 m_goal;
    std::vector<const Item*> m_required;
    std::vector<std::span<const CellIndex>> m_destinations; ///< The nodes of the goal, and of each required item.
    std::vector<int> m_obstacleAt;                          ///< For each face.
    std::vector<Vec2> m_insides;                            ///< A place in each obstacle.
};

} // namespace patrol
