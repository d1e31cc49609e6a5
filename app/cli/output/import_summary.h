#pragma once

#include "core/exchange/imported_level.h"

// What an import took as what, which properties it applied, and what it doubts.
namespace patrol::cli {

std::string countOf(std::size_t count, std::string_view noun);

void printImportSummary(const ImportedLevel& imported);
/// `profile`, `summary`, `fields` and `doubts`.
Json::Object importSummaryJson(const ImportedLevel& imported);

} // namespace patrol::cli
