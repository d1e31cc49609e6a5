#include "core/model/level.h"

#include <algorithm>

namespace patrol {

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
