#pragma once

#include "core/analysis/trials/trials.h"

#include <optional>
#include <vector>

namespace patrol {

/// A share of the runs, with its 95% confidence interval.
struct Rate {
    int count = 0;
    double share = 0;
    double low = 0;
    double high = 1;
};

/// Wilson's score interval, which stays honest for few runs and for shares near 0 or 1.
Rate wilsonRate(int count, int runs);

/// Seconds from the start of a run.
struct TimeSpread {
    double least = 0;
    double median = 0;
    double mean = 0;
    double most = 0;
};

struct GuardCounts {
    GuardIndex guard = 0;
    int notices = 0;
    int alarms = 0;
    int discoveries = 0;
    int catches = 0;
};

struct TrialStatistics {
    Rate caught;
    Rate escaped;
    Rate timeout;
    Rate unnoticed; ///< Escapes in which no guard ever sensed the player.
    std::optional<TimeSpread> catchTimes;
    std::optional<TimeSpread> escapeTimes;
    std::vector<GuardCounts> guards; ///< Those who did anything, by catches, discoveries, alarms and notices.
};

TrialStatistics statisticsOf(const Trials& trials, const Stage& stage);

} // namespace patrol
