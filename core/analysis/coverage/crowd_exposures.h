#pragma once

#include "core/analysis/exposure/exposure.h"
#include "core/analysis/scope.h"

#include <optional>

namespace patrol {

/// What each guard sees, for a level whose tracks would not fit in memory together. It runs a few guards at a time
/// through the whole span, so a lap that repeats is painted once. Nothing if the guards cannot be taken apart like
/// that, or their exposures do not fit either.
std::optional<Exposures> measureCrowdExposures(const Stage& stage, const Assumptions& assumed, const CellGrid& grid,
                                               const AnalysisCache& cache, const Progress& progress);

} // namespace patrol
