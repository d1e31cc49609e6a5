#pragma once

#include "core/navigation/mesh/exact_point.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace patrol {

/// A search's open list. It is only nearly in order: what is about as good as the last item goes round the heap.
class SearchQueue {
public:
    struct Item {
        double estimate = 0;
        MeshIndex source = noIndex;
        MeshIndex beam = noIndex; ///< None when it is the source's own turn.

        /// Ties are broken, so that every standard library's heap gives the same path.
        bool operator>(const Item& other) const
        {
            return estimate != other.estimate ? estimate > other.estimate
                                              : std::pair{beam, source} < std::pair{other.beam, other.source};
        }
    };

    /// A tolerance is a share of the detour that is known so far. With none, the order is strict.
    void clear(double tolerance)
    {
        m_tolerance = tolerance;
        m_heap.clear();
        m_soon.clear();
        m_soonBelow = 0;
        m_firstEstimate = HUGE_VAL;
    }

    /// False only if no item is below the limit.
    bool mayHoldBelow(double limit) const
    {
        return !m_soon.empty() || (!m_heap.empty() && m_heap.front().estimate < limit);
    }

    void push(const Item& item)
    {
        if (item.estimate < m_soonBelow)
            return m_soon.push_back(item);
        m_heap.push_back(item);
        std::ranges::push_heap(m_heap, std::greater<>{});
    }

    Item pop()
    {
        std::vector<Item>& list = m_soon.empty() ? m_heap : m_soon;
        if (m_soon.empty()) {
            const double least = m_heap.front().estimate;
            m_firstEstimate = std::min(m_firstEstimate, least);
            m_soonBelow = m_tolerance > 0 ? least + (least - m_firstEstimate) * m_tolerance : 0;
            std::ranges::pop_heap(m_heap, std::greater<>{});
        }
        const Item item = list.back();
        list.pop_back();
        return item;
    }

private:
    std::vector<Item> m_heap;
    std::vector<Item> m_soon;
    double m_tolerance = 0;
    double m_soonBelow = 0;
    double m_firstEstimate = HUGE_VAL;
};

} // namespace patrol
