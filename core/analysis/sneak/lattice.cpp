#include "core/analysis/sneak/lattice.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <queue>
#include <utility>

namespace patrol {

namespace {

// In cells.
constexpr double furthestShift = 0.6;
constexpr double longestMove = 4.5; ///< Two across and one down, with both ends shifted.

} // namespace

Lattice::Lattice(const CellGrid& grid, const WallIndex& walls, double radius, const Ends& ends,
                 const Progress& progress)
    : m_grid(grid), m_walls(walls), m_radius(radius), m_places(grid.size()), m_footing(grid.size(), Footing::None),
      m_moves(grid.size()), m_toGoal(grid.size(), std::numeric_limits<double>::infinity())
{
    forEachNode(progress, std::bind_front(&Lattice::placeNode, this));
    placeEnds(ends);
    forEachNode(progress, std::bind_front(&Lattice::joinNode, this));
    measureFromGoal(ends.goal, progress);
}

/// Gives each node the edges that its moves could touch. They are looked up once for each block of nodes.
void Lattice::forEachNode(const Progress& progress, const NodeVisitor& visit) const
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
                if (!m_grid.holds(column, row))
                    continue;
                const Vec2 sample = m_grid.place(column, row);
                nearNode.clear();
                std::ranges::copy_if(nearBlock, std::back_inserter(nearNode), [&](const Segment& edge) {
                    return distanceSquared(edge, sample) <= reach * reach;
                });
                visit(column, row, nearNode);
            }
        }
    }
}

void Lattice::placeNode(int column, int row, std::span<const Segment> edges)
{
    const auto fits = [&](Vec2 place) { return m_walls.fits(place, m_radius); };
    const CellIndex node = m_grid.index(column, row);
    const Vec2 sample = m_grid.place(column, row);
    m_places[node] = sample;
    if (fits(sample)) {
        m_footing[node] = Footing::OnSample;
        return;
    }
    if (edges.empty())
        return;

    const auto gap = [&](const Segment& edge) { return distanceSquared(edge, sample); };
    const Vec2 onWall = closestPoint(*std::ranges::min_element(edges, {}, gap), sample);
    const Vec2 away = normalised(sample - onWall);
    const Vec2 free = onWall + away * (m_radius + m_grid.cell * 1e-6);
    const Vec2 nextSample = sample + Vec2{std::round(away.x), std::round(away.y)} * m_grid.cell;
    const bool inGap = distance(sample, free) <= furthestShift * m_grid.cell && fits(free) && !fits(nextSample);
    if (inGap && m_grid.area().grown(-m_grid.cell / 2).contains(free))
        shift(node, free);
}

void Lattice::shift(CellIndex node, Vec2 place)
{
    m_places[node] = place;
    m_footing[node] = Footing::Shifted;
}

void Lattice::placeEnds(const Ends& ends)
{
    m_start = m_grid.nearest(ends.start);
    shift(m_start, ends.start);

    // A small goal may hold no sample.
    const Vec2 inGoal = m_walls.nearestFree(ends.goal.position, m_radius);
    CellIndex node = m_grid.nearest(inGoal);
    if (node == m_start && m_grid.columns > 1)
        node = m_grid.columnOf(node) > 0 ? node - 1 : node + 1;
    if (node != m_start && distance(inGoal, ends.goal.position) <= ends.goal.radius)
        shift(node, inGoal);
}

void Lattice::joinNode(int column, int row, std::span<const Segment> edges)
{
    constexpr std::size_t half = offsets.size() / 2;
    const CellIndex node = m_grid.index(column, row);
    if (m_footing[node] == Footing::None)
        return;
    for (std::size_t move = 0; move < half; ++move) {
        const int toColumn = column + offsets[move].columns;
        const int toRow = row + offsets[move].rows;
        if (!m_grid.holds(toColumn, toRow))
            continue;
        const CellIndex other = m_grid.index(toColumn, toRow);
        if (m_footing[other] == Footing::None)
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

void Lattice::measureFromGoal(const Goal& goal, const Progress& progress)
{
    using Entry = std::pair<double, CellIndex>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (CellIndex node = 0; node < m_grid.size(); ++node) {
        // A run that ends a rounding error short of a sample on the goal's very rim would not escape.
        const double rim = isShifted(node) ? 0 : m_grid.cell * 1e-6;
        if (m_footing[node] != Footing::None && distance(place(node), goal.position) <= goal.radius - rim) {
            m_toGoal[node] = 0;
            open.emplace(0, node);
        }
    }
    while (!open.empty()) {
        progress.throwIfCancelled();
        const Entry nearest = open.top();
        open.pop();
        if (nearest.first > m_toGoal[nearest.second])
            continue;
        forEachNeighbour(nearest.second, [&](CellIndex next) {
            if (m_toGoal[next] <= nearest.first)
                return;
            const double through = nearest.first + distance(place(nearest.second), place(next));
            if (through < m_toGoal[next]) {
                m_toGoal[next] = through;
                open.emplace(through, next);
            }
        });
    }
}

} // namespace patrol
