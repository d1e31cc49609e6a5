#pragma once

#include "core/exchange/map_reading.h"
#include "core/model/level.h"

#include <string>
#include <string_view>

// A row a waypoint: route, x, y, and optionally wait, look, speed and mode.
namespace patrol {

bool looksLikeWaypointCsv(std::string_view text);
void readWaypointCsv(std::string_view text, MapReading& reading);

std::string waypointCsvText(const Level& level);
void writeWaypointCsv(const Level& level, const std::filesystem::path& file);

/// Between the two ends of a wait. A spreadsheet would take "1-3" for a date.
constexpr std::string_view waitRangeSign = "..";

} // namespace patrol
