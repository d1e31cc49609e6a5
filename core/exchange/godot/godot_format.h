#pragma once

#include <string_view>

namespace patrol {

class MapReading;

bool looksLikeGodotScene(std::string_view text);
void readGodotScene(std::string_view text, MapReading& reading);

} // namespace patrol
