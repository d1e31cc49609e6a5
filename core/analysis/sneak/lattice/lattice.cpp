#include "core/analysis/sneak/lattice/lattice.h"

#include "core/analysis/sneak/lattice/wall_contours.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <limits>
#include <queue>
#include <utility>

namespace patrol {

Lattice::Lattice(const CellGrid& grid, const Stage& stage, double radius, const Ends& ends, const Progress& progress)
    : m_grid(grid), m_walls(stage.terrain().movementWalls()), m_radius(radius), m_moves(grid.size()),
      m_isLinked(grid.size())
{
    std::ranges::transform(offsets, m_steps.begin(), [&](Offset offset) {
        return Step{grid.index(offset.columns, offset.rows),
                    length({1.0 * offset.columns, 1.0 * offset.rows}) * grid.cell};
    });
    for (CellIndex node = 0; node < grid.size(); ++node) {
        progress.throwIfCancelled();
        m_places.push_back(grid.place(node));
        m_isFree.push_back(m_walls.fits(place(node), radius));
    }
    joinSamples(progress);
    for (const std::vector<Vec2>& contour : wallContours(stage, radius, grid.cell))
        threadNarrows(contour, progress);

    m_start = addEnd(ends.start);
    // A small goal may hold no sample, and nor may one that only just juts out of a wall.
    const auto addEndIn = [&](const Disc& disc) {
        const Vec2 nearest = stage.terrain().navigator(radius).approach(ends.start, disc.centre).points.back();
        if (distance(nearest, disc.centre) <= disc.radius)
            addEnd(nearest);
    };
    addEndIn(ends.goal);
    for (const Disc& item : ends.items) {
        const auto sample = m_walls.fits(item.centre, radius) ? nearestSampleInReach(item.centre) : std::nullopt;
        if (!sample || distance(place(*sample), item.centre) > item.radius / 2)
            addEndIn(item);
    }
    findGoalNodes(ends.goal);
    m_toGoal = distancesFrom(m_goalNodes, {}, progress);
}

/// The edges that a sample's moves could touch are looked up once for each block of samples.
void Lattice::joinSamples(const Progress& progress)
{
    constexpr int block = 8;
    const double reach = m_radius + longestMove * m_grid.cell;
    std::vector<Segment> nearNode;
    for (int top = 0; top < m_grid.rows; top += block) {
        for (int left = 0; left < m_grid.columns; left += block) {
            progress.throwIfCancelled();
            const std::vector<Segment> nearBlock = m_walls.edgesNear(
                Rect::spanning(m_grid.place(left, top), m_grid.place(left + block, top + block)).grown(reach));
            for (int offset = 0; offset < block * block; ++offset) {
                const int column = left + offset % block;
                const int row = top + offset / block;
                if (!m_grid.holds(column, row) || !m_isFree[m_grid.index(column, row)])
                    continue;
                const Vec2 sample = m_grid.place(column, row);
                nearNode.clear();
                std::ranges::copy_if(nearBlock, std::back_inserter(nearNode), [&](const Segment& edge) {
                    return distanceSquared(edge, sample) <= reach * reach;
                });
                joinSample(column, row, nearNode);
            }
        }
    }
}

void Lattice::joinSample(int column, int row, std::span<const Segment> edges)
{
    constexpr std::size_t half = offsets.size() / 2;
    const CellIndex node = m_grid.index(column, row);
    for (std::size_t move = 0; move < half; ++move) {
        const int toColumn = column + offsets[move].columns;
        const int toRow = row + offsets[move].rows;
        if (!m_grid.holds(toColumn, toRow))
            continue;
        const CellIndex other = m_grid.index(toColumn, toRow);
        if (!m_isFree[other])
            continue;
        // Most moves are plainly clear, which is quicker to see than to sweep the disc.
        const Vec2 middle = lerp(place(node), place(other), 0.5);
        const double reach = m_radius + distance(middle, place(node));
        const auto inReach = [&](const Segment& edge) { return distanceSquared(edge, middle) <= reach * reach; };
        if (std::ranges::none_of(edges, inReach) || isClear(place(node), place(other))) {
            m_moves[node] |= static_cast<std::uint16_t>(1U << move);
            m_moves[other] |= static_cast<std::uint16_t>(1U << (move + half));
        }
    }
}

/// Follows a wall, and makes nodes of the steps for which the samples beside it offer no way.
void Lattice::threadNarrows(std::span<const Vec2> contour, const Progress& progress)
{
    std::vector<std::optional<CellIndex>> beside;
    for (const Vec2 step : contour) {
        progress.throwIfCancelled();
        beside.push_back(nearestSampleInReach(step));
    }
    std::vector<std::optional<CellIndex>> nodes(contour.size());
    const auto nodeAt = [&](std::size_t step) {
        std::optional<CellIndex>& node = nodes[step];
        if (!node) {
            node = addNode(contour[step]);
            if (const std::optional<CellIndex> sample = beside[step])
                link(*node, *sample);
        }
        return *node;
    };
    for (std::size_t step = 0; step < contour.size(); ++step) {
        const std::size_t next = (step + 1) % contour.size();
        const std::optional<CellIndex> here = beside[step];
        const std::optional<CellIndex> there = beside[next];
        if (here && there && withinTwoMoves(*here, *there))
            continue;
        const CellIndex from = nodeAt(step);
        link(from, nodeAt(next));
    }
}

/// The free ones within a move, the nearest first.
std::vector<CellIndex> Lattice::samplesNear(Vec2 place) const
{
    const CellIndex middle = m_grid.nearest(place);
    std::vector<CellIndex> samples;
    for (int row = m_grid.rowOf(middle) - 2; row <= m_grid.rowOf(middle) + 2; ++row) {
        for (int column = m_grid.columnOf(middle) - 2; column <= m_grid.columnOf(middle) + 2; ++column) {
            if (m_grid.holds(column, row) && m_isFree[m_grid.index(column, row)] &&
                distance(m_grid.place(column, row), place) <= longestMove * m_grid.cell)
                samples.push_back(m_grid.index(column, row));
        }
    }
    std::ranges::sort(samples, {},
                      [&](CellIndex node) { return std::pair(distanceSquared(m_places[node], place), node); });
    return samples;
}

std::optional<CellIndex> Lattice::nearestSampleInReach(Vec2 place) const
{
    for (const CellIndex sample : samplesNear(place)) {
        if (isClear(place, m_places[sample]))
            return sample;
    }
    return std::nullopt;
}

bool Lattice::withinTwoMoves(CellIndex from, CellIndex to) const
{
    bool joined = from == to;
    forEachNeighbour(from, [&](CellIndex next, double) {
        joined = joined || next == to;
        if (!joined)
            forEachNeighbour(next, [&](CellIndex last, double) { joined = joined || last == to; });
    });
    return joined;
}

CellIndex Lattice::addNode(Vec2 place)
{
    m_places.push_back(place);
    m_isFree.push_back(true);
    m_moves.push_back(0);
    m_isLinked.push_back(false);
    return size() - 1;
}

/// A node that is joined to all those within a move.
CellIndex Lattice::addEnd(Vec2 place)
{
    std::vector<CellIndex> nearby = samplesNear(place);
    for (CellIndex node = m_grid.size(); node < size(); ++node) {
        if (distance(m_places[node], place) <= longestMove * m_grid.cell)
            nearby.push_back(node);
    }
    const CellIndex end = addNode(place);
    for (const CellIndex node : nearby) {
        if (isClear(place, m_places[node]))
            link(end, node);
    }
    return end;
}

void Lattice::link(CellIndex one, CellIndex other)
{
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
        m_isLinked[from] = true;
        m_links[from].push_back(to);
    }
}

