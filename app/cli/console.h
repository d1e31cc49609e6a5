#pragma once

#include "core/base/diagnostic.h"
#include "core/base/json.h"
#include "core/formats/json_text.h"
#include "core/formats/level_file.h"
#include "core/model/level.h"

#include <fmt/core.h>

#include <filesystem>
#include <string_view>

// Answers go to standard output. Warnings, errors and progress go to standard error.
namespace patrol::cli {

void printError(std::string_view message);
void printWarning(std::string_view message);
void printWarnings(const Warnings& warnings);

inline void printJson(const Json& value)
{
    fmt::print("{}", prettyJson(value));
}

/// Reads a level and prints its warnings.
inline Level loadLevel(const std::filesystem::path& file)
{
    LoadedLevel loaded = readLevel(file);
    printWarnings(loaded.warnings);
    return std::move(loaded.level);
}

} // namespace patrol::cli
