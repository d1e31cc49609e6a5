#pragma once

#include "core/navigation/navigator.h"
#include "core/simulation/world.h"

#include <memory>
#include <vector>

namespace patrol {

/// Plays in the player's place.
class Bot {
public:
    virtual ~Bot() = default;

    /// Takes in what it can see and makes up its mind. Called once every reaction time.
    virtual void react(const World& /*world*/, const PlayerView& /*player*/) {}
    /// The next tick's input.
    virtual Vec2 input(const PlayerView& player) = 0;
};

/// What all of a batch's bots know from the start.
struct BotSetup {
    const Stage* stage = nullptr;
    Path way; ///< The shortest one to the goal, or as near to it as can be. Only the start, if there is no goal.
    double radius = 0; ///< The player's.
    double speed = 0;
    double stride = 0; ///< Its speed, in a tick.
};

// The briefing must outlive the bot.
std::unique_ptr<Bot> makeRushBot(const BotSetup& setup);
std::unique_ptr<Bot> makeCautiousBot(const BotSetup& setup, Random& random);
std::unique_ptr<Bot> makeEvaderBot(const BotSetup& setup);

/// The guards that are within `margin` of their own sight or earshot of `place`, with no wall hiding them from it.
std::vector<GuardView> guardsInView(const World& world, Vec2 place, double margin);

} // namespace patrol
