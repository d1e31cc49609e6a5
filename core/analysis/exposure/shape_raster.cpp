#include "core/analysis/exposure/shape_raster.h"

#include "core/terrain/wall_index.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace patrol {

namespace {

using Word = CellBits::Word;

/// In cells. It keeps a sample that is exactly on a circle inside it.
constexpr double rimRounding = 1e-9;

constexpr int wordBits = CellBits::wordBits;

/// The bits below each number.
constexpr std::array<Word, wordBits + 1> lowBits = [] {
    std::array<Word, wordBits + 1> masks{};
    for (std::size_t count = 1; count < masks.size(); ++count)
        masks[count] = masks[count - 1] << 1U | 1U;
    return masks;
}();

/// The bits of a strip whose columns are below `x`, which counts from the strip's start.
inline Word bitsBefore(double x)
{
    const int fromEnd = static_cast<int>(std::min(std::max(wordBits - x, 0.0), double{wordBits}));
    return lowBits[static_cast<std::size_t>(wordBits - fromEnd)];
}

inline Word bitsBetween(double low, double high)
{
    return bitsBefore(high) & ~bitsBefore(low);
}

inline Word bitsInDisc(Vec2 centre, double radius, int row)
{
    const double half = std::sqrt(std::max(0.0, radius * radius - (row - centre.y) * (row - centre.y)));
    return bitsBetween(centre.x - half, centre.x + half);
}

/// From the nearest point of the spine, and from both ends of the part that is within `radius`.
bool isWalledOff(Vec2 sample, const Segment& spine, double radius, const WallIndex& walls)
{
    if (!walls.separates(closestPoint(spine, sample), sample))
        return false;
    const auto part = partInRange(spine, {.eye = sample, .range = radius});
    return !part || (walls.separates(part->from, sample) && walls.separates(part->to, sample));
}

/// One side of a capsule: an arc round its upper end, a straight part, and an arc round its lower end.
class CapsuleSide {
public:
    /// `side` is -1 for the left and 1 for the right.
    CapsuleSide(Vec2 upper, Vec2 lower, double radius, double side)
        : m_upper(upper), m_lower(lower), m_radiusSquared(radius * radius), m_side(side)
    {
        const Vec2 outward = perpendicular(normalised(lower - upper)) * (-side * radius);
        m_from = upper + outward;
        m_untilY = lower.y + outward.y;
        m_slope = lower.y > upper.y ? (lower.x - upper.x) / (lower.y - upper.y) : 0;
    }

    double at(double y) const
    {
        if (m_from.y < y && y < m_untilY)
            return m_from.x + (y - m_from.y) * m_slope;
        const Vec2 end = y <= m_from.y ? m_upper : m_lower;
        return end.x + m_side * std::sqrt(std::max(0.0, m_radiusSquared - (y - end.y) * (y - end.y)));
    }

private:
    Vec2 m_upper;
    Vec2 m_lower;
    double m_radiusSquared;
    double m_side;
    Vec2 m_from;
    double m_untilY;
    double m_slope;
};

} // namespace

LeakGuard::LeakGuard(const CellGrid& grid, const WallIndex& movementWalls, double playerRadius, double reach)
    : walls(movementWalls), atRisk(grid), bytes(grid.size() / 8)
{
    const auto hasFloorBehind = [&](const Segment& edge, Vec2 sample) {
        const Vec2 beyond = sample + normalised(closestPoint(edge, sample) - sample) * reach;
        const Vec2 halfway = lerp(closestPoint(edge, sample), beyond, 0.5);
        return !walls.contains(beyond) || !walls.contains(halfway);
    };
    const ShapeRaster raster(grid);
    CellBits beside(grid);
    for (const Segment& edge : walls.edgesNear(grid.area().grown(reach))) {
        beside.clear();
        raster.fillCapsule(edge, reach, nullptr, beside);
        beside.forEachSet([&](CellIndex cell) {
            if (distanceSquared(edge, grid.place(cell)) >= 0.99 * playerRadius * playerRadius &&
                hasFloorBehind(edge, grid.place(cell)) && walls.fits(grid.place(cell), playerRadius))
                atRisk.set(grid.columnOf(cell), grid.rowOf(cell));
        });
    }
}

