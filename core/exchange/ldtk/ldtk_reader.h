#pragma once

#include "core/exchange/map_reading.h"

#include <string>

namespace patrol {

/// One level of an LDtk project: the one named, or the first if `levelName` is empty.
void readLdtkProject(const Json& project, const std::string& levelName, MapReading& reading);

} // namespace patrol
