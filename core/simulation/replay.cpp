#include "core/simulation/replay.h"

#include <algorithm>

namespace patrol {

std::optional<Vec2> Replay::inputAt(Tick tick) const
{
    const auto next = std::ranges::upper_bound(inputs, tick, {}, &TimedInput::tick);
    if (next == inputs.begin())
        return std::nullopt;
    return std::prev(next)->direction;
}

} // namespace patrol
