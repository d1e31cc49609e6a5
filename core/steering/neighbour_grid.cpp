#include "core/steering/neighbour_grid.h"

#include <numeric>

namespace patrol {

void NeighbourGrid::layOut(std::span<const Body> bodies, double usualRadius)
{
    Vec2 low = bodies.empty() ? Vec2{} : bodies.front().position;
    Vec2 high = low;
    for (const Body& body : bodies) {
        low = {std::min(low.x, body.position.x), std::min(low.y, body.position.y)};
        high = {std::max(high.x, body.position.x), std::max(high.y, body.position.y)};
    }

    // Cells grow when bodies are far apart, so that their number follows the bodies' and not the level's size.
    const Vec2 size = high - low;
    const double mostCells = 4 * static_cast<double>(bodies.size() + 1);
    constexpr double leastSide = 1e-6;
    const double side =
        std::max({usualRadius, std::sqrt(size.x * size.y / mostCells), (size.x + size.y) / mostCells, leastSide});
    m_origin = low;
    m_cellsPerUnit = 1 / side;
    m_columns = static_cast<std::size_t>(size.x / side) + 1;
    m_rows = static_cast<std::size_t>(size.y / side) + 1;
}

void NeighbourGrid::fill(std::span<const Body> bodies, double usualRadius, std::span<const std::uint32_t> groups)
{
    layOut(bodies, usualRadius);

    // A counting sort. Each cell is filled from its end, which leaves its start behind.
    m_starts.assign(m_columns * m_rows + 1, 0);
    for (const Body& body : bodies)
        ++m_starts[cellOf(body.position)];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(bodies.size());
    for (auto index = static_cast<std::uint32_t>(bodies.size()); index-- > 0;) {
        const Body& body = bodies[index];
        m_entries[--m_starts[cellOf(body.position)]] = {body.position, body.velocity, index,
                                                        groups.empty() ? 0 : groups[index]};
    }
}

} // namespace patrol
