#include "core/model/name_pool.h"

#include "core/model/built_in_behaviours.h"

namespace patrol {

NamePool NamePool::of(const Level& level, NameSpace names)
{
    NamePool pool;
    const auto takeAll = [&](const auto& entities) {
        for (const Entity& entity : entities)
            pool.m_taken.insert(entity.name);
    };
    forEachKind([&](const auto& kind) {
        if (kind.names == names)
            takeAll(kind.in(level));
    });
    if (names == NameSpace::Agents)
        pool.m_taken.emplace(playerName);
    if (names == NameSpace::Behaviours)
        takeAll(builtInBehaviours());
    return pool;
}

NamePool NamePool::ofAgents(const Level& level)
{
    NamePool pool(level.guards);
    for (const Vehicle& vehicle : level.vehicles)
        pool.m_taken.insert(vehicle.name);
    pool.m_taken.emplace(playerName);
    return pool;
}

std::string NamePool::takeNumbered(const std::string& stem)
{
    std::size_t& number = m_lastNumber[stem];
    while (true) {
        std::string name = stem + std::to_string(++number);
        if (m_taken.insert(name).second)
            return name;
    }
}

std::string NamePool::take(const std::string& wanted)
{
    if (m_taken.insert(wanted).second)
        return wanted;
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    // The unnumbered original counts as the first.
    if (stem == wanted)
        m_lastNumber.try_emplace(stem, 1);
    return takeNumbered(stem);
}

} // namespace patrol
