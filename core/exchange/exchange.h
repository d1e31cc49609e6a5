#pragma once

#include "core/exchange/format_table.h"
#include "core/exchange/imported_level.h"

#include <filesystem>
#include <optional>
#include <string_view>

// Other programs' files, in and out. Whatever cannot be read or written throws FileError.
namespace patrol {

/// Reads a file of any format, levels included. A map is read with its profile, if it has one.
ImportedLevel importLevel(const std::filesystem::path& file, const ImportOptions& options = {});

/// The same from memory. No file is opened, so there is no profile, and tilesets and templates count as missing.
ImportedLevel importBytes(std::string_view bytes, FileFormat format, const ImportOptions& options = {});

/// The import's options with the properties that it guessed, for a profile that reads other maps alike.
ImportOptions settledOptions(const ImportedLevel& imported);

/// Replaces the level's imported walls and its bounds.
void takeWallsOf(Level& level, const Level& imported);

/// The level with its imported walls and its bounds as its source map has them now. All else stays.
ImportedLevel reimportWalls(const Level& level);

/// Writes a level, a Tiled map or waypoints, as the extension says. It refuses to replace a map that was drawn
/// elsewhere.
void exportLevel(const Level& level, const std::filesystem::path& file);

/// Thrown when an export would undo what was edited in the map, so that the user can be asked.
class EditConflict : public FileError {
public:
    using FileError::FileError;
};

/// Writes to `file`, which may be `map` itself, that Tiled map with the level's routes and guards as one object layer.
/// What was edited on that layer in Tiled stays, with a warning; if the level has changed the same thing, it throws
/// EditConflict. With `overwrite` the level always wins.
Warnings exportInto(const Level& level, const std::filesystem::path& map, const std::filesystem::path& file,
                    bool overwrite = false);

} // namespace patrol
