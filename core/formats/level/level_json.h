#pragma once

#include "core/base/diagnostic.h"
#include "core/base/json.h"
#include "core/model/level.h"

#include <string>
#include <vector>

// A level as a JSON value, for formats that carry one inside them. Paths pass unchanged.
namespace patrol {

/// The level is valid, and has ids. Throws FileError; `file` names the document in messages.
Level levelFromJson(Json document, const std::string& file, Warnings& warnings);

/// The built-in behaviours that guards use and the level does not define.
std::vector<const Behaviour*> impliedBehaviours(const Level& level);

/// Defaults are left out, except in behaviours. The implied behaviours follow the level's own. The version is the
/// oldest that can hold the level; unknown keys to which it gives a meaning move into "properties".
Json levelToJson(const Level& level);

} // namespace patrol
