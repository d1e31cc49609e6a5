#pragma once

#include "core/analysis/coverage/coverage.h"
#include "core/analysis/trials/trials.h"

#include <filesystem>

// Each replaces the file whole, or leaves it as it was and throws FileError.
namespace patrol {

/// A row for each cell of the floor.
void writeCoverageCsv(const Coverage& coverage, const std::filesystem::path& file);

/// A row for each run. No row depends on another, so the rows of several batches join into those of one.
void writeTrialsCsv(const Trials& trials, const Stage& stage, const std::filesystem::path& file);

} // namespace patrol
