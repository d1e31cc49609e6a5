#pragma once

#include "core/base/diagnostic.h"
#include "core/model/level.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// NAME.patrol.json. Whatever cannot be read or written throws FileError.
namespace patrol {

struct LoadedLevel {
    Level level; ///< Valid, and with ids.
    Warnings warnings;
};

/// `file` names the text in messages, and its folder anchors relative paths. It is not opened.
LoadedLevel parseLevel(std::string_view bytes, const std::filesystem::path& file = {});
LoadedLevel readLevel(const std::filesystem::path& file);

/// Paths inside are made relative to the folder of `file`, if one is given.
std::string levelText(const Level& level, const std::filesystem::path& file = {});
/// Replaces the file whole, or leaves it as it was. Refuses to write what could not be read back.
void writeLevel(const Level& level, const std::filesystem::path& file);

/// The first reason, if there is one, for which the level would be refused as a file. It has no file name.
std::optional<Diagnostic> validateLevel(const Level& level);

/// Differs between two levels whose runs may differ. A replay keeps it, to notice that its level has changed.
std::string levelFingerprint(const Level& level);

} // namespace patrol
