#pragma once

#include "core/base/diagnostic.h"
#include "core/base/json.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace patrol {

/// The most items that some lists may hold between them. They are counted before parsing.
struct ListLimit {
    std::vector<std::string_view> lists; ///< Such as "guards" or "routes[].points".
    std::size_t most = 0;
    std::string cause;
    std::size_t spareBytesEach = 0; ///< What each item adds to the limit on memory.
};

/// Accepts a BOM, UTF-16, comments and trailing commas. Throws FileError, with the line, for anything else that is
/// wrong, for a key given twice, and for text past the limits. `file` names the text in messages.
/// A number that a double would not give back, such as a 64-bit id or 1.0, comes as a Json::LongNumber.
Json parseJson(std::string_view bytes, const std::string& file, Warnings& warnings,
               std::span<const ListLimit> listLimits = {});

/// On one line, with the shortest numbers that read back exactly.
std::string compactJson(const Json& value);
/// Indented, with short values kept on one line, and a newline at the end. A list of lists or of objects always has
/// an item a line.
std::string prettyJson(const Json& value);

} // namespace patrol
