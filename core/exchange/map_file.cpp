#include "core/exchange/map_file.h"

#include "core/base/text.h"
#include "core/exchange/csv/waypoint_csv.h"
#include "core/exchange/grid/grid_reader.h"
#include "core/exchange/ldtk/ldtk_reader.h"
#include "core/exchange/scanning.h"
#include "core/exchange/tiled/tiled_document.h"
#include "core/exchange/tiled/tiled_reader.h"
#include "core/formats/files/files.h"
#include "core/formats/json/json_text.h"

namespace patrol {

ForeignMap readMap(const std::filesystem::path& file, const std::string& levelName)
{
    return parseMap(readFile(file), formatOf(file), file, levelName);
}

ForeignMap parseMap(std::string_view bytes, FileFormat format, const std::filesystem::path& file,
                    const std::string& levelName)
{
    MapReading reading(file);
    const std::string text = reading.textOf(bytes);
    if (withoutBlanks(text).empty())
        reading.refuse({}, localise("The file is empty."));
    if (!levelName.empty() && format != FileFormat::Ldtk)
        reading.warn({}, localise("Only an LDtk project has levels to choose from."));

    Warnings aboutSaving;
    switch (format) {
    case FileFormat::TiledXml:
    case FileFormat::TiledJson:
        readTiledMap(parseTiledDocument(text, reading.fileName()), reading);
        break;
    case FileFormat::Ldtk:
        readLdtkProject(parseJson(text, reading.fileName(), aboutSaving), levelName, reading);
        break;
    case FileFormat::Grid:
        readGridMap(text, reading);
        break;
    case FileFormat::WaypointCsv:
        readWaypointCsv(text, reading);
        break;
    case FileFormat::Level:
        reading.refuse({}, localise("This is not a Tiled map, an LDtk project, a grid map or a list of waypoints."));
    }
    return std::move(reading.map());
}

} // namespace patrol
