#pragma once

#include "core/base/diagnostic.h"
#include "core/model/level.h"
#include "core/simulation/replay/replay.h"

#include <filesystem>
#include <string>
#include <string_view>

// NAME.replay.json. Whatever cannot be read or written throws FileError.
namespace patrol {

struct LoadedReplay {
    Replay replay;
    Warnings warnings; ///< Among them, that it was recorded on a different version of the level.
};

/// `level` is the one that it is to be played on.
LoadedReplay parseReplay(std::string_view bytes, const Level& level, const std::filesystem::path& file = {});
LoadedReplay readReplay(const std::filesystem::path& file, const Level& level);
/// A sentence, if the replay was recorded on another version of the level.
std::optional<std::string> versionWarning(const Replay& replay, const Level& level);

/// Stamps the replay with the fingerprint of `level`.
std::string replayText(const Replay& replay, const Level& level);
void writeReplay(const Replay& replay, const Level& level, const std::filesystem::path& file);

} // namespace patrol
