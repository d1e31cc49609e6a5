#include "core/geometry/segment_grid.h"

#include <cmath>
#include <utility>

namespace patrol {

namespace {

/// The range of one coordinate without its outliers, so that one stray wall does not coarsen the whole grid.
std::pair<double, double> crowdedRange(const std::vector<Segment>& segments, double Vec2::* coordinate)
{
    constexpr std::size_t mostSamples = 1024;
    std::vector<double> samples;
    for (std::size_t i = 0; i < segments.size(); i += segments.size() / mostSamples + 1) {
        samples.push_back(segments[i].from.*coordinate);
        samples.push_back(segments[i].to.*coordinate);
    }
    std::ranges::sort(samples);
    const std::size_t outliers = samples.size() / 32;
    const double low = samples[outliers];
    const double high = samples[samples.size() - 1 - outliers];
    const double margin = (high - low) / 4;
    return {std::max(samples.front(), low - margin), std::min(samples.back(), high + margin)};
}

/// About one segment a cell, unless long segments would then lie in too many cells each.
double cellSizeFor(const std::vector<Segment>& segments, const Rect& area)
{
    constexpr double mostCellsPerSegment = 8;
    double totalLength = 0;
    for (const Segment& segment : segments)
        totalLength += distance(area.clamped(segment.from), area.clamped(segment.to));
    const auto count = static_cast<double>(segments.size());
    return std::max({std::sqrt(area.width * area.height / count), std::max(area.width, area.height) / count,
                     totalLength / (count * mostCellsPerSegment)});
}

GridAxis slicedAxis(double origin, double extent, double cellSize)
{
    return {origin, 1 / cellSize, static_cast<std::size_t>(extent / cellSize) + 1};
}

} // namespace

SegmentGrid::SegmentGrid(std::vector<Segment> segments, double tolerance)
    : m_segments(std::move(segments)), m_tolerance(tolerance)
{
    if (!m_segments.empty()) {
        const auto [left, right] = crowdedRange(m_segments, &Vec2::x);
        const auto [top, bottom] = crowdedRange(m_segments, &Vec2::y);
        const Rect area = Rect::spanning({left, top}, {right, bottom});
        const double cellSize = std::max(cellSizeFor(m_segments, area), tolerance);
        m_columns = slicedAxis(area.x, area.width, cellSize);
        m_rows = slicedAxis(area.y, area.height, cellSize);
    }
    m_cells = Buckets<std::uint32_t>(m_columns.slices * m_rows.slices, [this](const auto& put) {
        for (std::uint32_t index = 0; index < m_segments.size(); ++index) {
            anyRow(m_segments[index], m_tolerance, [&](std::size_t firstCell, std::size_t lastCell) {
                for (std::size_t cell = firstCell; cell <= lastCell; ++cell)
                    put(cell, index);
                return false;
            });
        }
    });
}

std::vector<Segment> SegmentGrid::segmentsNear(const Rect& area) const
{
    const Rect searched = area.grown(m_tolerance);
    const std::size_t left = m_columns.sliceOf(searched.x);
    const std::size_t right = m_columns.sliceOf(searched.right());
    const std::size_t lastRow = m_rows.sliceOf(searched.bottom());
    std::vector<std::uint32_t> indices;
    for (std::size_t row = m_rows.sliceOf(searched.y); row <= lastRow; ++row) {
        const auto run = m_cells.between(row * m_columns.slices + left, row * m_columns.slices + right);
        indices.insert(indices.end(), run.begin(), run.end());
    }
    std::erase_if(indices, [&](std::uint32_t index) {
        return !searched.intersects(Rect::spanning(m_segments[index].from, m_segments[index].to));
    });
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());

    std::vector<Segment> found;
    found.reserve(indices.size());
    for (const std::uint32_t index : indices)
        found.push_back(m_segments[index]);
    return found;
}

} // namespace patrol
