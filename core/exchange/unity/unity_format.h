#pragma once

#include <string_view>

namespace patrol {

class MapReading;

bool looksLikeUnityScene(std::string_view text);
void readUnityScene(std::string_view text, MapReading& reading);

} // namespace patrol
