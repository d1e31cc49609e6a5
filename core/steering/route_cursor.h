#pragma once

#include "core/base/random.h"
#include "core/model/route.h"

#include <cstdint>

namespace patrol {

/// One walker's place in the order of a route's waypoints. The route keeps none, so that many can share it.
struct RouteCursor {
    std::uint32_t index = 0;
    bool backward = false;

    /// Whether there is no waypoint to go on to.
    bool atEnd(RouteMode mode, std::size_t count) const;
    void advance(RouteMode mode, std::size_t count, Random& random);

    bool operator==(const RouteCursor&) const = default;
};

} // namespace patrol
