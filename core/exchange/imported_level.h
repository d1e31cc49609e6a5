#pragma once

#include "core/base/diagnostic.h"
#include "core/exchange/import_options.h"
#include "core/exchange/provenance.h"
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

/// A property or a constant that was applied to a field.
struct MappingUse {
    FieldMapping mapping; ///< With its conversion, though that was guessed.
    bool isGuess = false;
    std::size_t count = 0;
};

struct ImportedLevel {
    Level level; ///< Valid, and with ids.
    Warnings warnings;
    std::vector<RoleCount> summary; ///< By role, and last what was skipped.
    std::vector<MappingUse> mappings;
    std::vector<Doubt> doubts; ///< Of a level file, those from its import that still stand.
    Provenance provenance;     ///< The level's `source` has it too, if there is a file to go back to.
    ImportOptions options;     ///< As applied, with the profile's.
};

/// Of the guards' speed and sight, on which every answer depends, those that neither the map nor the options give
/// for some guard: "guard.speed".
std::vector<std::string> fieldsLeftAtDefaults(const ImportedLevel& imported);

} // namespace patrol
