#pragma once

#include "core/design/lanes.h"

#include <span>

namespace patrol {

/// One leg of a route: a lane, from one of its stations to another.
struct Stretch {
    const Lane* lane = nullptr;
    std::size_t fromStation = 0;
    std::size_t toStation = 0;

    Vec2 from() const { return lane->placeOf(fromStation); }
    Vec2 to() const { return lane->placeOf(toStation); }
    double length() const { return distance(from(), to()); }
    std::span<const Lane::Sample> samples() const;
};

// How much a route looks like a designer's: about 1 or more if it plainly does, and below 0 if it has no reason to be.

/// It should run from one thing to another, and turn only for a reason.
double beatMerit(std::span<const Stretch> legs, const Site& site);
/// It should tour a room, or go evenly round something.
double loopMerit(std::span<const Stretch, 4> sides, const Site& site);

} // namespace patrol
