#pragma once

#include "core/analysis/checks/checks.h"
#include "core/analysis/coverage/coverage.h"
#include "core/analysis/rating/rating.h"
#include "core/report/data/packing.h"

namespace patrol {

/// The answers that could be had.
struct Findings {
    std::optional<Rating> rating;
    std::optional<Coverage> coverage;
    std::optional<CheckReport> checks;
};

/// As `rate`, `coverage` and `check` give them.
Findings gatherFindings(const std::shared_ptr<const Stage>& stage, const RatingOptions& options,
                        std::vector<std::string>& leftOut, const Progress& progress, const AnalysisCache& cache);

/// Empty without a rating.
std::vector<std::string> ratingLines(const Findings& findings, const Stage& stage);

/// The `figures`, `rating`, `heat` and `checks` of `Report` in page/types.js.
Json findingsData(const Findings& findings, const Stage& stage, const PageSpace& space,
                  std::vector<std::string>& leftOut);

/// Adds a way's steps and windows to its recorded run.
void addWayData(Json& run, const RatedWay& way, const Stage& stage, const PageSpace& space);

} // namespace patrol
