#include "core/terrain/solid_index.h"

#include "core/geometry/polygon.h"

namespace patrol {

SolidIndex::SolidIndex(const std::vector<std::span<const Vec2>>& polygons, const GridAxis& rows)
    : m_rows(rows), m_slicesByRow(rows.slices)
{
    for (const std::span<const Vec2> polygon : polygons) {
        const auto [top, bottom] = std::ranges::minmax(polygon, {}, &Vec2::y);
        const std::size_t firstRow = rows.sliceOf(top.y);
        const std::size_t rowCount = rows.sliceOf(bottom.y) - firstRow + 1;
        const Buckets<Segment> edgesByRow(rowCount, [&](const auto& put) {
            Vec2 from = polygon.back();
            for (const Vec2 to : polygon) {
                const std::size_t lastRow = rows.sliceOf(std::max(from.y, to.y));
                for (std::size_t row = rows.sliceOf(std::min(from.y, to.y)); from.y != to.y && row <= lastRow; ++row)
                    put(row - firstRow, Segment{from, to});
                from = to;
            }
        });
        for (std::size_t row = 0; row < rowCount; ++row) {
            Slice slice{.left = HUGE_VAL, .right = -HUGE_VAL, .firstEdge = m_edges.size()};
            for (const Segment& edge : edgesByRow[row]) {
                slice.left = std::min({slice.left, edge.from.x, edge.to.x});
                slice.right = std::max({slice.right, edge.from.x, edge.to.x});
                m_edges.push_back(edge);
            }
            slice.endEdge = m_edges.size();
            m_slicesByRow[firstRow + row].push_back(slice);
        }
    }
}

bool SolidIndex::contains(Vec2 point) const
{
    return std::ranges::any_of(m_slicesByRow[m_rows.sliceOf(point.y)], [&](const Slice& slice) {
        if (std::min(point.x - slice.left, slice.right - point.x) < 0)
            return false;
        int winding = 0;
        for (std::size_t edge = slice.firstEdge; edge < slice.endEdge; ++edge)
            winding += windingOf(m_edges[edge], point);
        return winding != 0;
    });
}

} // namespace patrol
