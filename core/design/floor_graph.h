#pragma once

#include "core/analysis/exposure/cell_grid.h"
#include "core/design/site.h"

namespace patrol {

/// The floor as a coarse graph, on which a design can be judged in a fraction of a millisecond.
struct FloorGraph {
    using Node = std::uint32_t;
    static constexpr Node noNode = std::numeric_limits<Node>::max();

    struct Move {
        Node to = 0;
        float length = 0;
        // How many of the cycle's slots it takes the player.
        std::uint8_t running = 0;
        std::uint8_t creeping = 0;
    };

    explicit FloorGraph(const Site& site);

    Node size() const { return static_cast<Node>(cells.size()); }
    Vec2 place(Node node) const { return grid.place(cells[node]); }
    std::span<const Move> movesFrom(Node node) const
    {
        return {moves.data() + firstMoves[node], moves.data() + firstMoves[node + 1]};
    }
    /// The nearest with no wall between, if one is within two cells.
    Node nodeNear(Vec2 place, const Terrain& terrain) const;

    /// The least cost of a way from `from` to each node, where a unit of length into a node costs its `price`.
    /// `before` gets the node before each on that way.
    std::vector<float> costsFrom(Node from, std::span<const float> prices, std::vector<Node>* before = nullptr) const;

    CellGrid grid;
    std::vector<CellIndex> cells; ///< Of each node.
    std::vector<Node> nodes;      ///< Of each cell.
    std::vector<Move> moves;
    std::vector<std::uint32_t> firstMoves;
    Node start = noNode;
    std::vector<Node> objectives; ///< Those that can be reached from the start.

private:
    void build(const Site& site, double cell);
};

} // namespace patrol
