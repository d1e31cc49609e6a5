#pragma once

#include "core/analysis/exposure/cell_grid.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace patrol {

/// Columns from `first` to `last`, both included.
struct ColumnSpan {
    int first = 0;
    int last = -1;

    bool empty() const { return first > last; }
};

/// One bit for each cell of a grid, so that a stretch of a row changes in one operation.
class CellBits {
public:
    explicit CellBits(const CellGrid& grid)
        : m_columns(static_cast<std::size_t>(grid.columns)), m_words(grid.size() / wordBits + 1)
    {
    }

    bool test(CellIndex cell) const { return (m_words[cell / wordBits] >> (cell % wordBits) & 1U) != 0; }
    void clear() { std::ranges::fill(m_words, 0); }

    // The spans must not be empty.
    void set(int row, ColumnSpan span)
    {
        forEachWord(row, span, [this](std::size_t word, Word mask) { m_words[word] |= mask; });
    }
    void reset(int row, ColumnSpan span)
    {
        forEachWord(row, span, [this](std::size_t word, Word mask) { m_words[word] &= ~mask; });
    }
    /// Adds this stretch's bits to `other`, and clears them here.
    void moveTo(CellBits& other, int row, ColumnSpan span)
    {
        forEachWord(row, span, [&](std::size_t word, Word mask) {
            other.m_words[word] |= m_words[word] & mask;
            m_words[word] &= ~mask;
        });
    }

    template <typename Visitor>
    void forEachSet(const Visitor& visit) const
    {
        for (std::size_t word = 0; word < m_words.size(); ++word)
            forEachBit(word, m_words[word], visit);
    }

    template <typename Visitor>
    void forEachDifference(const CellBits& other, const Visitor& visit) const
    {
        for (std::size_t word = 0; word < m_words.size(); ++word)
            forEachBit(word, m_words[word] ^ other.m_words[word], visit);
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t wordBits = 64;

    template <typename Visitor>
    static void forEachBit(std::size_t word, Word bits, const Visitor& visit)
    {
        for (; bits != 0; bits &= bits - 1)
            visit(static_cast<CellIndex>(word * wordBits + static_cast<std::size_t>(std::countr_zero(bits))));
    }

    template <typename Visitor>
    void forEachWord(int row, ColumnSpan span, const Visitor& visit) const
    {
        const std::size_t rowStart = static_cast<std::size_t>(row) * m_columns;
        const std::size_t first = rowStart + static_cast<std::size_t>(span.first);
        const std::size_t last = rowStart + static_cast<std::size_t>(span.last);
        Word mask = ~Word{0} << (first % wordBits);
        for (std::size_t word = first / wordBits; word < last / wordBits; ++word) {
            visit(word, mask);
            mask = ~Word{0};
        }
        visit(last / wordBits, mask & (~Word{0} >> (wordBits - 1 - last % wordBits)));
    }

    std::size_t m_columns;
    std::vector<Word> m_words;
};

} // namespace patrol
