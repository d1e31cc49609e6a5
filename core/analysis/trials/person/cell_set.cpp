#include "core/analysis/trials/person/cell_set.h"

namespace patrol {

void CellSet::cover(Place first, Place last)
{
    if (m_words.empty())
        m_first = first;
    if (first < m_first) {
        m_words.insert(m_words.begin(), static_cast<std::size_t>(m_first - first), 0);
        m_first = first;
    }
    if (last >= end())
        m_words.resize(static_cast<std::size_t>(last + 1 - m_first));
}

void CellSet::insert(CellIndex cell)
{
    const Place place = cell / wordBits;
    cover(place, place);
    *at(place) |= Word{1} << (cell % wordBits);
}

CellSet& CellSet::operator|=(const CellSet& other)
{
    if (other.m_words.empty())
        return *this;
    cover(other.m_first, other.end() - 1);
    Word* target = at(other.m_first);
    for (const Word bits : other.m_words)
        *target++ |= bits;
    return *this;
}

CellSet& CellSet::operator-=(const CellSet& other)
{
    const Place last = std::min(end(), other.end());
    for (Place place = std::max(m_first, other.m_first); place < last; ++place)
        *at(place) &= ~*other.at(place);
    return *this;
}

void CellSet::addMoved(const CellSet& cells, const CellSet& allowed, int offset)
{
    Place first = std::max(cells.m_first, allowed.m_first);
    Place last = std::min(cells.end(), allowed.end()) - 1;
    const auto moving = [&](Place place) { return *cells.at(place) & *allowed.at(place); };
    while (first <= last && moving(first) == 0)
        ++first;
    while (first <= last && moving(last) == 0)
        --last;
    if (first > last)
        return;

    const Place bits = (offset % wordBits + wordBits) % wordBits;
    const Place words = (offset - bits) / wordBits;
    cover(first + words, last + words + 1);
    Word* target = at(first + words);
    const Word* source = cells.at(first);
    const Word* mask = allowed.at(first);
    Word carried = 0;
    for (Place left = last - first + 1; left > 0; --left) {
        const Word moved = *source++ & *mask++;
        *target++ |= moved << bits | carried;
        carried = moved >> 1 >> (wordBits - 1 - bits); // In two steps, since a shift by 64 is undefined.
    }
    *target |= carried;
}

bool CellSet::meets(const CellSet& other) const
{
    const Place last = std::min(end(), other.end());
    for (Place place = std::max(m_first, other.m_first); place < last; ++place) {
        if ((*at(place) & *other.at(place)) != 0)
            return true;
    }
    return false;
}

} // namespace patrol
