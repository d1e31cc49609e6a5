#pragma once

#include "core/model/level.h"

// Where a waypoint's label and knobs go, so that none covers another.
namespace patrol::ui {

/// Away from both of the waypoint's legs, where a label covers neither.
Vec2 labelSideOf(const Route& route, std::size_t index);

/// The directions, in degrees, of the knobs that a waypoint has only while it is selected by itself.
struct WaypointOffers {
    double look = 0;
    double link = 0;
};

WaypointOffers offersOf(const Route& route, std::size_t index);

} // namespace patrol::ui
