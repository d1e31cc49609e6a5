#pragma once

#include "core/simulation/event.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace patrol {

/// A short count of ticks, for what every guard carries.
using TickCount = std::uint32_t;

/// Rounded to the nearest whole tick.
inline Tick ticksIn(double seconds, int tickRate)
{
    constexpr double most = 1e18;
    return std::llround(std::clamp(seconds * tickRate, -most, most));
}

/// Likewise, and cut to 46 days at the highest tick rate.
inline TickCount tickCountIn(double seconds, int tickRate)
{
    return static_cast<TickCount>(std::clamp<Tick>(ticksIn(seconds, tickRate), 0, 4'000'000'000));
}

} // namespace patrol
