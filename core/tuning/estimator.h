#pragma once

#include "core/analysis/rating/rating.h"

namespace patrol {

/// A quick guess at a level's leeway.
struct LeewayEstimate {
    std::optional<double> leeway;
    /// Tells levels of equal leeway apart: the quicker the way, or the more floor within reach, the greater.
    double ease = 0;
};

/// Guesses the leeway of levels that differ little from one that has been rated. It plays fewer ticks a second on
/// larger cells, proves nothing, and corrects for how wrong that makes it about the rated level. Thread-safe.
class LeewayEstimator {
public:
    LeewayEstimator(const Stage& rated, const Rating& rating, AnalysisCache cache, std::stop_token stop);

    const LeewayEstimate& ofRatedLevel() const { return m_base; }
    LeewayEstimate estimate(Level level) const;

private:
    std::shared_ptr<const Terrain> m_terrain;
    AnalysisCache m_cache;
    Progress m_progress;
    RatingOptions m_options;
    bool m_measuresReach;
    double m_guess;
    double m_bias = 0;
    LeewayEstimate m_base;
};

} // namespace patrol
