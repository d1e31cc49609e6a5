#pragma once

#include "core/analysis/analysis_cache.h"
#include "core/analysis/exposure/cell_bits.h"
#include "core/perception/environment.h"
#include "core/simulation/stage.h"

#include <span>

namespace patrol {

/// The samples at which a player is in cover, and in the dark, even if it strays by the clearance.
struct Concealment {
    Concealment(const Stage& stage, const CellGrid& grid, std::span<const Zone> zones, double clearance,
                const Fixtures& fixtures);

    std::size_t footprint() const { return cover.footprint() + dark.footprint(); }

    CellBits cover;
    CellBits dark;
};

/// It depends on no guard, so it outlasts the edits of a drag.
std::shared_ptr<const Concealment> concealmentOf(const Stage& stage, const CellGrid& grid,
                                                 const std::vector<Zone>& zones, double clearance,
                                                 const Fixtures& fixtures, const AnalysisCache& cache);

} // namespace patrol
