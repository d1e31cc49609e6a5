#include "core/model/level.h"

#include <algorithm>

namespace patrol {

namespace {

constexpr std::size_t sizeOfListedKinds()
{
    std::size_t size = 0;
    forEachKind([&]<typename Store>(const EntityKind<Store>&) { size += sizeof(Store); });
    return size;
}

static_assert(sizeof(Level) == sizeof(LevelSettings) + sizeOfListedKinds(),
              "Each member of Level needs a row in entityKinds.");

} // namespace

EntityId assignIds(Level& level, EntityId lastUsed)
{
    forEachEntity(level, [&](const Entity& entity) { lastUsed = std::max(lastUsed, entity.id); });
    forEachEntity(level, [&](Entity& entity) {
        if (entity.id == noEntity)
            entity.id = ++lastUsed;
    });
    return lastUsed;
}

} // namespace patrol
