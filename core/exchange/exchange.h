#pragma once

#include "core/exchange/imported_level.h"

#include <filesystem>
#include <optional>
#include <string_view>

// Other programs' files, in and out. Whatever cannot be read or written throws FileError.
namespace patrol {

enum class FileFormat : std::uint8_t { Level, TiledXml, TiledJson, Ldtk, Grid, WaypointCsv };

/// By its extension alone, in any letter case. Plain .json counts as a level.
std::optional<FileFormat> formatByExtension(const std::filesystem::path& file);

/// Of a file to be read: by its extension, and for plain .json and .txt by its content. What is not recognised counts
/// as a level, so that the level reader says what is wrong with it.
FileFormat formatOf(const std::filesystem::path& file);

/// Reads a file of any format, levels included.
ImportedLevel importLevel(const std::filesystem::path& file, const ImportOptions& options = {});

/// The same from memory. No file is opened, so tilesets and templates count as missing.
ImportedLevel importBytes(std::string_view bytes, FileFormat format, const ImportOptions& options = {});

/// The level with its imported walls and its bounds as its source map has them now. All else stays.
ImportedLevel reimportWalls(const Level& level);

/// Writes a level, a Tiled map or waypoints, as the extension says. It refuses to replace a map that was drawn
/// elsewhere.
void exportLevel(const Level& level, const std::filesystem::path& file);

/// Writes to `file`, which may be `map` itself, that Tiled map with the level's routes and guards as one object layer.
Warnings exportInto(const Level& level, const std::filesystem::path& map, const std::filesystem::path& file);

} // namespace patrol
