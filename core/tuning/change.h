#pragma once

#include "core/model/level.h"

#include <span>
#include <string>

namespace patrol {

/// One number in a level that tuning may change. Its indices hold for the level that it was found in.
struct Parameter {
    enum class Field : std::uint8_t { Delay, Speed, Heading, Arc, Period, Lap, Wait, Look, X, Y };

    Field field = Field::Delay;
    std::size_t guard = 0;    ///< From Lap on, the number is in this guard's route.
    std::size_t waypoint = 0; ///< From Wait on.
    std::size_t look = 0;

    bool isOfRoute() const { return field >= Field::Lap; }
    bool isOfWaypoint() const { return field >= Field::Wait; }
    bool operator==(const Parameter&) const = default;
};

struct Adjustment {
    Parameter parameter;
    double from = 0;
    double to = 0;

    bool operator==(const Adjustment&) const = default;
};

/// Of a random wait, the least.
double valueOf(const Parameter& parameter, const Level& level);
void applyChanges(std::span<const Adjustment> changes, Level& level);

/// The state in which the guard sweeps while undisturbed, if it does.
const State* sweepOf(const Guard& guard, const Level& level);

/// Whether it is a lap or a sweep's period that is in a simple ratio to another guard's, and would no longer be.
bool breaksStep(const Adjustment& change, const Level& level);

/// A change in the file's terms.
struct FieldChange {
    std::string subject; ///< The guard's or the route's name.
    std::string field;   ///< "delay", or "points[2].wait".
    Json from;
    Json to;
};

// For these, `level` is the one before any change.
FieldChange fieldChangeOf(const Adjustment& change, const Level& level);
/// "Warden waits 0.8 s longer at waypoint 3".
std::string describe(const Adjustment& change, const Level& level);

} // namespace patrol
