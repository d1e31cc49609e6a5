#pragma once

#include "core/geometry/vec2.h"
#include "core/model/entity.h"

#include <optional>
#include <vector>

namespace patrol {

/// Seconds. When the two differ, each stop draws a time between them.
struct Wait {
    double least = 0;
    double most = 0;

    bool operator==(const Wait&) const = default;
};

struct Waypoint {
    Vec2 at;
    Wait wait;
    std::optional<double> look;
    double speed = 1; ///< A factor for the leg that ends here.
    Extras extras;

    bool operator==(const Waypoint&) const = default;
};

enum class RouteMode : std::uint8_t { Loop, PingPong, Once, Random };

struct Route : Entity {
    RouteMode mode = RouteMode::Loop;
    std::vector<Waypoint> points; ///< Never empty.

    bool operator==(const Route&) const = default;
};

} // namespace patrol
