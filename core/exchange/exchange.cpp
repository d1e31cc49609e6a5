#include "core/exchange/exchange.h"

#include "core/base/text.h"
#include "core/exchange/building/level_builder.h"
#include "core/exchange/building/level_finish.h"
#include "core/exchange/csv/waypoint_csv.h"
#include "core/exchange/map_file.h"
#include "core/exchange/own_layers.h"
#include "core/exchange/scanning.h"
#include "core/exchange/tiled/map_update.h"
#include "core/exchange/tiled/tiled_document.h"
#include "core/exchange/tiled/tiled_layers.h"
#include "core/exchange/tiled/tiled_parts.h"
#include "core/exchange/tiled/tmx_writer.h"
#include "core/formats/files/files.h"
#include "core/formats/files/text_encoding.h"
#include "core/formats/json/json_text.h"
#include "core/formats/level/level_file.h"
#include "core/model/name_pool.h"

#include <algorithm>
#include <array>

namespace patrol {

namespace {

constexpr auto formatExtensions = std::to_array<std::pair<std::string_view, FileFormat>>({
    {".json", FileFormat::Level},
    {".tmx", FileFormat::TiledXml},
    {".xml", FileFormat::TiledXml},
    {".tmj", FileFormat::TiledJson},
    {".ldtk", FileFormat::Ldtk},
    {".ldtkl", FileFormat::Ldtk},
    {".map", FileFormat::Grid},
    {".csv", FileFormat::WaypointCsv},
    {".tsv", FileFormat::WaypointCsv},
    {".txt", FileFormat::WaypointCsv},
});

std::string foldedNameOf(const std::filesystem::path& file)
{
    return foldedCase(toUtf8(file.filename()));
}

bool isPlainJsonName(const std::filesystem::path& file)
{
    return foldedNameOf(file).ends_with(".json") && !foldedNameOf(file).ends_with(".patrol.json");
}

/// Looks for keys, not at the structure, so that a map that is cut short is still refused as a map.
FileFormat formatOfJson(std::string_view text)
{
    const auto has = [text](std::string_view key) { return text.find(key) != std::string_view::npos; };
    if (has("\"patrol-level\""))
        return FileFormat::Level;
    if (has("\"jsonVersion\"") || has("\"layerInstances\""))
        return FileFormat::Ldtk;
    return has("\"tilewidth\"") || has("\"layers\"") ? FileFormat::TiledJson : FileFormat::Level;
}

ImportedLevel importedFrom(LoadedLevel loaded, const ImportOptions& options, const std::string& file)
{
    if (!options.patterns.empty() || !options.level.empty())
        loaded.warnings.push_back(
            {file, {}, localise("This is a level already, so it has no roles or levels to choose.")});
    shiftPatrols(loaded.level, options.offset);
    if (std::optional<Source>& source = loaded.level.source; source && options.offset != Vec2{}) {
        ImportOptions remembered = restoredOptions(source->options);
        remembered.offset += options.offset;
        source->options = savedOptions(remembered);
    }
    refuseIfPastLimits(loaded.level, file);
    return {std::move(loaded.level), std::move(loaded.warnings)};
}

void refuseIfInvalid(const Level& level, const std::filesystem::path& file)
{
    if (const std::optional<Diagnostic> problem = validateLevel(level))
        throw FileError({toUtf8(file), problem->place, problem->cause});
}

/// Whether the file is a map with something in it that we did not write, and so could not write again.
bool holdsForeignMap(const std::filesystem::path& file)
{
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        return false;
    try {
        const FileFormat format = formatOf(file);
        if (format != FileFormat::TiledXml && format != FileFormat::TiledJson)
            return format == FileFormat::Ldtk && isPlainJsonName(file);
        const Json map = parseTiledDocument(MapReading(file).textOf(readFile(file)), {});
        return std::ranges::any_of(map["layers"].items(),
                                   [](const Json& layer) { return own::kindOf(tiledPropertiesOf(layer)).empty(); });
    } catch (const FileError&) {
        return false;
    }
}

std::filesystem::path folderHolding(const std::filesystem::path& file)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored).parent_path(), ignored);
}

} // namespace

std::optional<FileFormat> formatByExtension(const std::filesystem::path& file)
{
    const auto* const found = std::ranges::find_if(
        formatExtensions, [name = foldedNameOf(file)](const auto& entry) { return name.ends_with(entry.first); });
    return found == formatExtensions.end() ? std::nullopt : std::optional(found->second);
}

