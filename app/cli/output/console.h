#pragma once

#include "core/base/diagnostic.h"
#include "core/base/json.h"
#include "core/formats/json/json_text.h"
#include "core/formats/level/level_file.h"
#include "core/model/level.h"

#include <fmt/core.h>

#include <filesystem>
#include <string_view>

// Answers go to standard output. Warnings, errors and progress go to standard error.
namespace patrol::cli {

void printError(std::string_view message);
void printWarning(std::string_view message);
void printWarnings(const Warnings& warnings);

void printJson(const Json& value);

/// Reads a level or a map, and prints its warnings and what is doubtful in a map.
Level loadLevel(const std::filesystem::path& file);

} // namespace patrol::cli
