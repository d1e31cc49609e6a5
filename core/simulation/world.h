#pragma once

#include "core/perception/vision.h"
#include "core/simulation/replay/replay.h"
#include "core/simulation/stage.h"

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace patrol {

struct WorldState;

enum class Outcome : std::uint8_t { Running, Caught, Escaped };

/// Without the player, guards go about their rounds undisturbed and the run never ends.
enum class PlayerPresence : std::uint8_t { Present, Absent };

struct PlayerView {
    Vec2 position;
    Vec2 velocity;
    Vec2 facing{1, 0};
};

/// A guard as others see it. The pointers and the name hold until the world next changes.
struct GuardView {
    EntityId id = noEntity; ///< None for a guard who was added to the run.
    std::string_view name;
    const Behaviour* behaviour = nullptr;
    std::uint32_t state = 0; ///< An index into the behaviour's states.
    Vec2 position;
    Vec2 velocity;
    /// Exactly what it will look with in the next tick, since a guard senses before it moves.
    ViewCone cone;
    bool seesPlayer = false; ///< In the tick just run.
    bool hearsPlayer = false;
    std::optional<Vec2> lastKnown;
    std::optional<Vec2> destination; ///< Where it is trying to walk to; nothing while it means to stand.
    std::uint32_t waypoint = 0;      ///< Its target on its route.
};

struct VehicleView {
    Vec2 position;
    Vec2 velocity;
    Vec2 facing{1, 0};
    Vec2 force;              ///< In the tick just run.
    std::optional<Vec2> aim; ///< The point that its weightiest steering aimed at.
};

/// A run at one tick: a value that can be copied and carried on from.
class World {
public:
    World(std::shared_ptr<const Stage> stage, Seed seed, PlayerPresence presence = PlayerPresence::Present);
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// Runs one tick, unless the run has ended. Until there is an input, the player walks its route.
    /// Returns the tick's events in order; they hold until the next step.
    std::span<const Event> step(std::optional<Vec2> input = std::nullopt);
    /// Runs the next tick of a replay, with its input and the guards that it adds.
    std::span<const Event> step(const Replay& replay);
    /// Adds those of the replay's guards that act by the next tick and are not here yet, and holds the player
    /// until its entry.
    void admitGuards(const Replay& replay);
    /// Keeps the player, who must not have moved yet, out of the world until the end of that tick.
    void holdPlayerUntil(Tick entry);
    /// Back to tick 0. Added guards return to the guard factory.
    void reset();

    const Stage& stage() const;
    Tick tick() const;
    Outcome outcome() const;
    std::int64_t score() const;
    int outwitted() const;

    std::optional<PlayerView> player() const;
    std::size_t guardCount() const;
    GuardView guard(std::size_t index) const;
    /// In the order of the level's vehicles.
    std::size_t vehicleCount() const;
    VehicleView vehicle(std::size_t index) const;

    /// Of the whole state. Equal runs have equal hashes, in every build.
    std::uint64_t hash() const;
    /// About how many bytes a copy takes.
    std::size_t footprint() const;

private:
    std::unique_ptr<WorldState> m_state;
};

} // namespace patrol
