#pragma once

#include "core/base/json.h"

#include <cstdint>
#include <string>

namespace patrol {

/// Tells an entity from all others in its level for as long as the level is open. It is not saved.
using EntityId = std::uint32_t;
constexpr EntityId noEntity = 0;

/// What a part of the file carries that means nothing to a run. It is saved as it was read.
struct Extras {
    Json::Object properties; ///< The game's own data.
    Json::Object unknown;    ///< Keys that this version does not know.

    bool operator==(const Extras&) const = default;
};

/// What the things in a level have in common.
struct Entity {
    EntityId id = noEntity;
    std::string name;
    bool hidden = false; ///< From the editor's canvas only: it still takes part in a run.
    bool locked = false; ///< Against the editor's mouse.
    Extras extras;

    bool operator==(const Entity&) const = default;
};

} // namespace patrol
