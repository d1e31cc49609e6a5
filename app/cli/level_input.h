#pragma once

#include "app/cli/options.h"
#include "core/exchange/imported_level.h"

// Wherever a command takes a level, it takes a map too.
namespace patrol::cli {

/// Declares the options that say how a map is read. They hold for every file that the command loads.
void declareMapOptions(Options& options);

/// As given on the command line. A run has one command, so there is one set of these.
ImportOptions& mapOptions();

/// Reads a level or a map, and prints its warnings but not its doubts.
ImportedLevel loadLevelOrMap(const std::filesystem::path& file);

} // namespace patrol::cli
