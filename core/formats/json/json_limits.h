#pragma once

#include "core/formats/json/json_text.h"

#include <span>
#include <string_view>

namespace patrol {

/// Throws a JsonFault if the text nests too deep, passes one of `listLimits` or would take too much memory once parsed.
/// It only counts, so a hopeless file is refused before anything is built. Syntax is left to the parser.
void enforceJsonLimits(std::string_view text, std::span<const ListLimit> listLimits);

} // namespace patrol
