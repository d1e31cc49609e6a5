#pragma once

#include "core/analysis/exposure/cell_bits.h"
#include "core/perception/environment.h"
#include "core/simulation/stage.h"

#include <span>

namespace patrol {

/// The samples at which a player is in cover, and in the dark, even if it strays by the clearance.
struct Concealment {
    Concealment(const Stage& stage, const CellGrid& grid, std::span<const Zone> zones, double clearance,
                const Fixtures& fixtures);

    CellBits cover;
    CellBits dark;
};

} // namespace patrol
