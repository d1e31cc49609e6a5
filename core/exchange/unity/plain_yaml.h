#pragma once

#include "core/exchange/unity/unity_text.h"

#include <span>

namespace patrol {

/// A document's class with its fields, if it is in the plain form that Unity writes nearly all of them in: blocks,
/// unquoted values on one line, and maps of those in braces. That is read several times faster than libyaml reads it.
/// Anything else, valid or not, gives nothing and is left to libyaml.
std::optional<YamlValue> readPlainYaml(std::string_view body, SceneBudget& budget);

/// Gives a list or a map these items, which it moves. A map that starts with "fileID" becomes a reference.
void fillCollection(YamlValue& collection, std::span<YamlValue> items);

} // namespace patrol