FileFormat formatOf(const std::filesystem::path& file)
{
    // The Tiled reader has the right words for a tileset or a template that is taken for a map.
    const std::string extension = foldedCase(toUtf8(file.extension()));
    if (extension == ".tsx" || extension == ".tsj" || extension == ".tx" || extension == ".tj")
        return FileFormat::TiledXml;
    // A pipe could not be read a second time.
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
        if (isPlainJsonName(file))
            return formatOfJson(decodeText(readFile(file), toUtf8(file)));
        if (extension == ".txt" && readFile(file).starts_with("type octile"))
            return FileFormat::Grid;
    }
    return formatByExtension(file).value_or(FileFormat::Level);
}

ImportedLevel importLevel(const std::filesystem::path& file, const ImportOptions& options)
{
    const FileFormat format = formatOf(file);
    if (format == FileFormat::Level)
        return importedFrom(readLevel(file), options, toUtf8(file));
    return buildLevel(parseMap(readFile(file), format, file, options.level), options);
}

ImportedLevel importBytes(std::string_view bytes, FileFormat format, const ImportOptions& options)
{
    if (format == FileFormat::Level)
        return importedFrom(parseLevel(bytes), options, {});
    return buildLevel(parseMap(bytes, format, {}, options.level), options);
}

ImportedLevel reimportWalls(const Level& level)
{
    if (!level.source)
        throw FileError({{}, {}, localise("The level was not imported from a map.")});
    const std::filesystem::path file = pathFromUtf8(level.source->file);
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        throw FileError({level.source->file, {}, localise("The map that the level came from is no longer there.")});
    const ImportOptions options = restoredOptions(level.source->options);
    ImportedLevel imported = buildLevel(readMap(file, options.level), options);

    // Before any wall goes, so that no new wall gets the id of an old one.
    Level updated = level;
    const EntityId lastId = assignIds(updated);
    std::erase_if(updated.walls, [](const Wall& wall) { return wall.imported; });
    NamePool names(updated.walls);
    for (Wall& wall : imported.level.walls) {
        wall.id = noEntity;
        if (!wall.name.empty())
            wall.name = names.take(wall.name);
        updated.walls.push_back(std::move(wall));
    }
    updated.bounds = imported.level.bounds;
    assignIds(updated, lastId);
    refuseIfPastLimits(updated, level.source->file);
    imported.level = std::move(updated);
    return imported;
}

void exportLevel(const Level& level, const std::filesystem::path& file)
{
    if (holdsForeignMap(file)) {
        throw FileError({toUtf8(file),
                         {},
                         localise("This map has layers of its own, which would be lost. Choose another name, or put "
                                  "only the patrols into it with Export > Into Tiled Map, or --into.")});
    }
    const std::optional<FileFormat> format = formatByExtension(file);
    if (format == FileFormat::Level) {
        writeLevel(level, file);
        return;
    }
    refuseIfInvalid(level, file);
    if (format == FileFormat::TiledXml)
        writeFile(file, tmxMapText(tiledMapOf(level)));
    else if (format == FileFormat::TiledJson)
        writeFile(file, prettyJson(tiledMapOf(level)));
    else if (foldedNameOf(file).ends_with(".csv"))
        writeFile(file, waypointCsvText(level));
    else
        throw FileError({toUtf8(file), {}, localise("The name must end in .patrol.json, .tmx, .tmj or .csv.")});
}

Warnings exportInto(const Level& level, const std::filesystem::path& map, const std::filesystem::path& file)
{
    refuseIfInvalid(level, file);
    MapReading reading(map);
    const FileFormat mapFormat = formatOf(map);
    if (mapFormat != FileFormat::TiledXml && mapFormat != FileFormat::TiledJson)
        reading.refuse({}, localise("This is not a Tiled map."));

    const std::string text = withPatrolLayer(reading.textOf(readFile(map)), level, reading);
    const std::optional<FileFormat> format = isPlainJsonName(file) ? FileFormat::TiledJson : formatByExtension(file);
    if (format != mapFormat) {
        throw FileError({toUtf8(file),
                         {},
                         localise("The map keeps its format, so the name must end in {0}.", toUtf8(map.extension()))});
    }
    const bool namesFiles = text.find("source") != std::string::npos || text.find("image") != std::string::npos;
    if (namesFiles && folderHolding(map) != folderHolding(file))
        reading.warn(
            {}, localise("The copy is in another folder, where Tiled may not find the map's tilesets and images."));
    writeFile(file, text);
    return std::move(reading.map().warnings);
}

} // namespace patrol
