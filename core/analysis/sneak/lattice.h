#pragma once

#include "core/analysis/exposure/cell_grid.h"
#include "core/base/progress.h"
#include "core/geometry/segment.h"
#include "core/terrain/wall_index.h"

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace patrol {

/// The places where the player may stop or turn, and the straight moves between them. Each node is a sample of a grid
/// and has moves in 16 directions, which make a way at most 2.8% longer than the straight line. A few nodes are
/// shifted off their samples: onto the start, onto the goal, and into gaps that the grid would miss.
class Lattice {
public:
    struct Ends {
        Vec2 start;
        Goal goal;
    };

    Lattice(const CellGrid& grid, const WallIndex& walls, double radius, const Ends& ends, const Progress& progress);

    const CellGrid& grid() const { return m_grid; }
    CellIndex start() const { return m_start; }
    Vec2 place(CellIndex node) const { return m_places[node]; }
    bool isShifted(CellIndex node) const { return m_footing[node] == Footing::Shifted; }
    bool isGoal(CellIndex node) const { return m_toGoal[node] == 0; }
    bool isClear(Vec2 from, Vec2 to) const { return m_walls.passes(from, to, m_radius); }
    /// The length of the shortest way with no guards about; infinite if there is none.
    double toGoal(CellIndex node) const { return m_toGoal[node]; }

    template <typename Visitor>
    void forEachNeighbour(CellIndex node, const Visitor& visit) const
    {
        for (unsigned moves = m_moves[node]; moves != 0; moves &= moves - 1) {
            const Offset offset = offsets[static_cast<std::size_t>(std::countr_zero(moves))];
            visit(node + m_grid.index(offset.columns, offset.rows));
        }
    }

private:
    enum class Footing : std::uint8_t { None, OnSample, Shifted };
    struct Offset {
        int columns;
        int rows;
    };
    using NodeVisitor = std::function<void(int column, int row, std::span<const Segment> edges)>;

    /// The second half mirrors the first.
    static constexpr std::array<Offset, 16> offsets{{{1, 0},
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

    void forEachNode(const Progress& progress, const NodeVisitor& visit) const;
    void placeNode(int column, int row, std::span<const Segment> edges);
    void shift(CellIndex node, Vec2 place);
    void placeEnds(const Ends& ends);
    void joinNode(int column, int row, std::span<const Segment> edges);
    void measureFromGoal(const Goal& goal, const Progress& progress);

    CellGrid m_grid;
    const WallIndex& m_walls;
    double m_radius;
    CellIndex m_start = 0;
    std::vector<Vec2> m_places;
    std::vector<Footing> m_footing;
    std::vector<std::uint16_t> m_moves; ///< A bit for each offset.
    std::vector<double> m_toGoal;
};

} // namespace patrol
