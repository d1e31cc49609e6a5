#include "core/exchange/csv/waypoint_csv.h"
#include "core/formats/files/csv.h"
#include "core/formats/files/files.h"
#include "core/model/fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace patrol {

std::string waypointCsvText(const Level& level)
{
    const bool needsMode =
        std::ranges::any_of(level.routes, [](const Route& route) { return route.mode != RouteMode::Loop; });
    const auto modeField = std::ranges::find(fieldsOf<Route>(), "mode", &FieldInfo::key);

    std::string text = needsMode ? "route,x,y,wait,look,speed,mode\n" : "route,x,y,wait,look,speed\n";
    for (const Route& route : level.routes) {
        const std::string name = csvText(route.name);
        const std::string mode = needsMode ? "," + modeField->get(route).text() : "";
        for (const Waypoint& point : route.points) {
            const Wait& wait = point.wait;
            const std::string most = wait.most == wait.least ? "" : fmt::format("{}{}", waitRangeSign, wait.most);
            fmt::format_to(std::back_inserter(text), "{},{},{},{}{},{},{}{}\n", name, point.at.x, point.at.y,
                           wait.least, most, fmt::join(point.looks, waitRangeSign), point.speed, mode);
        }
    }
    // Without this mark, Excel reads the file in the machine's old code page.
    const bool isAscii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
    return isAscii ? text : "\xEF\xBB\xBF" + text;
}

void writeWaypointCsv(const Level& level, const std::filesystem::path& file)
{
    writeFile(file, waypointCsvText(level));
}

} // namespace patrol
