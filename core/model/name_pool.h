#pragma once

#include "core/model/level.h"

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace patrol {

/// The names in use in one name space. It hands out new ones without scanning the level again.
class NamePool {
public:
    NamePool() = default;

    template <typename Named>
    explicit NamePool(const std::vector<Named>& list)
    {
        for (const Named& item : list)
            m_taken.insert(item.name);
    }

    /// With those that are kept: the player's, and the built-in behaviours'.
    static NamePool of(const Level& level, NameSpace names);
    /// What steering can aim at: guards, vehicles and the player.
    static NamePool ofAgents(const Level& level);

    bool contains(std::string_view name) const { return m_taken.contains(name); }

    /// The first of `stem`1, `stem`2, ... that is free.
    std::string takeNumbered(const std::string& stem);
    /// `wanted` if it is free, else the same with a free number at its end.
    std::string take(const std::string& wanted);

private:
    std::set<std::string, std::less<>> m_taken;
    std::map<std::string, std::size_t> m_lastNumber;
};

} // namespace patrol
