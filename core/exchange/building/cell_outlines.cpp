#include "core/exchange/building/cell_outlines.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace patrol {

namespace {

/// A whole maze as one polygon would be slow to test, to draw and to edit.
constexpr int mostCornersOfPiece = 512;

/// Grows pieces row by row. A run joins a piece above only where it meets it once, and joins two pieces only if they
/// meet nowhere else. So each piece is a tree of runs, which cannot enclose anything.
class PieceGrower {
public:
    explicit PieceGrower(std::span<const CellRun> runs)
        : m_runs(runs), m_parents(runs.size()), m_corners(runs.size(), 4), m_neighbours(runs.size())
    {
        std::iota(m_parents.begin(), m_parents.end(), std::size_t{0});
        std::size_t first = 0;
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const CellRun& run = runs[index];
            while (std::pair(runs[first].y, runs[first].end) < std::pair(run.y - 1, run.first))
                ++first;
            std::size_t end = first;
            while (runs[end].y == run.y - 1 && runs[end].first <= run.end)
                ++end;
            attach(index, first, end);
        }
    }

    std::size_t pieceOf(std::size_t run)
    {
        while (m_parents[run] != run)
            run = m_parents[run] = m_parents[m_parents[run]];
        return run;
    }

private:
    /// The runs from `first` to `end` are those of the row above that touch this one, if only at a corner.
    void attach(std::size_t index, std::size_t first, std::size_t end)
    {
        m_touched.clear();
        for (std::size_t above = first; above < end; ++above)
            m_touched.push_back(pieceOf(above));
        std::ranges::sort(m_touched);

        const CellRun& run = m_runs[index];
        for (std::size_t above = first; above < end; ++above) {
            const CellRun& other = m_runs[above];
            const std::size_t own = pieceOf(index);
            const std::size_t piece = pieceOf(above);
            const int corners =
                m_corners[own] + m_corners[piece] - (other.first == run.first ? 2 : 0) - (other.end == run.end ? 2 : 0);
            const bool sharesEdge = other.first < run.end && run.first < other.end;
            if (sharesEdge && corners <= mostCornersOfPiece && std::ranges::equal_range(m_touched, piece).size() == 1 &&
                !m_neighbours[piece].contains(own)) {
                m_corners[join(own, piece)] = corners;
            } else {
                m_neighbours[own].insert(piece);
                m_neighbours[piece].insert(own);
            }
        }
    }

    std::size_t join(std::size_t lesser, std::size_t greater)
    {
        if (m_neighbours[lesser].size() > m_neighbours[greater].size())
            std::swap(lesser, greater);
        m_parents[lesser] = greater;
        for (const std::size_t neighbour : std::exchange(m_neighbours[lesser], {})) {
            m_neighbours[neighbour].erase(lesser);
            m_neighbours[neighbour].insert(greater);
            m_neighbours[greater].insert(neighbour);
        }
        return greater;
    }

    std::span<const CellRun> m_runs;
    std::vector<std::size_t> m_parents;
    std::vector<int> m_corners;
    std::vector<std::set<std::size_t>> m_neighbours; ///< The other pieces that a piece touches.
    std::vector<std::size_t> m_touched;
};

using CellCorner = std::pair<int, int>; ///< y, then x.

/// `corners` are those of all the piece's runs. One that two runs share lies on a straight side, and the rest pair
/// off along each row and each column into the polygon's sides.
std::vector<Vec2> outlineThrough(std::vector<CellCorner>& corners)
{
    std::ranges::sort(corners);
    std::vector<CellCorner> turns;
    for (const CellCorner& corner : corners) {
        if (!turns.empty() && turns.back() == corner)
            turns.pop_back();
        else
            turns.push_back(corner);
    }

    std::vector<std::size_t> byColumn(turns.size());
    std::iota(byColumn.begin(), byColumn.end(), std::size_t{0});
    std::ranges::sort(byColumn, {}, [&](std::size_t turn) { return std::pair(turns[turn].second, turn); });
    std::vector<std::size_t> alongColumn(turns.size());
    for (std::size_t i = 0; i < turns.size(); ++i)
        alongColumn[byColumn[i]] = byColumn[i ^ 1U];

    std::vector<Vec2> outline;
    for (std::size_t turn = 0; outline.size() < turns.size();
         turn = outline.size() % 2 == 1 ? turn ^ 1U : alongColumn[turn])
        outline.push_back({static_cast<double>(turns[turn].second), static_cast<double>(turns[turn].first)});
    return outline;
}

} // namespace

std::vector<std::vector<Vec2>> outlinesOfCells(std::span<const CellRun> runs)
{
    PieceGrower grower(runs);
    std::vector<std::vector<CellCorner>> corners;
    std::vector<std::size_t> numbers(runs.size()); // From 1, in the order of the pieces' first cells.
    for (std::size_t index = 0; index < runs.size(); ++index) {
        std::size_t& number = numbers[grower.pieceOf(index)];
        if (number == 0) {
            corners.emplace_back();
            number = corners.size();
        }
        const auto [y, first, end] = runs[index];
        corners[number - 1].insert(corners[number - 1].end(), {{y, first}, {y, end}, {y + 1, first}, {y + 1, end}});
    }

    std::vector<std::vector<Vec2>> outlines;
    outlines.reserve(corners.size());
    for (std::vector<CellCorner>& ofPiece : corners)
        outlines.push_back(outlineThrough(ofPiece));
    return outlines;
}

} // namespace patrol
