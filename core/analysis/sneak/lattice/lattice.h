#pragma once

#include "core/analysis/analysis_cache.h"
#include "core/analysis/exposure/cell_grid.h"
#include "core/base/progress.h"
#include "core/geometry/segment.h"
#include "core/simulation/stage.h"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace patrol {

/// The places where the player may stop or turn, and the straight moves between them. Each node is a sample of a grid
/// and has moves in 16 directions, which make a way at most 2.8% longer than the straight line. A few more nodes
/// lie off the grid: on the start, on the goal, on items and along passages that the grid would miss.
class Lattice {
public:
    static constexpr double longestMove = 2.25; ///< In cells: two across and one down.
    static constexpr std::size_t gridMoves = 16;

    struct Disc {
        Vec2 centre;
        double radius = 0;

        bool operator==(const Disc&) const = default;
    };
    struct Ends {
        Vec2 start;
        Disc goal;
        std::vector<Disc> items;

        bool operator==(const Ends&) const = default;
    };

    Lattice(const CellGrid& grid, const Stage& stage, double radius, const Ends& ends, const Progress& progress);

    const CellGrid& grid() const { return m_grid; }
    /// The grid's nodes come first.
    CellIndex size() const { return static_cast<CellIndex>(m_places.size()); }
    CellIndex start() const { return m_start; }
    Vec2 place(CellIndex node) const { return m_places[node]; }
    bool isOffGrid(CellIndex node) const { return node >= m_grid.size(); }
    bool isFree(CellIndex node) const { return m_isFree[node]; }
    bool isGoal(CellIndex node) const { return m_toGoal[node] == 0; }
    bool isClear(Vec2 from, Vec2 to) const { return m_walls.passes(from, to, m_radius); }
    /// The length of the shortest way with no guards about; infinite if there is none.
    double toGoal(CellIndex node) const { return m_toGoal[node]; }
    std::span<const double> toGoal() const { return m_toGoal; }
    std::span<const CellIndex> goalNodes() const { return m_goalNodes; }
    /// The length of the shortest way from each node to any of the sources, keeping off the closed nodes.
    std::vector<double> distancesFrom(std::span<const CellIndex> sources, std::span<const CellIndex> closed,
                                      const Progress& progress) const;

    std::size_t footprint() const { return bytesIn(m_places, m_moves, m_toGoal); }

    /// The nearest sample that the player can step straight to, if one is within a move.
    std::optional<CellIndex> nearestSampleInReach(Vec2 place) const;

    /// Calls `visit(next, length)` for each move.
    template <typename Visitor>
    void forEachNeighbour(CellIndex node, const Visitor& visit) const
    {
        forEachGridMove(node, visit);
        forEachLink(node, visit);
    }
    template <typename Visitor>
    void forEachGridMove(CellIndex node, const Visitor& visit) const
    {
        for (unsigned moves = m_moves[node]; moves != 0; moves &= moves - 1) {
            const Step& step = m_steps[static_cast<std::size_t>(std::countr_zero(moves))];
            visit(node + step.nodes, step.length);
        }
    }
    /// The moves that have an end off the grid.
    template <typename Visitor>
    void forEachLink(CellIndex node, const Visitor& visit) const
    {
        if (m_isLinked[node]) {
            for (const CellIndex next : m_links.at(node))
                visit(next, distance(place(node), place(next)));
        }
    }

private:
    struct Offset {
        int columns;
        int rows;
    };

    struct Step {
        CellIndex nodes = 0; ///< It wraps round for a move to an earlier node.
        double length = 0;
    };
    /// The second half mirrors the first.
    static constexpr std::array<Offset, gridMoves> offsets{{{1, 0},
                                                            {2, 1},
                                                            {1, 1},
                                                            {1, 2},
                                                            {0, 1},
                                                            {-1, 2},
                                                            {-1, 1},
                                                            {-2, 1},
                                                            {-1, 0},
                                                            {-2, -1},
                                                            {-1, -1},
                                                            {-1, -2},
                                                            {0, -1},
                                                            {1, -2},
                                                            {1, -1},
                                                            {2, -1}}};

    void joinSamples(const Progress& progress);
    void joinSample(int column, int row, std::span<const Segment> edges);
    void threadNarrows(std::span<const Vec2> contour, const Progress& progress);
    std::vector<CellIndex> samplesNear(Vec2 place) const;
    bool withinTwoMoves(CellIndex from, CellIndex to) const;
    CellIndex addNode(Vec2 place);
    CellIndex addEnd(Vec2 place);
    void link(CellIndex one, CellIndex other);
    void findGoalNodes(const Disc& goal);

    CellGrid m_grid;
    const WallIndex& m_walls;
    double m_radius;
    std::array<Step, offsets.size()> m_steps;
    CellIndex m_start = 0;
    std::vector<Vec2> m_places;
    std::vector<bool> m_isFree;
    std::vector<std::uint16_t> m_moves; ///< A bit for each offset.
    std::vector<bool> m_isLinked;
    std::unordered_map<CellIndex, std::vector<CellIndex>> m_links; ///< The moves that have an end off the grid.
    std::vector<CellIndex> m_goalNodes;
    std::vector<double> m_toGoal;
};

} // namespace patrol
