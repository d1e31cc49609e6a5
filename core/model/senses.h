#pragma once

#include "core/model/entity.h"

#include <optional>

// No member is called `near` or `far`, which Windows defines as macros.
namespace patrol {

struct Sight {
    double range = 10;
    double angle = 360; ///< The cone's full width.
    // These apply instead while the guard saw the player on the tick before.
    std::optional<double> keepRange;
    std::optional<double> keepAngle;
    double nearRange = 0;            ///< Within this it sees all round, in the dark and into cover.
    bool body = false;               ///< Either edge of the player's disc counts, as well as its centre.
    std::optional<double> darkRange; ///< See darkRangeOf().
    Extras extras;

    bool operator==(const Sight&) const = default;
};

enum class HearingWalls : std::uint8_t { Ignore, Around };

struct Hearing {
    double range = 0;
    HearingWalls walls = HearingWalls::Ignore;
    Extras extras;

    bool operator==(const Hearing&) const = default;
};

/// What a guard or a state changes in its behaviour's sight.
struct SightOverride {
    std::optional<double> range;
    std::optional<double> angle;
    std::optional<double> keepRange;
    std::optional<double> keepAngle;
    std::optional<double> nearRange;
    std::optional<bool> body;
    std::optional<double> darkRange;
    Extras extras;

    bool operator==(const SightOverride&) const = default;
};

struct HearingOverride {
    std::optional<double> range;
    std::optional<HearingWalls> walls;
    Extras extras;

    bool operator==(const HearingOverride&) const = default;
};

/// A meter from 0 to 1.
struct SuspicionMeter {
    double nearSeconds = 0.3; ///< To fill, with the player in sight at distance 0.
    double farSeconds = 1.5;  ///< To fill, with the player in sight at the sight range.
    double fadeSeconds = 4;   ///< To empty, with the player out of sight.
    Extras extras;

    bool operator==(const SuspicionMeter&) const = default;
};

struct Senses {
    Sight sight;
    Hearing hearing;

    bool operator==(const Senses&) const = default;
};

struct Behaviour;
struct Guard;
struct State;

/// What a guard senses in a state: its behaviour's values, overridden key by key by its own and then by the state's.
/// With a sight range of 0, every other range of sight is 0 too. The result has no extras.
Senses sensesOf(const Behaviour& behaviour, const Guard& guard, const State& state);

/// How far it sees a player who is in the dark: a third of the range unless told, and never more than the range.
double darkRangeOf(const Sight& sight);

} // namespace patrol
