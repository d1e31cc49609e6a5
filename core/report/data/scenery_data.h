#pragma once

#include "core/base/progress.h"
#include "core/report/data/packing.h"

namespace patrol {

class Stage;

/// Of each kind: zones, routes, doors, lights and items.
constexpr std::size_t mostFeaturesReported = 1000;

/// What stands still in a run: `Level` in page/types.js. What the editor hides is there too, since it takes part.
Json sceneryData(const Stage& stage, const PageSpace& space, std::vector<std::string>& leftOut,
                 const Progress& progress);

} // namespace patrol
