#pragma once

#include "core/design/route_shapes.h"

namespace patrol {

/// A guard with its route, or a camera, that might be added. It has no names yet.
struct PatrolPlan {
    Guard guard;
    std::optional<Route> route;
    double lap = 0; ///< After this many seconds it repeats itself.
    double merit = 0;

    std::vector<Vec2> places() const;
};

/// Gives routes their pauses, looks and laps, and aims cameras. Both arguments must outlive it.
class PatrolPlanner {
public:
    PatrolPlanner(const Site& site, const LaneMap& map);

    /// The longest way that a guard walks in one lap.
    double longestLap() const;
    /// Nothing if no lap suits the shape, or there is nothing to look at from it.
    std::optional<PatrolPlan> walker(const RouteShape& shape, Random& random) const;
    std::optional<PatrolPlan> camera(Vec2 place, Random& random) const;

private:
    struct View {
        double heading = 0;
        double interest = 0;
    };

    /// The directions worth looking in, the best first.
    std::vector<View> viewsFrom(Vec2 eye, const Sight& sight, Random& random) const;
    void addDoorwayStop(Route& route, Random& random) const;
    bool chooseLooks(Route& route, Random& random) const;

    const Site& m_site;
    const LaneMap& m_map;
    std::vector<std::pair<Vec2, double>> m_sights; ///< What is worth watching, and how much.
};

/// Adds it under a free name, as if it had set out `phase` seconds late. `stage` lends its terrain.
void addPlannedPatrol(Level& level, const PatrolPlan& plan, double phase, const Stage& stage);

} // namespace patrol
