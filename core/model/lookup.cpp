#include "core/model/lookup.h"

#include "core/model/built_in_behaviours.h"

namespace patrol {

const Entity* findEntity(const Level& level, EntityId id)
{
    const Entity* found = nullptr;
    forEachEntity(level, [&](const Entity& entity) {
        if (entity.id == id)
            found = &entity;
    });
    return found;
}

NameSpace nameSpaceOf(const Level& level, EntityId id)
{
    NameSpace names = NameSpace::None;
    forEachEntity(level, [&]<typename T>(const T& entity) {
        if (entity.id == id)
            names = kindOf<T>().names;
    });
    return names;
}

const Behaviour* findBehaviour(const Level& level, std::string_view name)
{
    const Behaviour* own = findByName(level.behaviours, name);
    return own ? own : findBuiltInBehaviour(name);
}

} // namespace patrol
