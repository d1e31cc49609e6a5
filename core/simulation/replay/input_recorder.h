#pragma once

#include "core/simulation/replay/replay.h"

namespace patrol {

/// Notes `wanted` as the input of that tick, and returns the input to play. One that differs from the last only by
/// rounding is not worth an entry, so the last one holds. The first is always noted: it takes the player off its route.
inline Vec2 recordInput(Replay& replay, Tick tick, Vec2 wanted)
{
    constexpr double rounding = 1e-9;
    if (replay.inputs.empty() || distanceSquared(replay.inputs.back().direction, wanted) > rounding * rounding)
        replay.inputs.push_back({tick, wanted});
    return replay.inputs.back().direction;
}

} // namespace patrol
