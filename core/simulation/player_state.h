#pragma once

#include "core/perception/environment.h"
#include "core/simulation/routes/route_follower.h"
#include "core/simulation/stage.h"
#include "core/simulation/tick_input.h"

#include <optional>

namespace patrol {

/// The player in a run. The level must have one.
class PlayerState {
public:
    PlayerState(const Stage& stage, Seed seed);

    void step(std::optional<Vec2> input, const Fixtures& fixtures);
    /// Instead of a step.
    void moveTo(const PlayerMove& move);
    void transfer(StateArchive& archive);

    const Body& body() const { return m_walker; }
    const RouteFollower& routeFollower() const { return m_routeFollower; }
    /// In the last tick.
    Footsteps footsteps() const { return m_givenFootsteps.value_or(footstepsAt(length(m_walker.velocity), m_speed)); }

private:
    void walkRoute(const Fixtures& fixtures);
    void obey(Vec2 input, const Fixtures& fixtures);

    const Environment* m_environment;
    const Locomotion* m_locomotion;
    double m_speed;
    Walker m_walker;
    RouteFollower m_routeFollower; ///< Without a route once there has been an input.
    Random m_random;
    std::optional<Footsteps> m_givenFootsteps; ///< For the last tick only.
};

} // namespace patrol
