#pragma once

#include "core/perception/environment.h"
#include "core/simulation/routes/walkable_area.h"
#include "core/simulation/world.h"

#include <compare>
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
    /// Whether guards have left it no way on, for now.
    virtual bool isHeldUp() const { return false; }
};

/// One stretch of a mission: where to go, and how the doors and lights stand meanwhile.
struct Errand {
    std::optional<std::size_t> item; ///< Without one, the goal.
    std::vector<bool> locked;
    std::vector<bool> lightOn;

    auto operator<=>(const Errand&) const = default;
};

/// What all of a batch's bots know for one errand. Any number of threads may share it.
class BotSetup {
    std::shared_ptr<const Terrain> m_terrain; // First, because `area` refers to it.

public:
    /// The level must have a player.
    BotSetup(const std::shared_ptr<const Stage>& levelStage, Vec2 playerStart, const Errand& errand);
    /// For the goal, with no door locked and every light on.
    BotSetup(const std::shared_ptr<const Stage>& levelStage, Vec2 playerStart);

    /// The shortest way to the target, or as near to it as can be. It goes round guards' posts if there is room.
    Path wayFrom(Vec2 place) const;
    // Of the player at that place. A door is taken to be open if either of them is near enough to open it.
    bool wouldSee(const Sensor& sensor, Vec2 place) const;
    bool wouldHear(const Sensor& sensor, Vec2 place, Footsteps footsteps) const;

    const Stage& stage;
    const WalkableArea area; ///< The player's. Locked doors are walls.
    const Vec2 start;        ///< Of the whole mission.
    const std::optional<Goal> target;
    const double speed;
    const double stride;      ///< The speed, in a tick.
    const Fixtures doorsOpen; ///< With the errand's lights.

private:
    Fixtures fixturesBetween(Vec2 guard, Vec2 player) const;

    std::vector<bool> m_locked;
    std::shared_ptr<const Terrain> m_terrainWithPosts;
    std::optional<WalkableArea> m_areaWithPosts;
};

// The setup must outlive the bot.
std::unique_ptr<Bot> makeRushBot(const BotSetup& setup, Vec2 from);
std::unique_ptr<Bot> makeCautiousBot(const BotSetup& setup, Vec2 from, Random& random);
std::unique_ptr<Bot> makeEvaderBot(const BotSetup& setup);

/// Whether it sees, hears or chases the player.
bool isAfterPlayer(const GuardView& guard);

/// The guards that are within `margin` of their own sight or earshot of `place`, with no wall hiding them from it.
std::vector<GuardView> guardsInView(const World& world, Vec2 place, double margin);

} // namespace patrol
