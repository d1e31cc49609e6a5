#pragma once

#include "core/base/diagnostic.h"
#include "core/base/json.h"

#include <string>
#include <string_view>

namespace patrol {

/// Accepts a BOM, UTF-16, comments and trailing commas. Throws FileError, with the line, for anything else that is
/// wrong, and for text past the limits. `file` names the text in messages.
Json parseJson(std::string_view bytes, const std::string& file, Warnings& warnings);

/// On one line, with the shortest numbers that read back exactly.
std::string compactJson(const Json& value);
/// Indented, with short values kept on one line, and a newline at the end.
std::string prettyJson(const Json& value);

} // namespace patrol
