#pragma once

#include "core/navigation/navigator.h"

namespace patrol {

/// `place`, or for a walker who is pressed against a wall there, the nearest place that the navigator counts as free.
inline Vec2 foothold(const Navigator& navigator, Vec2 place)
{
    return navigator.connected(place, place) ? place : navigator.approach(place, place).points.back();
}

} // namespace patrol
