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

    // A listener may connect, disconnect, step and reset, but must not destroy the encounter.
    Connection onDiscover(Listener listener);
    Connection onCatch(Listener listener);
    Connection onDrop(Listener listener);
    Connection onAlarm(Listener listener);
    Connection onEscape(Listener listener);
    Connection onStateChange(Listener listener);

private:
    struct Run;
    explicit Encounter(std::unique_ptr<Run> run);

    std::unique_ptr<Run> m_run;
};

} // namespace v1
} // namespace patrol
