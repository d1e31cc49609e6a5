#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace patrol {

/// A search's states, the least estimate first. No estimate may be much below the last one taken. Later ones wait in
/// buckets, so that the heap stays small.
class OpenList {
public:
    static constexpr unsigned stateBits = 23;

    /// Estimates are ticks, and most are below `horizon`.
    explicit OpenList(double horizon) : m_bucketsPerTick(bucketCount / (horizon + 1)), m_newest(bucketCount + 1, none)
    {
    }

    void push(double estimate, std::uint32_t state)
    {
        // One comparison orders by the estimate, and then by the state.
        const std::uint64_t key =
            static_cast<std::uint64_t>(std::min(estimate * unitsPerTick, 0x1p40)) << stateBits | state;
        const auto bucket = static_cast<std::size_t>(std::min<double>(estimate * m_bucketsPerTick, bucketCount));
        if (bucket < m_nextBucket) {
            m_heap.push_back(key);
            std::ranges::push_heap(m_heap, std::greater{});
        } else {
            m_waiting.push_back({key, m_newest[bucket]});
            m_newest[bucket] = m_waiting.size() - 1;
        }
    }

    /// False if there is none left.
    bool pop(std::uint32_t& state)
    {
        for (; m_heap.empty(); ++m_nextBucket) {
            if (m_nextBucket > bucketCount)
                return false;
            for (std::size_t entry = m_newest[m_nextBucket]; entry != none; entry = m_waiting[entry].earlier)
                m_heap.push_back(m_waiting[entry].key);
            std::ranges::make_heap(m_heap, std::greater{});
        }
        std::ranges::pop_heap(m_heap, std::greater{});
        state = static_cast<std::uint32_t>(m_heap.back() & ((1U << stateBits) - 1));
        m_heap.pop_back();
        return true;
    }

private:
    static constexpr std::size_t bucketCount = 16'384;
    static constexpr std::size_t none = SIZE_MAX;
    static constexpr double unitsPerTick = 4096;

    struct Waiting {
        std::uint64_t key = 0;
        std::size_t earlier = none; ///< In the same bucket.
    };

    double m_bucketsPerTick;
    std::size_t m_nextBucket = 0;
    std::vector<std::size_t> m_newest;
    std::vector<Waiting> m_waiting;
    std::vector<std::uint64_t> m_heap;
};

} // namespace patrol
