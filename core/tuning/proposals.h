#pragma once

#include "core/analysis/rating/rating.h"
#include "core/tuning/change.h"

namespace patrol {

/// What tuning may touch. It never touches what is locked.
struct TuningLimits {
    bool movesWaypoints = false;
    bool keepsLaps = false;     ///< No speed, lap or sweep's period changes.
    std::size_t firstGuard = 0; ///< Those before it stay as they are.
};

enum class TuningDirection : std::uint8_t { Easier, Harder };

struct Proposal {
    Adjustment change;
    double size = 0; ///< 1 is as much as a second of waiting.
};

/// Single changes to the guards who make the level as hard as it is: the smallest, and nearest to the trouble, first.
std::vector<Proposal> proposeChanges(const Stage& stage, const Rating& rating, TuningDirection direction,
                                     const TuningLimits& limits, Random& random);

/// This share of the change, in round numbers. Nothing if that is no change, or the whole of it.
std::optional<Adjustment> partOf(const Adjustment& change, double share, const Level& level);

/// Whether the change leaves no guard staring at a wall, or hurrying to keep its lap. `after` has it applied.
bool looksNatural(const Adjustment& change, const Stage& before, const Stage& after);

} // namespace patrol
