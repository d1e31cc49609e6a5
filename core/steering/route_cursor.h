#pragma once

#include "core/base/random.h"
#include "core/model/route.h"

#include <cstdint>
#include <span>

namespace patrol {

/// One walker's place in the order of a route's waypoints. The route keeps none, so that many can share it.
struct RouteCursor {
    std::uint32_t index = 0;
    bool backward = false;

    // `branches` are those of the waypoint that it is at.
    /// Whether there is no waypoint to go on to.
    bool atEnd(RouteMode mode, std::size_t count, std::span<const Branch> branches) const;
    void advance(RouteMode mode, std::size_t count, std::span<const Branch> branches, Random& random);

    bool operator==(const RouteCursor&) const = default;
};

} // namespace patrol
