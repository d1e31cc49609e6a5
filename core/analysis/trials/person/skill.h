#pragma once

#include "core/analysis/trials/trials.h"
#include "core/base/random.h"

namespace patrol {

/// What sets one skill apart from another. All are seconds, and all are our guesses: none was measured on people.
struct SkillTraits {
    double margin;      ///< What it would like to have.
    double study;       ///< The longest that it watches one guard to learn its round.
    double misjudgment; ///< The spread of its error about where in its round a guard is.
    double reaction;    ///< How late it sets off or responds, on average.
    double lapseChance; ///< Of being three times as late as that, or more.
    double turnError;   ///< The spread of its timing in changing keys.
};

constexpr SkillTraits traitsOf(Skill skill)
{
    constexpr std::array<SkillTraits, 3> traits{{
        {.margin = 2.4, .study = 45, .misjudgment = 0.6, .reaction = 0.35, .lapseChance = 0.1, .turnError = 0.05},
        {.margin = 1.6, .study = 60, .misjudgment = 0.3, .reaction = 0.25, .lapseChance = 0.05, .turnError = 0.035},
        {.margin = 1.0, .study = 90, .misjudgment = 0.1, .reaction = 0.15, .lapseChance = 0.02, .turnError = 0.02},
    }};
    return traits[static_cast<std::size_t>(skill)];
}

/// Bell-shaped about 0, with this standard deviation. Unlike std::normal_distribution, it is the same everywhere.
inline double drawError(Random& random, double spread)
{
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw)
        sum += random.between(-spread, spread);
    return sum;
}

inline double drawReaction(Random& random, const SkillTraits& traits)
{
    const bool lapses = random.between(0, 1) < traits.lapseChance;
    return traits.reaction * (lapses ? random.between(3, 6) : 1 + drawError(random, 0.3));
}

} // namespace patrol
