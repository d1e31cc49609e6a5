#include "core/analysis/analysis_cache.h"

#include <algorithm>
#include <array>
#include <list>
#include <unordered_map>

namespace patrol {

struct AnalysisCache::Store {
    static constexpr std::size_t mostBytes = std::size_t{256} * 1024 * 1024;
    /// Stands for an entry's key and bookkeeping, so that tiny values cannot pile up without limit.
    static constexpr std::size_t bytesPerEntry = 2048;

    struct Entry {
        std::size_t hash = 0;
        std::any key;
        std::shared_ptr<const void> value;
        std::size_t bytes = 0;
    };
    using Index = std::unordered_multimap<std::size_t, std::list<Entry>::iterator>;

    Index::iterator lookUp(std::size_t hash, const KeyTest& matches)
    {
        const auto [first, end] = index.equal_range(hash);
        const auto found = std::find_if(first, end, [&](const auto& slot) { return matches(slot.second->key); });
        return found == end ? index.end() : found;
    }

    void erase(Index::iterator slot)
    {
        bytes -= slot->second->bytes;
        entries.erase(slot->second);
        index.erase(slot);
    }

    void eraseOldest()
    {
        const Entry& oldest = entries.back();
        erase(lookUp(oldest.hash, [&](const std::any& key) { return &key == &oldest.key; }));
    }

    std::array<std::mutex, 61> makers;
    std::mutex mutex;
    std::list<Entry> entries; ///< The most recently used first.
    Index index;
    std::size_t bytes = 0;
};

AnalysisCache::AnalysisCache() : m_store(std::make_shared<Store>()) {}

std::unique_lock<std::mutex> AnalysisCache::lockForMaking(std::size_t hash) const
{
    return std::unique_lock(m_store->makers[hash % m_store->makers.size()]);
}

std::shared_ptr<const void> AnalysisCache::findErased(std::size_t hash, const KeyTest& matches) const
{
    Store& store = *m_store;
    const std::scoped_lock lock(store.mutex);
    const auto slot = store.lookUp(hash, matches);
    if (slot == store.index.end())
        return nullptr;
    store.entries.splice(store.entries.begin(), store.entries, slot->second);
    return slot->second->value;
}

void AnalysisCache::keepErased(std::size_t hash, const KeyTest& matches, std::any key,
                               std::shared_ptr<const void> value, std::size_t bytes) const
{
    Store& store = *m_store;
    const std::scoped_lock lock(store.mutex);
    if (const auto slot = store.lookUp(hash, matches); slot != store.index.end())
        store.erase(slot);
    store.entries.push_front({hash, std::move(key), std::move(value), bytes + Store::bytesPerEntry});
    store.index.emplace(hash, store.entries.begin());
    store.bytes += store.entries.front().bytes;
    while (store.bytes > Store::mostBytes)
        store.eraseOldest();
}

} // namespace patrol
