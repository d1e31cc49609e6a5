#pragma once

#include "core/exchange/exchange.h"
#include "core/exchange/foreign_map.h"

#include <filesystem>
#include <string>

namespace patrol {

/// The first half of importLevel(), for whoever will try several choices of roles with buildLevel().
/// `levelName` picks one of an LDtk project's levels. Throws FileError.
ForeignMap readMap(const std::filesystem::path& file, const std::string& levelName = {});

/// With an empty `file`, nothing is opened.
ForeignMap parseMap(std::string_view bytes, FileFormat format, const std::filesystem::path& file,
                    const std::string& levelName);

} // namespace patrol
