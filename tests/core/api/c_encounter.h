#pragma once

#include "core/api/patrol/patrol.h"

#include <stdexcept>
#include <string>
#include <string_view>

namespace patrol::test {

/// Fails the test, with the library's message.
inline void mustSucceed(patrol_result result)
{
    if (result != PATROL_OK)
        throw std::runtime_error(patrol_error_message());
}

/// Owns a handle of the C interface, and stands in for it.
class CEncounter {
public:
    explicit CEncounter(std::string_view level, const std::uint64_t* seed = nullptr)
    {
        mustSucceed(patrol_load_text(level.data(), level.size(), seed, &m_handle));
    }
    CEncounter(const CEncounter&) = delete;
    CEncounter& operator=(const CEncounter&) = delete;
    ~CEncounter() { patrol_destroy(m_handle); }

    operator patrol_encounter() const { return m_handle; }

    std::uint64_t hash() const
    {
        std::uint64_t hash = 0;
        mustSucceed(patrol_get_hash(m_handle, &hash));
        return hash;
    }

    patrol_status status() const
    {
        patrol_status status;
        mustSucceed(patrol_get_status(m_handle, &status, sizeof status));
        return status;
    }

    patrol_guard guard(std::int32_t index) const
    {
        patrol_guard guard;
        mustSucceed(patrol_get_guards(m_handle, index, 1, &guard, sizeof guard));
        return guard;
    }

    void step(int ticks = 1) const
    {
        for (int tick = 0; tick < ticks; ++tick)
            mustSucceed(patrol_step(m_handle));
    }

    std::string saved() const { return bytesFrom(patrol_save); }
    std::string replay() const { return bytesFrom(patrol_get_replay); }
    patrol_result restore(std::string_view saved) const { return patrol_restore(m_handle, saved.data(), saved.size()); }

private:
    template <typename Source>
    std::string bytesFrom(Source source) const
    {
        std::size_t length = 0;
        mustSucceed(source(m_handle, nullptr, 0, &length));
        std::string bytes(length, '\0');
        mustSucceed(source(m_handle, bytes.data(), bytes.size(), &length));
        return bytes;
    }

    patrol_encounter m_handle{};
};

} // namespace patrol::test