CellBox ShapeRaster::boxAround(const Rect& area, double radius) const
{
    const Rect grown = area.grown(radius + rimRounding * m_grid.cell);
    const Vec2 low = inCells(grown.least());
    const Vec2 high = inCells(grown.greatest());
    return {CellSpan::between(low.x, high.x, m_grid.columns), CellSpan::between(low.y, high.y, m_grid.rows)};
}

void ShapeRaster::fillPolygon(std::span<const OutlineCorner> outline, Vec2 centre, double range, CellBits& bits)
{
    Vec2 low = centre;
    Vec2 high = centre;
    for (const OutlineCorner& corner : outline) {
        low = {std::min(low.x, corner.at.x), std::min(low.y, corner.at.y)};
        high = {std::max(high.x, corner.at.x), std::max(high.y, corner.at.y)};
    }
    const Rect inRange = Rect::spanning(centre, centre).grown(range);
    const CellBox box = boxAround(Rect::spanning(inRange.clamped(low), inRange.clamped(high)), 0);
    if (box.columns.empty() || box.rows.empty())
        return;
    bits.include(box);

    const double radius = range / m_grid.cell + rimRounding;
    for (int column = box.columns.first; column <= box.columns.last; column += wordBits) {
        const auto inStrip = [&](Vec2 place) { return inCells(place) - Vec2{static_cast<double>(column), 0}; };
        Vec2 from = inStrip(outline.back().at);
        for (const OutlineCorner& corner : outline) {
            const Vec2 to = inStrip(corner.at);
            flipRightOf(from, to, box.rows);
            from = to;
        }

        const Vec2 middle = inStrip(centre);
        const Word inBox = bitsBefore(box.columns.last + 1 - column);
        for (int row = box.rows.first; row <= box.rows.last; ++row) {
            if (const Word inside = std::exchange(m_strip[static_cast<std::size_t>(row)], 0) & inBox)
                bits.setStrip(column, row, inside & bitsInDisc(middle, radius, row));
        }
    }
}

/// A sample is inside the polygon if an odd number of sides pass to its left.
void ShapeRaster::flipRightOf(Vec2 from, Vec2 to, CellSpan rows)
{
    if (from.y > to.y)
        std::swap(from, to);
    // A corner exactly on a row belongs to the side below it only.
    rows = CellSpan::between(std::max<double>(from.y, rows.first), to.y, rows.last + 1);
    if (rows.last == to.y)
        --rows.last;
    if (rows.empty() || std::min(from.x, to.x) > wordBits)
        return;
    const double slope = (to.x - from.x) / (to.y - from.y);
    Word* const strip = m_strip.data();
    for (int row = rows.first; row <= rows.last; ++row)
        strip[row] ^= ~bitsBefore(from.x + (row - from.y) * slope);
}

void ShapeRaster::fillCapsule(const Segment& spine, double radius, const LeakGuard* guard, CellBits& bits,
                              const ViewCone* view) const
{
    const CellBox box = boxAround(Rect::spanning(spine.from, spine.to), radius);
    if (box.columns.empty() || box.rows.empty())
        return;
    bits.include(box);

    const auto [upper, lower] = spine.from.y <= spine.to.y ? spine : Segment{spine.to, spine.from};
    const double cells = radius / m_grid.cell + rimRounding;
    const bool mayLeaveRange =
        view && std::max(distance(view->eye, upper), distance(view->eye, lower)) + radius > view->range;
    const CapsuleSide left(inCells(upper), inCells(lower), cells, -1);
    const CapsuleSide right(inCells(upper), inCells(lower), cells, 1);
    for (int column = box.columns.first; column <= box.columns.last; column += wordBits) {
        const Word inBox = bitsBefore(box.columns.last + 1 - column);
        for (int row = box.rows.first; row <= box.rows.last; ++row) {
            Word inside = inBox & bitsBetween(left.at(row) - column, right.at(row) - column);
            if (mayLeaveRange)
                inside &= bitsInDisc(inCells(view->eye) - Vec2{static_cast<double>(column), 0},
                                     view->range / m_grid.cell + rimRounding, row);
            const Word doubtful = guard ? inside & guard->atRisk.strip(column, row) & ~bits.strip(column, row) : 0;
            CellBits::forEachBit(0, doubtful, [&](int bit) {
                const Vec2 sample = m_grid.place(column + bit, row);
                if (isWalledOff(sample, spine, radius, guard->walls))
                    inside &= ~CellBits::bitOf(bit);
            });
            bits.setStrip(column, row, inside);
        }
    }
}

} // namespace patrol
