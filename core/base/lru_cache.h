#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace patrol {

/// Keeps the few values that were last asked for. Thread-safe.
template <typename Key, typename Value>
class LruCache {
public:
    explicit LruCache(std::size_t capacity) : m_capacity(capacity) {}

    /// `make` returns a shared pointer to the key's value. It is called only if that is not kept.
    template <typename Make>
    std::shared_ptr<const Value> get(const Key& key, const Make& make) const
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_entries, key, &Entry::first);
        if (found != m_entries.end()) {
            std::rotate(found, found + 1, m_entries.end());
        } else {
            if (m_entries.size() >= m_capacity)
                m_entries.erase(m_entries.begin());
            m_entries.emplace_back(key, make());
        }
        return m_entries.back().second;
    }

private:
    using Entry = std::pair<Key, std::shared_ptr<const Value>>;

    std::size_t m_capacity;
    mutable std::mutex m_mutex;
    mutable std::vector<Entry> m_entries; ///< The latest last.
};

} // namespace patrol
