#pragma once

#include "core/base/json.h"

#include <string>
#include <string_view>

// Tiled's XML and JSON forms say the same things. All the rest of this folder works on the JSON form.
namespace patrol {

/// A map, a tileset, a template or a list of object types, in either form. `file` names it in messages. Throws
/// FileError.
Json parseTiledDocument(std::string_view text, const std::string& file);

bool looksLikeXml(std::string_view text);

} // namespace patrol
