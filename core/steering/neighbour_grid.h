#pragma once

#include "core/steering/body.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace patrol {

/// Bodies sorted into square cells, row by row, so that those near a place lie in a few unbroken runs of memory.
class NeighbourGrid {
public:
    struct Entry {
        Vec2 position;
        Vec2 velocity;
        std::uint32_t index = 0; ///< Among the bodies that the grid was filled with.
        std::uint32_t group = 0;
    };

    /// Any radius can be asked for afterwards, but those near `usualRadius` are quickest.
    /// `groups` is empty, or has a number for each body.
    void fill(std::span<const Body> bodies, double usualRadius, std::span<const std::uint32_t> groups = {});

    /// Calls `visit` with runs of entries, among which are all those within the radius.
    template <typename Visitor>
    void forEachRunNear(Vec2 place, double radius, const Visitor& visit) const
    {
        const std::size_t left = column(place.x - radius);
        const std::size_t right = column(place.x + radius);
        const std::size_t bottom = row(place.y + radius);
        for (std::size_t y = row(place.y - radius); y <= bottom; ++y) {
            const std::uint32_t* starts = &m_starts[y * m_columns];
            visit(std::span(m_entries.data() + starts[left], m_entries.data() + starts[right + 1]));
        }
    }

private:
    std::size_t cellAlong(double offset, std::size_t count) const
    {
        return static_cast<std::uint32_t>(std::clamp(offset * m_cellsPerUnit, 0.0, static_cast<double>(count - 1)));
    }
    std::size_t column(double x) const { return cellAlong(x - m_origin.x, m_columns); }
    std::size_t row(double y) const { return cellAlong(y - m_origin.y, m_rows); }
    std::size_t cellOf(Vec2 place) const { return row(place.y) * m_columns + column(place.x); }
    void layOut(std::span<const Body> bodies, double usualRadius);

    Vec2 m_origin;
    double m_cellsPerUnit = 1;
    std::size_t m_columns = 1;
    std::size_t m_rows = 1;
    std::vector<std::uint32_t> m_starts{0, 0}; ///< Where each cell's entries begin, and where the last one's end.
    std::vector<Entry> m_entries;
};

} // namespace patrol
