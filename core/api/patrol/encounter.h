#pragma once

#include <boost/signals2/connection.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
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
    std::optional<std::size_t> item; ///< An index for Encounter::item(). A throw's noise, or yours, has none.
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

/// Why a saved run was refused. The encounter is as it was.
class RestoreError : public std::runtime_error {
public:
    enum class Reason : std::uint8_t { Damaged, OtherLevel, NewerRelease };

    RestoreError(Reason reason, const std::string& message) : std::runtime_error(message), m_reason(reason) {}

    Reason reason() const { return m_reason; }

private:
    Reason m_reason;
};

/// How loud the player's footsteps are. Quiet ones are heard only in a noisy zone. BySpeed needs a fresh place in each
/// step.
enum class Loudness : std::uint8_t { BySpeed, Silent, Quiet, Loud };

/// What set off a guard's transition.
enum class Cause : std::uint8_t { Sight = 1, Footsteps, Noise, Alarm, Unseen, Done, Time, Suspicion, Strayed, Blocked };

/// One run of a level. Use each from one thread at a time; separate encounters share nothing.
class Encounter {
public:
    enum class Status : std::uint8_t { Running, Caught, Escaped };
    using Listener = std::function<void(const Incident&)>;
    using MissionListener = std::function<void(const MissionIncident&)>;
    using TransitionListener = std::function<void(const Incident&, Cause)>;
    using Connection = boost::signals2::connection;

    /// A moment of a run, in memory. Copies share it, and it may outlive the encounter.
    class Snapshot {
        friend class Encounter;
        struct Moment;
        explicit Snapshot(std::shared_ptr<const Moment> moment);

        std::shared_ptr<const Moment> m_moment;
    };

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
    /// Back to tick 0. Listeners stay connected.
    void reset();

    // These take effect in the next step. A number that is not finite or is past 10,000,000, or an unknown item's
    // name, throws std::invalid_argument. All but makeNoise() throw std::logic_error if the level has no player.
    /// Puts the player where your own physics has it. Place and loudness hold until the next move, or a step's input.
    void movePlayer(Point place, Loudness loudness);
    /// Makes the player throw toward this place, if it has a throw left.
    void throwAt(Point target);
    /// It is heard once, by the guards within `range` who can hear.
    void makeNoise(Point place, double range);
    /// From any distance, if the item is available by then.
    void takeItem(std::size_t index);
    void takeItem(std::string_view name);

    /// For checkpoints and rollback: quick, unless there is a long recording to copy.
    Snapshot snapshot() const;
    /// For a saved game. Any platform and any later release can restore these bytes.
    std::vector<std::byte> save() const;
    /// These throw RestoreError. No listener is called. The seed and the recording, if any, are restored too.
    void restore(const Snapshot& snapshot);
    void restore(std::span<const std::byte> saved);

    /// Keeps the inputs from here on, for a replay. Throws std::logic_error after tick 0.
    void startRecording();
    /// Forgets the recording, if there is one.
    void stopRecording();
    bool isRecording() const;
    /// The run so far, for the editor and `patrol simulate`. These throw std::logic_error if it was not recorded.
    std::string replay() const;
    /// Throws std::runtime_error if the file cannot be written, or holds something other than a replay.
    void writeReplay(const std::filesystem::path& file) const;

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
    /// A state change, with its cause.
    Connection onTransition(TransitionListener listener);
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
