#pragma once

#include "core/analysis/exposure/cell_grid.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace patrol {

/// A set of a grid's cells that can be moved as a whole, 64 cells at a time. It stores only the stretch of the grid
/// that it has needed, so a guard's cone is small on any map.
class CellSet {
public:
    bool contains(CellIndex cell) const { return (word(cell / wordBits) >> (cell % wordBits) & 1U) != 0; }
    void insert(CellIndex cell);

    CellSet& operator|=(const CellSet& other);
    CellSet& operator-=(const CellSet& other);
    /// Adds those of `cells` that are also in `allowed`, each moved on by `offset`. None may leave the grid.
    void addMoved(const CellSet& cells, const CellSet& allowed, int offset);
    void clear() { m_words.clear(); }

    bool empty() const
    {
        return std::ranges::all_of(m_words, [](Word bits) { return bits == 0; });
    }
    bool meets(const CellSet& other) const;
    std::size_t bytes() const { return m_words.capacity() * sizeof(Word); }

    template <typename Visitor>
    void forEach(const Visitor& visit) const
    {
        for (std::size_t index = 0; index < m_words.size(); ++index) {
            for (Word bits = m_words[index]; bits != 0; bits &= bits - 1)
                visit(
                    static_cast<CellIndex>((m_first + static_cast<Place>(index)) * wordBits + std::countr_zero(bits)));
        }
    }

private:
    using Word = std::uint64_t;
    using Place = std::ptrdiff_t; ///< Of a word in the whole grid.
    static constexpr Place wordBits = 64;

    Place end() const { return m_first + std::ssize(m_words); }
    const Word* at(Place place) const { return m_words.data() + (place - m_first); }
    Word* at(Place place) { return m_words.data() + (place - m_first); }
    Word word(Place place) const { return place >= m_first && place < end() ? *at(place) : 0; }
    void cover(Place first, Place last);

    Place m_first = 0;
    std::vector<Word> m_words;
};

} // namespace patrol
