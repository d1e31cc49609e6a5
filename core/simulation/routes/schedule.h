#pragma once

#include "core/base/progress.h"
#include "core/simulation/world.h"

#include <optional>
#include <vector>

// A guard's timing when nothing disturbs it. It is found by running the guard, and those it meets, so turns, cut
// corners and naps all count. A wait counts as its mean.
namespace patrol {

/// In seconds from the start of the run. The leg to a waypoint runs from the departure before to its arrival.
struct Visit {
    std::size_t waypoint = 0;
    double arrival = 0;
    double departure = 0;
};

struct Schedule {
    /// Its first lap, up to its return to the first waypoint. If chance picks the way, they are as many as the route
    /// has waypoints, with the level's seed. There are fewer if it never gets that far.
    std::vector<Visit> visits;
    /// Round a loop, there and back, or from its start to the end of a `once` route. The mean, if its laps differ.
    /// Nothing if it has no regular lap, never ends one, or would take hours.
    std::optional<double> lapSeconds;
    double shortestLap = 0;
    double longestLap = 0;
    bool deadlocked = false; ///< It waits at a meeting for guards who in turn wait for ever.
};

/// A run with no player and only these guards, in this order, in which every wait is at its mean.
World rehearsalOf(const Stage& stage, std::span<const GuardIndex> company);

/// Of the level's guard with this index.
Schedule scheduleOf(const Stage& stage, std::size_t guardIndex, const Progress& progress = {});
std::optional<double> lapSeconds(const Stage& stage, std::size_t guardIndex);

struct LapCheck {
    enum class Verdict : std::uint8_t {
        Met,
        Irregular, ///< The route is random, branches, or goes nowhere. The guard walks at its own speed.
        TooShort,  ///< Waits and turns leave no time to walk. The guard walks at its own speed.
        Hindered,  ///< The guard tries, but meetings, its other states or its force hold it up.
    };

    Verdict verdict = Verdict::Met;
    double speed = 0;        ///< The walking speed that fits.
    double leastSeconds = 0; ///< What waits and turns take. A lap must be longer.
};

/// Whether the guard can keep to its route's lap time. Nothing if it has none.
std::optional<LapCheck> checkLap(const Stage& stage, std::size_t guardIndex, const Progress& progress = {});

} // namespace patrol
