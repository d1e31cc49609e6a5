#pragma once

#include <any>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace patrol {

class Terrain;

/// What analyses have worked out, kept for the next question. It changes how soon an answer comes, and never the
/// answer. Copies share their contents, and any thread may use one. The least recently used values are dropped.
///
/// A key holds all that its value depends on, and has `==` and `hash()`. A value has `footprint()`, in bytes.
class AnalysisCache {
public:
    AnalysisCache();

    template <typename Value, typename Key>
    std::shared_ptr<const Value> find(const Key& key) const
    {
        return std::static_pointer_cast<const Value>(findErased(key.hash(), equalTo<Value>(key)));
    }

    /// In place of any other value with that key.
    template <typename Value, typename Key>
    std::shared_ptr<const Value> keep(const Key& key, Value value) const
    {
        auto kept = std::make_shared<const Value>(std::move(value));
        keepErased(key.hash(), equalTo<Value>(key), Tagged<Value, Key>{key}, kept, kept->footprint());
        return kept;
    }

    /// The kept value, or else what `make` returns, which is then kept.
    template <typename Key, typename Make>
    auto obtain(const Key& key, const Make& make) const
    {
        auto found = find<decltype(make())>(key);
        return found ? found : keep(key, make());
    }

    /// Held while making a costly value, so that another thread that wants the same one waits for it rather than
    /// making it too. A thread must hold only one at a time.
    std::unique_lock<std::mutex> lockForMaking(std::size_t hash) const;

private:
    template <typename Value, typename Key>
    struct Tagged {
        Key key;
    };
    using KeyTest = std::function<bool(const std::any&)>;

    template <typename Value, typename Key>
    static KeyTest equalTo(const Key& key)
    {
        return [&key](const std::any& other) {
            const auto* tagged = std::any_cast<Tagged<Value, Key>>(&other);
            return tagged && tagged->key == key;
        };
    }

    std::shared_ptr<const void> findErased(std::size_t hash, const KeyTest& matches) const;
    void keepErased(std::size_t hash, const KeyTest& matches, std::any key, std::shared_ptr<const void> value,
                    std::size_t bytes) const;

    struct Store;
    std::shared_ptr<Store> m_store;
};

/// Stands for a terrain in a key, without keeping it alive.
class TerrainKey {
public:
    explicit TerrainKey(const std::shared_ptr<const Terrain>& terrain) : m_terrain(terrain), m_address(terrain.get()) {}

    std::size_t hash() const { return std::hash<const Terrain*>()(m_address); }
    bool operator==(const TerrainKey& other) const
    {
        return !m_terrain.owner_before(other.m_terrain) && !other.m_terrain.owner_before(m_terrain);
    }

private:
    std::weak_ptr<const Terrain> m_terrain;
    const Terrain* m_address;
};

/// For a value's footprint().
template <typename... Vectors>
std::size_t bytesIn(const Vectors&... vectors)
{
    return (... + (vectors.capacity() * sizeof(typename Vectors::value_type)));
}

} // namespace patrol
