#include "core/design/floor_graph.h"

#include "core/analysis/scope.h"
#include "core/design/cycle_mask.h"
#include "core/perception/hearing.h"

#include <cmath>
#include <numbers>
#include <queue>

namespace patrol {

FloorGraph::FloorGraph(const Site& site)
{
    // Cells that are too large miss a narrow passage.
    constexpr Node mostNodesToSplit = 5000;
    build(site, 2 * site.step);
    if (objectives.size() < site.objectives.size() && size() <= mostNodesToSplit)
        build(site, site.step);
}

void FloorGraph::build(const Site& site, double cell)
{
    const Level& level = site.level();
    const Player player = level.player.value_or(Player{});
    const WallIndex& walls = site.terrain().movementWalls();
    grid = cell > site.step ? CellGrid::tiling(level.bounds, cell) : CellGrid::lattice(level.bounds, cell);
    cells.clear();
    nodes.assign(grid.size(), noNode);
    for (CellIndex index = 0; index < grid.size(); ++index) {
        if (walls.fits(grid.place(index), player.radius) && site.floor.contains(grid.place(index))) {
            nodes[index] = size();
            cells.push_back(index);
        }
    }

    moves.clear();
    firstMoves = {0};
    for (const CellIndex index : cells) {
        // Rounding up in some cells and down in others keeps the player's speed right over a few of them.
        const double dither = std::fmod((grid.columnOf(index) + 2 * grid.rowOf(index)) * std::numbers::phi, 1);
        const auto slotsFor = [&](double seconds) {
            return static_cast<std::uint8_t>(std::min(seconds / slotSeconds + dither, cycleSlots / 2.0));
        };
        for (int around = 0; around < 9; ++around) {
            const int column = grid.columnOf(index) + around % 3 - 1;
            const int row = grid.rowOf(index) + around / 3 - 1;
            const Node next = around != 4 && grid.holds(column, row) ? nodes[grid.index(column, row)] : noNode;
            if (next == noNode || !walls.passes(grid.place(index), place(next), player.radius))
                continue;
            const double apart = distance(grid.place(index), place(next));
            moves.push_back({next, static_cast<float>(apart), slotsFor(apart / player.speed),
                             slotsFor(apart / (player.speed * quietShare))});
        }
        firstMoves.push_back(static_cast<std::uint32_t>(moves.size()));
    }

    objectives.clear();
    start = level.player ? nodeNear(*playerStart(site.stage), site.terrain()) : noNode;
    if (start == noNode)
        return;
    const std::vector<float> walks = costsFrom(start, std::vector<float>(size(), 1));
    for (const Vec2 objective : site.objectives) {
        if (const Node node = nodeNear(objective, site.terrain()); node != noNode && std::isfinite(walks[node]))
            objectives.push_back(node);
    }
}

FloorGraph::Node FloorGraph::nodeNear(Vec2 point, const Terrain& terrain) const
{
    const CellIndex middle = grid.nearest(point);
    Node nearest = noNode;
    for (int around = 0; around < 25; ++around) {
        const int column = grid.columnOf(middle) + around % 5 - 2;
        const int row = grid.rowOf(middle) + around / 5 - 2;
        const Node node = grid.holds(column, row) ? nodes[grid.index(column, row)] : noNode;
        if (node != noNode && (nearest == noNode || distance(point, place(node)) < distance(point, place(nearest))) &&
            !terrain.movementWalls().separates(point, place(node)))
            nearest = node;
    }
    return nearest;
}

std::vector<float> FloorGraph::costsFrom(Node from, std::span<const float> prices, std::vector<Node>* before) const
{
    using Entry = std::pair<float, Node>;
    std::vector<float> costs(size(), std::numeric_limits<float>::infinity());
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    if (before)
        before->assign(size(), noNode);
    costs[from] = 0;
    open.emplace(0.0F, from);
    while (!open.empty()) {
        const auto [cost, node] = open.top();
        open.pop();
        if (cost > costs[node])
            continue;
        for (const Move& move : movesFrom(node)) {
            const float further = cost + move.length * prices[move.to];
            if (further >= costs[move.to])
                continue;
            costs[move.to] = further;
            open.emplace(further, move.to);
            if (before)
                (*before)[move.to] = node;
        }
    }
    return costs;
}

} // namespace patrol
