#pragma once

#include "core/geometry/vec2.h"
#include "core/perception/sensor.h"
#include "core/simulation/replay/replay.h"
#include "core/simulation/stage.h"

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace patrol {

class StateArchive;
struct Fixtures;
struct WorldState;

enum class Outcome : std::uint8_t { Running, Caught, Escaped };

/// Without the player, guards go about their rounds undisturbed and the run never ends.
enum class PlayerPresence : std::uint8_t { Present, Absent };

struct PlayerView {
    Vec2 position;
    Vec2 velocity;
    Vec2 facing{1, 0};
};

/// Where a guard is in its round. One with no route, or in a state that does not patrol, is off it.
enum class RoutePhase : std::uint8_t { OffRoute, Delayed, Walking, Meeting, Waiting, Finished };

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
    RoutePhase routePhase = RoutePhase::OffRoute;
    Sensor sensor;        ///< All that it will sense with in the next tick. Its cone is `cone`.
    double suspicion = 0; ///< From 0 to 1. Always 0 if its behaviour has no meter.
    bool switchedOff = false;
};

struct ItemView {
    bool taken = false;     ///< At any time so far, so the player holds it.
    bool available = false; ///< The player would take it by walking up to it.
    Tick ticksLeft = 0;     ///< Until a timed switch runs out.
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
    /// With `throwAt` the player also throws toward that place, if it has a throw left.
    /// Returns the tick's events in order; they hold until the next step.
    std::span<const Event> step(std::optional<Vec2> input = std::nullopt, std::optional<Vec2> throwAt = std::nullopt);
    /// Likewise, with all that a game can do. A bad value throws std::invalid_argument, and nothing is run.
    std::span<const Event> step(const TickInput& input);
    /// Runs the next tick of a replay, with its inputs and the guards that it adds.
    std::span<const Event> step(const Replay& replay);
    /// Runs one tick with no input, in which there is also this noise, for analyses that run guards with no player.
    /// The marked guards are switched off for it.
    std::span<const Event> stepWithNoise(Vec2 place, double range, const std::vector<bool>& guardsOff);

    /// Adds those of the replay's guards that act by the next tick and are not here yet, and holds the player
    /// until its entry.
    void admitGuards(const Replay& replay);
    /// Keeps the player, who must not have moved yet, out of the world until the end of that tick.
    void holdPlayerUntil(Tick entry);
    /// Back to tick 0. Added guards return to the guard factory.
    void reset();

    /// Writes the whole state, or reads it into a world that is at tick 0 of the same level. If that throws
    /// ImpossibleState, the world must not be stepped. Added guards and a player who has yet to enter cannot be saved.
    void transfer(StateArchive& archive);

    const Stage& stage() const;
    Seed seed() const;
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

    /// Of the level's item with this index.
    ItemView item(std::size_t index) const;
    /// The goal counts only when this is 0.
    std::size_t requiredLeft() const;
    int throwsLeft() const;
    /// Which doors are open and which lights are on, as the next tick will find them.
    const Fixtures& fixtures() const;
    /// How often a guard has seen or heard the player after a second or more in which none did.
    int timesNoticed() const;

    /// Of the whole state. Equal runs have equal hashes, in every build.
    std::uint64_t hash() const;
    /// About how many bytes a copy takes.
    std::size_t footprint() const;
    /// For reading a whole crowd, where a GuardView of each would cost more than the step.
    const WorldState& state() const { return *m_state; }

private:
    std::span<const Event> runTick(const TickInput& input, const Event* noise = nullptr);

    std::unique_ptr<WorldState> m_state;
};

} // namespace patrol
