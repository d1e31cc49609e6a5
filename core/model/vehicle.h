#pragma once

#include "core/geometry/vec2.h"
#include "core/model/entity.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace patrol {

enum class SteeringType : std::uint8_t {
    Seek,
    Flee,
    Arrive,
    Pursue,
    Evade,
    Wander,
    FollowPath,
    Avoid,
    Separation,
    Alignment,
    Cohesion,
    Interpose,
    OffsetPursue,
    Hide,
};

/// Nothing, a place, or the name of a guard, a vehicle or "player".
using Target = std::variant<std::monostate, Vec2, std::string>;

/// One of the steering behaviours that a vehicle weighs. Each type reads only its own settings.
struct Steering {
    SteeringType type = SteeringType::Seek;
    double weight = 1;
    Target target;               ///< seek, flee, arrive, pursue, evade, interpose, offsetPursue, hide.
    Target other;                ///< interpose: the second of the two to get between.
    std::string route;           ///< followPath.
    Vec2 offset;                 ///< offsetPursue: x ahead of the leader, y to its right.
    std::optional<double> range; ///< flee, evade, hide: a target further away than this is ignored.
    /// arrive: where slowing begins. wander: its circle. followPath: how near a waypoint is near enough.
    /// separation, alignment, cohesion: the neighbourhood.
    double radius = 5;
    /// wander: its circle's lead. avoid: the feelers' length. hide: how far behind cover.
    double distance = 5;
    double jitter = 360; ///< wander: the most that its aim moves round the circle, in degrees a second.
    Extras extras;

    bool operator==(const Steering&) const = default;
};

enum class EdgeRule : std::uint8_t { Wrap, Bounce };

struct Vehicle : Entity {
    Vec2 position;
    Vec2 velocity;
    double maxSpeed = 10;
    double maxForce = 60;
    double mass = 1;
    EdgeRule edge = EdgeRule::Wrap;
    std::vector<Steering> steering;
    std::string group; ///< Alignment and cohesion count only vehicles of the same group.

    bool operator==(const Vehicle&) const = default;
};

} // namespace patrol
