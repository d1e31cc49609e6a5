#pragma once

#include <string_view>

namespace patrol {

class MapReading;
struct EditRequest;
struct EditedMap;

bool looksLikeGodotScene(std::string_view text);
void readGodotScene(std::string_view text, MapReading& reading);
EditedMap updateGodotScene(const EditRequest& request);

} // namespace patrol
