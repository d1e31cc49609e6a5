#pragma once

#include "core/analysis/rating/rating.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

// What designing and tuning have in common.

namespace patrol {

/// How much is tried. It counts tries and not time, so that a result does not depend on the machine.
enum class Effort : std::uint8_t { Quick, Normal, Thorough };

/// 1, 2 or 5.
constexpr int triesFactor(Effort effort)
{
    return effort == Effort::Quick ? 1 : effort == Effort::Normal ? 2 : 5;
}

/// A leeway that is asked for.
struct LeewayTarget {
    double seconds = 1;

    double tolerance() const { return std::max(seconds / 5, 0.1); }

    /// Having no way is worse than having any.
    double missBy(const std::optional<double>& leeway) const
    {
        return leeway ? std::abs(*leeway - seconds) : greatestLeeway + 1;
    }

    bool isMetBy(const std::optional<double>& leeway) const { return missBy(leeway) <= tolerance() + 1e-9; }
};

} // namespace patrol
