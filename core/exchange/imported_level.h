#pragma once

#include "core/base/diagnostic.h"
#include "core/exchange/import_options.h"
#include "core/model/level.h"

#include <cstddef>
#include <vector>

namespace patrol {

/// How many of a map's objects or tiles one label gave one role. Role::Ignore counts what was skipped.
struct RoleCount {
    Label label;
    Role role = Role::Ignore;
    std::size_t objects = 0;
    std::size_t tiles = 0;
};

struct ImportedLevel {
    Level level; ///< Valid, and with ids.
    Warnings warnings;
    std::vector<RoleCount> summary; ///< By role, and last what was skipped.
};

} // namespace patrol
