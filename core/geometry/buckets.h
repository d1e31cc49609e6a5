#pragma once

#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace patrol {

/// Items sorted into numbered buckets, all in one array, so that neighbouring buckets read as one run.
template <typename Item>
class Buckets {
public:
    Buckets() = default;

    /// `fill(put)` calls `put(bucket, item)` for every item. It is run twice: to count, then to store.
    template <typename Fill>
    Buckets(std::size_t count, const Fill& fill) : m_starts(count + 2)
    {
        fill([this](std::size_t bucket, const Item&) { ++m_starts[bucket + 2]; });
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_items.resize(m_starts.back());
        fill([this](std::size_t bucket, const Item& item) { m_items[m_starts[bucket + 1]++] = item; });
    }

    /// Both buckets are included.
    std::span<const Item> between(std::size_t first, std::size_t last) const
    {
        return {m_items.data() + m_starts[first], m_items.data() + m_starts[last + 1]};
    }

    std::span<const Item> operator[](std::size_t bucket) const { return between(bucket, bucket); }

private:
    std::vector<std::size_t> m_starts;
    std::vector<Item> m_items;
};

} // namespace patrol
