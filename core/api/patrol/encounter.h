#pragma once

#include <boost/signals2/connection.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Runs a Patrol level inside a game, by the same step as the editor and the command line.
// x runs right and y runs down. Angles are degrees: 0 along +x, 90 along +y.
namespace patrol {
inline namespace v1 {

struct Point {
    double x = 0;
    double y = 0;
};

/// The player, a guard or a vehicle. Its texts last as long as the encounter.
struct Actor {
    std::string_view name;
    Point position;
    Point velocity; ///< Units a second.
    double heading = 0;
};

struct GuardActor : Actor {
    std::string_view behaviour;
    std::string_view state;
    std::string_view colour; ///< The state's, as "#rrggbb".
    double sightRange = 0;
    double sightAngle = 0; ///< The cone's full width.
    bool seesPlayer = false;
    bool hearsPlayer = false;
};

/// Something that happened in a tick. Its texts last as long as the encounter.
struct Incident {
    std::int64_t tick = 0;
    std::optional<std::size_t> guard; ///< An index for Encounter::guard(). An escape has none.
    std::string_view guardName;
    Point place; ///< Where the guard was; for an escape, where the player was.
    Point playerPlace;
    std::string_view fromState;
    std::string_view toState;
    std::int64_t points = 0; ///< What a drop added to the score.
};

/// What a guard has beyond a GuardActor.
struct GuardSenses {
    double suspicion = 0; ///< From 0 to 1. Always 0 if its behaviour has no meter.
    double nearRange = 0;
    double darkRange = 0;
    double hearingRange = 0;
    bool switchedOff = false;
};

// The names of items, doors and lights last as long as the encounter. A door's or a light's may be empty.
struct ItemState {
    std::string_view name;
    Point position;
    bool required = false;
    bool taken = false;     ///< At any time so far, so the player holds it.
    bool available = false; ///< The player would take it by walking up to it.
    double secondsLeft = 0; ///< Until a timed switch runs out.
};

struct DoorState {
    std::string_view name;
    bool open = false;
};

struct LightState {
    std::string_view name;
    Point position;
    double radius = 0;
    bool on = true;
};

/// An item was taken, a noise was made, or a door opened or closed.
struct MissionIncident {
    std::int64_t tick = 0;
    std::optional<std::size_t> item; ///< An index for Encounter::item(). The noise of a throw has none.
    std::optional<std::size_t> door; ///< An index for Encounter::door().
    std::string_view name;           ///< Of that item or door.
    Point place;
    Point playerPlace;
    double range = 0; ///< Of a noise.
};

/// what() names the file, the place in it and the cause.
class LoadError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One run of a level. Use each from one thread at a time; separate encounters share nothing.
class Encounter {
public:
    enum class Status : std::uint8_t { Running, Caught, Escaped };
    using Listener = std::function<void(const Incident&)>;
    using MissionListener = std::function<void(const MissionIncident&)>;
    using Connection = boost::signals2::connection;

    /// These throw LoadError. `seed` overrides the level's.
    static Encounter fromFile(const std::filesystem::path& file, std::optional<std::uint64_t> seed = std::nullopt);
    static Encounter fromText(std::string_view json, std::optional<std::uint64_t> seed = std::nullopt);

    Encounter(Encounter&& other) noexcept;
    Encounter& operator=(Encounter&& other) noexcept;
    ~Encounter();

    /// What was odd about the level without being wrong.
    const std::vector<std::string>& warnings() const;
    /// How many steps make a second.
    int tickRate() const;

    /// Runs one tick, unless the run has ended, and then calls the listeners. The player moves along `input`, at full
    /// speed if its length is 1 or more. Until the first input it walks its route; after that, none means standing.
    void step(std::optional<Point> input = std::nullopt);
    /// Makes the player throw toward this place in the next step, if it has a throw left.
    void throwAt(Point target);
    /// Back to tick 0. Listeners stay connected.
    void reset();

    std::int64_t tick() const;
    Status status() const;
    std::int64_t score() const;
    /// Of the tick, the score and the agents' states, as `patrol simulate` reports it. It does not cover the level.
    std::uint64_t hash() const;

    std::optional<Actor> player() const;
    /// Guards and vehicles are in the level's order. An index past the end throws std::out_of_range.
    std::size_t guardCount() const;
    GuardActor guard(std::size_t index) const;
    std::size_t vehicleCount() const;
    Actor vehicle(std::size_t index) const;
    GuardSenses guardSenses(std::size_t index) const;

    /// Items, doors and lights are in the level's order too, and throw likewise.
    std::size_t itemCount() const;
    ItemState item(std::size_t index) const;
    std::size_t doorCount() const;
    DoorState door(std::size_t index) const;
    std::size_t lightCount() const;
    LightState light(std::size_t index) const;
    /// The goal counts only when this is 0.
    std::size_t requiredLeft() const;
    int throwsLeft() const;
    /// How often a guard has seen or heard the player after a second or more in which none did.
    int timesNoticed() const;

    // A listener may connect, disconnect, step and reset, but must not destroy the encounter.
    Connection onDiscover(Listener listener);
    Connection onCatch(Listener listener);
    Connection onDrop(Listener listener);
    Connection onAlarm(Listener listener);
    Connection onEscape(Listener listener);
    Connection onStateChange(Listener listener);
    Connection onTake(MissionListener listener);
    Connection onNoise(MissionListener listener);
    Connection onOpen(MissionListener listener);
    Connection onClose(MissionListener listener);

private:
    struct Run;
    explicit Encounter(std::unique_ptr<Run> run);

    std::unique_ptr<Run> m_run;
};

} // namespace v1
} // namespace patrol
