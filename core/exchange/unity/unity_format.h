#pragma once

#include <string_view>

namespace patrol {

class MapReading;
struct EditRequest;
struct EditedMap;

bool looksLikeUnityScene(std::string_view text);
void readUnityScene(std::string_view text, MapReading& reading);
EditedMap updateUnityScene(const EditRequest& request);

} // namespace patrol
