#pragma once

#include "core/base/json.h"

#include <string>
#include <string_view>
#include <vector>

namespace patrol {

/// What a script's text says outright. Nothing is run, and no expression is worked out.
struct ScriptFacts {
    /// A node or a group that the script finds for itself.
    struct Lookup {
        std::string variable; ///< It may be empty.
        std::string target;   ///< A path, a name or a group.
        bool isGroup = false;
    };

    std::string className;
    std::string base;       ///< A class, or a path.
    Json::Object defaults;  ///< Of the exported variables that have a literal one.
    Json::Object constants; ///< Speeds that are not exported.
    std::vector<Lookup> lookups;
    std::vector<std::string> nodeVariables; ///< Exported, with a type that is a node or an array of them.
};

/// Its constants count only where no variable gives a speed.
Json::Object withConstants(Json::Object properties, const ScriptFacts& script);

ScriptFacts factsOfGdScript(std::string_view text);
ScriptFacts factsOfCSharp(std::string_view text);

} // namespace patrol
