#include "core/tuning/estimator.h"

#include "core/analysis/rating/leeway_search.h"

#include <algorithm>
#include <cmath>

namespace patrol {

LeewayEstimator::LeewayEstimator(const Stage& rated, const Rating& rating, AnalysisCache cache, std::stop_token stop)
    : m_terrain(rated.sharedTerrain()), m_cache(std::move(cache)), m_progress{std::move(stop)},
      m_measuresReach(!rating.leeway), m_guess(rating.leeway.value_or(0))
{
    // Larger cells can close a narrow passage, and then say nothing about the real level.
    for (const double cellFactor : {2, 1}) {
        m_options.scope.cell = rating.assumed.cell * cellFactor;
        m_base = estimate(rated.level());
        const bool agrees = m_base.leeway.has_value() == rating.leeway.has_value() &&
                            std::abs(m_base.leeway.value_or(0) - m_guess) <= 0.25 + m_guess / 4;
        if (agrees)
            break;
    }
    if (m_base.leeway && rating.leeway) {
        m_guess = *m_base.leeway;
        m_bias = *rating.leeway - *m_base.leeway;
        m_base.leeway = rating.leeway;
    }
}

LeewayEstimate LeewayEstimator::estimate(Level level) const
{
    constexpr int draftTickRate = 20;
    level.tickRate = std::min(level.tickRate, draftTickRate);
    const auto stage = std::make_shared<const Stage>(std::make_shared<const Level>(std::move(level)), m_terrain);
    LeewaySearch search(stage, m_options, m_cache, m_progress);
    if (const auto widest = search.widestPlan(static_cast<MarginSteps>(std::lround(m_guess / leewayStep))))
        return {std::clamp(secondsOf(widest->margin) + m_bias, 0.0, greatestLeeway),
                -widest->plan.ticks() / stage->level().tickRate};
    if (!m_measuresReach)
        return {};
    const auto reach = rateLevel(stage, m_options, RatingDetail::Leeway, m_progress, m_cache).reach;
    const auto cells = reach ? std::ranges::count(reach->reached, true) : 0;
    return {std::nullopt, std::sqrt(static_cast<double>(cells))};
}

} // namespace patrol
