#pragma once

#include "core/geometry/vec2.h"

#include <cstdint>

namespace patrol {

/// A player makes no sound at up to this share of its full speed.
constexpr double quietShare = 0.6;

/// Whether moving at `speed` can be heard. Any unit will do, such as the length of one tick's step.
constexpr bool isLoud(double speed, double fullSpeed)
{
    constexpr double rounding = 1e-7; // Keeps a player at exactly the quiet share quiet.
    return speed > (quietShare + rounding) * fullSpeed;
}

/// Quiet ones are heard only in a noisy zone.
enum class Footsteps : std::uint8_t { None, Quiet, Loud };

constexpr Footsteps footstepsAt(double speed, double fullSpeed)
{
    constexpr double standing = 1e-6; // Leaning on a wall can move a player by a rounding error.
    if (isLoud(speed, fullSpeed))
        return Footsteps::Loud;
    return speed > standing * fullSpeed ? Footsteps::Quiet : Footsteps::None;
}

/// Whether a sound is in range as the crow flies. A range of 0 hears nothing.
inline bool withinEarshot(Vec2 ear, double range, Vec2 sound)
{
    return range > 0 && distance(ear, sound) <= range;
}

} // namespace patrol
