#pragma once

#include "core/simulation/routes/route_follower.h"
#include "core/simulation/stage.h"

#include <optional>

namespace patrol {

/// The player in a run. The level must have one.
class PlayerState {
public:
    PlayerState(const Stage& stage, Seed seed);

    void step(std::optional<Vec2> input);

    const Body& body() const { return m_walker; }
    const RouteFollower& routeFollower() const { return m_routeFollower; }
    /// Whether it moved fast enough, in the last tick, to be heard.
    bool noisy() const;

private:
    void obey(Vec2 input);

    const Locomotion* m_locomotion;
    double m_speed;
    Walker m_walker;
    RouteFollower m_routeFollower; ///< Without a route once there has been an input.
    Random m_random;
};

} // namespace patrol
