#pragma once

#include "core/geometry/buckets.h"
#include "core/geometry/rect.h"
#include "core/geometry/segment.h"

#include <cstdint>
#include <vector>

namespace patrol {

/// Equal slices of one axis. The first and the last reach to infinity.
struct GridAxis {
    double origin = 0;
    double slicesPerUnit = 0;
    std::size_t slices = 1;

    std::size_t sliceOf(double coordinate) const
    {
        const double slice = (coordinate - origin) * slicesPerUnit;
        return static_cast<std::uint32_t>(std::min(std::max(0.0, slice), static_cast<double>(slices - 1)));
    }

    double startOf(std::size_t slice) const { return origin + static_cast<double>(slice) / slicesPerUnit; }
};

/// Segments in a uniform grid whose cells are sized to suit them.
class SegmentGrid {
public:
    /// Searches are widened by `tolerance`, which must exceed the rounding error of a coordinate.
    SegmentGrid(std::vector<Segment> segments, double tolerance);

    const std::vector<Segment>& segments() const { return m_segments; }
    const GridAxis& rows() const { return m_rows; }
    /// Of a segment that a search handed out.
    std::size_t indexOf(const Segment& found) const { return static_cast<std::size_t>(&found - m_segments.data()); }

    /// Whether `test` holds for a segment that may come within `margin` of `way`. It may be asked twice about one.
    template <typename Test>
    bool anyAlong(const Segment& way, double margin, const Test& test) const
    {
        return anyRow(way, margin + m_tolerance, [&](std::size_t firstCell, std::size_t lastCell) {
            for (const std::uint32_t index : m_cells.between(firstCell, lastCell)) {
                if (test(m_segments[index]))
                    return true;
            }
            return false;
        });
    }

    template <typename Visitor>
    void forEachAlong(const Segment& way, double margin, const Visitor& visit) const
    {
        anyAlong(way, margin, [&](const Segment& segment) {
            visit(segment);
            return false;
        });
    }

    /// Those whose boxes touch the area, once each and in their first order.
    std::vector<Segment> segmentsNear(const Rect& area) const;

private:
    /// Offers the run of cells that the widened way covers in each row, until `test` accepts one.
    template <typename Test>
    bool anyRow(const Segment& way, double margin, const Test& test) const
    {
        const auto [top, bottom] = way.from.y <= way.to.y ? way : Segment{way.to, way.from};
        const std::size_t firstRow = m_rows.sliceOf(top.y - margin);
        const std::size_t lastRow = m_rows.sliceOf(bottom.y + margin);
        // For a way that is short or level, its box is as good and saves the divisions.
        const bool narrowed = lastRow - firstRow > 1 && bottom.y - top.y > m_tolerance;
        const auto xAt = [from = top, along = bottom - top](double y) {
            return from.x + along.x * std::clamp((y - from.y) / along.y, 0.0, 1.0);
        };
        for (std::size_t row = firstRow; row <= lastRow; ++row) {
            const double entry = narrowed && row > firstRow ? xAt(m_rows.startOf(row) - margin) : top.x;
            const double exit = narrowed && row < lastRow ? xAt(m_rows.startOf(row + 1) + margin) : bottom.x;
            const std::size_t rowStart = row * m_columns.slices;
            if (test(rowStart + m_columns.sliceOf(std::min(entry, exit) - margin),
                     rowStart + m_columns.sliceOf(std::max(entry, exit) + margin)))
                return true;
        }
        return false;
    }

    std::vector<Segment> m_segments;
    double m_tolerance;
    GridAxis m_columns;
    GridAxis m_rows;
    Buckets<std::uint32_t> m_cells;
};

} // namespace patrol
