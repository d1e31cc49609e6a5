#pragma once

#include "core/analysis/trials/person/forecast.h"

namespace patrol {

/// The share of full speed at which a person creeps, as with Shift in the editor.
constexpr double creepingPace = 0.5;

/// A step to the next cell. Times are seconds after the plan was made.
struct KeyMove {
    CellIndex from = 0;
    CellIndex to = 0;
    int key = 0;
    bool creeps = false;
    double departs = 0;
    double arrives = 0;
};

struct KeyPlan {
    std::vector<KeyMove> moves;
    bool arrives = false; ///< Otherwise it only stays unseen for as long as it can.
};

struct KeyRequest {
    CellIndex from = 0;
    const CellSet& targets;
    double horizon = 0; ///< Seconds.
    double speed = 0;
    double glancesPerSecond = 0;
};

/// The earliest way to one of the targets, setting off as late as it can. It floods the grid through time, a whole
/// set of cells at once, which is quick enough to do again whenever a guard does something new.
KeyPlan planKeys(const KeyGrid& keys, DangerForecast& danger, const KeyRequest& request);

/// The shortest way to the goal, whoever is looking. It is empty if the grid has none.
KeyPlan planDash(const KeyGrid& keys, CellIndex from, double speed);

} // namespace patrol
