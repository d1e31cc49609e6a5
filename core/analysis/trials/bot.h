#pragma once

#include "core/perception/environment.h"
#include "core/simulation/routes/walkable_area.h"
#include "core/simulation/world.h"

#include <memory>
#include <optional>
#include <vector>

namespace patrol {

/// Plays in the player's place.
class Bot {
public:
    virtual ~Bot() = default;

    /// Takes in what it can see and makes up its mind. Called once every reaction time.
    virtual void react(const World& /*world*/, const PlayerView& /*player*/) {}
    /// The next tick's input.
    virtual Vec2 input(const World& world, const PlayerView& player) = 0;
};

/// What all of a batch's bots know from the start. Any number of threads may share it.
class BotSetup {
public:
    /// The level must have a player.
    BotSetup(const std::shared_ptr<const Stage>& levelStage, Vec2 playerStart);

    /// The shortest way to the goal, or as near to it as can be. It goes round guards' posts if there is room.
    Path wayFrom(Vec2 place) const;

    const Stage& stage;
    const WalkableArea area; ///< The player's.
    const Vec2 start;
    const double speed;
    const double stride;     ///< The speed, in a tick.
    const Fixtures fixtures; ///< The worst to expect: every door open and every light on.

private:
    std::optional<Terrain> m_terrainWithPosts;
    std::optional<WalkableArea> m_areaWithPosts;
};

// The setup must outlive the bot.
std::unique_ptr<Bot> makeRushBot(const BotSetup& setup);
std::unique_ptr<Bot> makeCautiousBot(const BotSetup& setup, Random& random);
std::unique_ptr<Bot> makeEvaderBot(const BotSetup& setup);

/// Whether it sees, hears or chases the player.
bool isAfterPlayer(const GuardView& guard);

/// The guards that are within `margin` of their own sight or earshot of `place`, with no wall hiding them from it.
std::vector<GuardView> guardsInView(const World& world, Vec2 place, double margin);

} // namespace patrol
