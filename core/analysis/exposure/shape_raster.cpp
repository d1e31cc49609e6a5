#include "core/analysis/exposure/shape_raster.h"

#include "core/geometry/angle.h"
#include "core/terrain/wall_index.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace patrol {

namespace {

using Word = CellBits::Word;

/// In cells. It keeps a sample that is exactly on a circle inside it.
constexpr double rimRounding = 1e-9;

/// Each bit becomes the parity of the bits up to it.
Word runningParity(Word bits)
{
    bits ^= bits << 1U;
    bits ^= bits << 2U;
    bits ^= bits << 4U;
    bits ^= bits << 8U;
    bits ^= bits << 16U;
    return bits ^ bits << 32U;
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

LeakGuard::LeakGuard(const CellGrid& grid, const WallIndex& movementWalls, double reach)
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
            if (hasFloorBehind(edge, grid.place(cell)) && !walls.contains(grid.place(cell)))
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

    Vec2 from = inCells(outline.back().at);
    for (const OutlineCorner& corner : outline) {
        const Vec2 to = inCells(corner.at);
        markCrossings(from, to, box);
        from = to;
    }

    const Vec2 middle = inCells(centre);
    const double radius = range / m_grid.cell + rimRounding;
    const int firstWord = box.columns.first / CellBits::wordBits;
    const int lastWord = (box.columns.last + 1) / CellBits::wordBits;
    for (int row = box.rows.first; row <= box.rows.last; ++row) {
        Word carry = 0;
        for (int index = firstWord; index <= lastWord; ++index) {
            Word& word = m_crossings.word(row, index);
            word = runningParity(word) ^ carry;
            carry = Word{0} - (word >> (CellBits::wordBits - 1U));
        }
        const double half = std::sqrt(std::max(0.0, radius * radius - (row - middle.y) * (row - middle.y)));
        CellBits::forEachWord(
            CellSpan::between(std::max<double>(middle.x - half, box.columns.first), middle.x + half,
                              box.columns.last + 1),
            [&](int index, Word mask) { bits.word(row, index) |= m_crossings.word(row, index) & mask; });
        for (int index = firstWord; index <= lastWord; ++index)
            m_crossings.word(row, index) = 0;
    }
}

/// Flips, in each row that the side crosses, the bit of the first sample to its right.
void ShapeRaster::markCrossings(Vec2 from, Vec2 to, const CellBox& box)
{
    if (from.y > to.y)
        std::swap(from, to);
    // A corner exactly on a row belongs to the side below it only.
    CellSpan rows = CellSpan::between(std::max<double>(from.y, box.rows.first), to.y, box.rows.last + 1);
    if (rows.last == to.y)
        --rows.last;
    if (rows.empty())
        return;
    const double slope = (to.x - from.x) / (to.y - from.y);
    const double leftmost = box.columns.first;
    const double rightmost = box.columns.last + 1;
    for (int row = rows.first; row <= rows.last; ++row) {
        const double x = std::min(std::max(from.x + (row - from.y) * slope, leftmost), rightmost);
        const int whole = static_cast<int>(x);
        const int column = whole + (whole < x ? 1 : 0);
        m_crossings.word(row, column / CellBits::wordBits) ^= CellBits::bitOf(column);
    }
}

void ShapeRaster::fillCapsule(const Segment& spine, double radius, const LeakGuard* guard, CellBits& bits) const
{
    const CellBox box = boxAround(Rect::spanning(spine.from, spine.to), radius);
    if (box.columns.empty())
        return;
    bits.include(box);

    const auto [upper, lower] = spine.from.y <= spine.to.y ? spine : Segment{spine.to, spine.from};
    const double cells = radius / m_grid.cell + rimRounding;
    const CapsuleSide left(inCells(upper), inCells(lower), cells, -1);
    const CapsuleSide right(inCells(upper), inCells(lower), cells, 1);
    for (int row = box.rows.first; row <= box.rows.last; ++row) {
        const CellSpan columns =
            CellSpan::between(std::max<double>(left.at(row), box.columns.first), right.at(row), box.columns.last + 1);
        CellBits::forEachWord(columns, [&](int index, Word mask) {
            Word& word = bits.word(row, index);
            const Word doubtful = guard ? mask & guard->atRisk.word(row, index) & ~word : 0;
            word |= mask & ~doubtful;
            CellBits::forEachBit(index, doubtful, [&](int column) {
                const Vec2 sample = m_grid.place(column, row);
                if (!guard->walls.separates(closestPoint(spine, sample), sample))
                    word |= CellBits::bitOf(column);
            });
        });
    }
}

} // namespace patrol
