#pragma once

#include "core/analysis/exposure/cell_grid.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace patrol {

/// Columns or rows from `first` to `last`, both included.
struct CellSpan {
    int first = 0;
    int last = -1;

    /// The whole numbers from `low` to `high` that are at least 0 and below `count`.
    static CellSpan between(double low, double high, int count)
    {
        low = std::max(low, 0.0);
        high = std::min(high, count - 1.0);
        if (!(low <= high))
            return {};
        const int whole = static_cast<int>(low);
        return {whole + (whole < low ? 1 : 0), static_cast<int>(high)};
    }

    bool empty() const { return first > last; }
    int size() const { return std::max(0, last - first + 1); }
    bool holds(int index) const { return first <= index && index <= last; }
    CellSpan united(CellSpan other) const
    {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return {std::min(first, other.first), std::max(last, other.last)};
    }
};

struct CellBox {
    CellSpan columns;
    CellSpan rows;

    CellBox united(const CellBox& other) const { return {columns.united(other.columns), rows.united(other.rows)}; }
};

/// One bit for each cell of a grid, so that a stretch of a row changes in one operation. It remembers a box round the
/// bits that were set, so that clearing and comparing cost in step with that and not with the grid.
class CellBits {
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    explicit CellBits(const CellGrid& grid)
        : m_grid(grid), m_wordsPerRow(grid.columns / wordBits + 2),
          m_words(static_cast<std::size_t>(m_wordsPerRow) * static_cast<std::size_t>(grid.rows))
    {
    }

    std::size_t footprint() const { return m_words.size() * sizeof(Word); }

    const CellBox& box() const { return m_box; }
    /// Call it before changing any bit in the box.
    void include(const CellBox& box)
    {
        if (!box.rows.empty() && !box.columns.empty())
            m_box = m_box.united(box);
    }

    Word& word(int row, int index) { return m_words[static_cast<std::size_t>(row * m_wordsPerRow + index)]; }
    Word word(int row, int index) const { return m_words[static_cast<std::size_t>(row * m_wordsPerRow + index)]; }
    static Word bitOf(int column) { return Word{1} << (column % wordBits); }

    void set(int column, int row) { word(row, column / wordBits) |= bitOf(column); }

    // A strip is a word's worth of a row, from any column. Its bits past the grid's last column must be clear.
    Word strip(int column, int row) const
    {
        const int shift = column % wordBits;
        return word(row, column / wordBits) >> shift | word(row, column / wordBits + 1) << 1U << (wordBits - 1 - shift);
    }
    void setStrip(int column, int row, Word bits)
    {
        const auto first = static_cast<unsigned>(column);
        Word* words = &word(row, static_cast<int>(first / wordBits));
        words[0] |= bits << first % wordBits;
        words[1] |= bits >> 1U >> (wordBits - 1 - first % wordBits);
    }

    /// Calls `visit(column)` for each bit of a word that starts at `first`.
    template <typename Visitor>
    static void forEachBit(int first, Word bits, const Visitor& visit)
    {
        for (; bits != 0; bits &= bits - 1)
            visit(first + std::countr_zero(bits));
    }

    void clear()
    {
        forEachWordIn(m_box, [this](int row, int index) { word(row, index) = 0; });
        m_box = {};
    }

    /// Sets the bits of `other` for which `mask(row, index)` has them too.
    template <typename Mask>
    void add(const CellBits& other, const Mask& mask)
    {
        include(other.m_box);
        forEachWordIn(other.m_box,
                      [&](int row, int index) { word(row, index) |= other.word(row, index) & mask(row, index); });
    }

    template <typename Visitor>
    void forEachSet(const Visitor& visit) const
    {
        forEachWordIn(m_box, [&](int row, int index) {
            forEachBit(index * wordBits, word(row, index), [&](int column) { visit(m_grid.index(column, row)); });
        });
    }

    /// Adds the cells at which the two differ to the list.
    void listDifferences(const CellBits& other, std::vector<CellIndex>& cells) const
    {
        const CellBox box = m_box.united(other.m_box);
        for (int index = box.columns.first / wordBits; index <= box.columns.last / wordBits; ++index) {
            for (int top = box.rows.first; top <= box.rows.last; top += wordBits) {
                // Which rows differ is hard to predict, so they are found first, without branching.
                Word rows = 0;
                for (int row = std::min(top + wordBits - 1, box.rows.last); row >= top; --row)
                    rows = rows << 1U | Word{word(row, index) != other.word(row, index)};
                forEachBit(top, rows, [&](int row) {
                    forEachBit(index * wordBits, word(row, index) ^ other.word(row, index),
                               [&](int column) { cells.push_back(m_grid.index(column, row)); });
                });
            }
        }
    }

private:
    template <typename Visitor>
    static void forEachWordIn(const CellBox& box, const Visitor& visit)
    {
        for (int index = box.columns.first / wordBits; index <= box.columns.last / wordBits; ++index) {
            for (int row = box.rows.first; row <= box.rows.last; ++row)
                visit(row, index);
        }
    }

    CellGrid m_grid;
    int m_wordsPerRow;
    std::vector<Word> m_words;
    CellBox m_box;
};

} // namespace patrol
