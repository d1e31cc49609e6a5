#pragma once

#include "core/analysis/trials/bot.h"

#include <vector>

namespace patrol {

/// The most that a bot keeps between its body and a guard's, as a share of their two radii.
constexpr double bodyCushion = 0.25;

/// Keeps a bot out of guards' bodies. The step itself lets bodies overlap, but no game would.
class BodyAvoidance {
public:
    explicit BodyAvoidance(const BotSetup& setup) : m_setup(setup) {}

    /// The other calls are about the guards who were near this place at the last look.
    void lookAround(const World& world, Vec2 place);

    bool touches(GuardIndex guard) const;
    /// Whether the player can stand here through the next tick.
    bool hasRoom() const;
    /// The input, if it is clear. Otherwise it is turned by the fewest eighths of a circle, and stops sooner than it
    /// backs away. A cornered player goes where there is most room.
    Vec2 steer(Vec2 input) const;

private:
    struct Neighbour {
        GuardIndex guard = 0;
        Vec2 offset; ///< From the guard to the player.
        Vec2 step;   ///< Expected of the guard.
        double radii = 0;
        double cushion = 0; ///< For a step that was not expected.
    };

    double roomWith(Vec2 input) const;

    const BotSetup& m_setup;
    Vec2 m_place;
    std::vector<Neighbour> m_neighbours;
};

} // namespace patrol
