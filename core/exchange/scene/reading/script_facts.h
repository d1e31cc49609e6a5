#pragma once

#include "core/base/json.h"

#include <string>
#include <string_view>
#include <vector>

namespace patrol {

/// What a script's identifiers speak of.
struct ScriptTopics {
    bool patrol = false;
    bool pursuit = false; ///< Seeing, chasing or attacking.
    bool input = false;   ///< The keys that steer a player.

    ScriptTopics& operator|=(const ScriptTopics& other)
    {
        return *this = {patrol || other.patrol, pursuit || other.pursuit, input || other.input};
    }
};

/// What a script's text says outright. Nothing is run, and no expression is worked out.
struct ScriptFacts {
    /// A node or a group that the script finds for itself.
    struct Lookup {
        std::string variable; ///< It may be empty.
        std::string target;   ///< A path, a name, a group or a class.
        bool isGroup = false;
    };

    /// A variable whose type is an enumeration of the same script.
    struct Choice {
        std::string variable;
        std::vector<std::string> enumerators;
        std::size_t initial = 0;
    };

    /// Nodes that the script gives to another node, as a level gives routes to its guards. All are paths.
    struct Handover {
        std::string receiver;
        std::string member; ///< The receiver's variable or method.
        std::vector<std::string> targets;
    };

    std::string className;
    std::string base;       ///< A class, or a path.
    Json::Object defaults;  ///< Of the exported variables that have a literal one.
    Json::Object constants; ///< Speeds that are not exported.
    std::vector<Lookup> lookups;
    std::vector<std::string> nodeVariables; ///< Exported, with a type that is a node or an array of them.
    std::vector<Choice> choices;
    std::vector<Handover> handovers;
    ScriptTopics topics;
};

/// Its constants count only where no variable gives a speed.
Json::Object withConstants(Json::Object properties, const ScriptFacts& script);

ScriptFacts factsOfGdScript(std::string_view text);
ScriptFacts factsOfCSharp(std::string_view text);

} // namespace patrol
