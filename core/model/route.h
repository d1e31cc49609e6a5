#pragma once

#include "core/geometry/vec2.h"
#include "core/model/entity.h"

#include <optional>
#include <string>
#include <vector>

namespace patrol {

/// Seconds. When the two differ, each stop draws a time between them.
struct Wait {
    double least = 0;
    double most = 0;

    bool operator==(const Wait&) const = default;
};

/// One of the waypoints that may come next.
struct Branch {
    int to = 0; ///< An index into the route's points.
    double weight = 1;
    Extras extras;

    bool operator==(const Branch&) const = default;
};

struct Waypoint {
    Vec2 at;
    Wait wait;
    std::vector<double> looks; ///< "look" in the file. They share the wait evenly.
    double speed = 1;          ///< A factor for the leg that ends here.
    std::string meet;          ///< Guards whose routes have this name wait for each other. Empty for none.
    std::vector<Branch> next;  ///< If there are any, the next target is drawn from them. Some weight is above 0.
    Extras extras;

    bool operator==(const Waypoint&) const = default;
};

enum class RouteMode : std::uint8_t { Loop, PingPong, Once, Random };

struct Route : Entity {
    RouteMode mode = RouteMode::Loop;
    std::vector<Waypoint> points; ///< Never empty.
    std::optional<double> lap;    ///< The seconds that each lap takes, to which the walking speed is fitted.

    bool operator==(const Route&) const = default;
};

} // namespace patrol