void Lattice::findGoalNodes(const Disc& goal)
{
    for (CellIndex node = 0; node < size(); ++node) {
        // A run that ends a rounding error short of a sample on the goal's very rim would not escape.
        const double rim = isOffGrid(node) ? 0 : m_grid.cell * 1e-6;
        if (m_isFree[node] && distance(place(node), goal.centre) <= goal.radius - rim)
            m_goalNodes.push_back(node);
    }
}

std::vector<double> Lattice::distancesFrom(std::span<const CellIndex> sources, std::span<const CellIndex> closed,
                                           const Progress& progress) const
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    using Entry = std::pair<double, CellIndex>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<double> lengths(size(), infinity);
    const auto offer = [&](CellIndex node, double through) {
        if (through < lengths[node]) {
            lengths[node] = through;
            open.emplace(through, node);
        }
    };
    for (const CellIndex node : closed)
        lengths[node] = -infinity; // Nothing improves on it.
    for (const CellIndex node : sources)
        offer(node, 0);
    while (!open.empty()) {
        progress.throwIfCancelled();
        const Entry nearest = open.top();
        open.pop();
        if (nearest.first <= lengths[nearest.second])
            forEachNeighbour(nearest.second,
                             [&](CellIndex next, double length) { offer(next, nearest.first + length); });
    }
    for (const CellIndex node : closed)
        lengths[node] = infinity;
    return lengths;
}

} // namespace patrol
