#pragma once

#include "core/base/progress.h"
#include "core/simulation/routes/itinerary.h"

#include <set>

namespace patrol {

/// Makes the guard do everything this much later, by its delay. To be earlier than no delay allows, a guard who starts
/// on a repeating route starts further along it; `itinerary` is how it went before.
void shiftTiming(Level& level, EntityId guard, double seconds, const Itinerary& itinerary);
/// Moves both ends of a wait, and stops when the shorter is nothing.
void lengthenWait(Wait& wait, double seconds);

// What follows walks the guards to time them, which is no work for the GUI thread.

/// What a lap of each route takes its first guard, in the same order. Nothing for one with no guard or no regular lap.
std::vector<std::optional<double>> measureLaps(const Stage& stage, const std::vector<EntityId>& routes,
                                               const Progress& progress = {});

/// The lap to give all these routes: the longest that any of their guards takes, so that nobody has to hurry.
/// Nothing if one of them does not repeat itself, or none has a guard who gets round.
std::optional<double> commonLap(const Stage& stage, const std::set<EntityId>& routes, const Progress& progress = {});

/// Guards of one route who follow each other at equal times. The lap is what keeps them so for ever.
struct EvenSpacing {
    EntityId route = noEntity;
    double lap = 0;
    std::vector<Guard> guards;

    void applyTo(Level& level) const;
};

/// The first guard keeps its timing. Nothing if the route does not repeat itself, or its first guard never gets round
/// it.
std::optional<EvenSpacing> spaceEvenly(const Stage& stage, EntityId route, const Progress& progress = {});

} // namespace patrol
