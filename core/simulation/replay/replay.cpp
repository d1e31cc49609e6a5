#include "core/simulation/replay/replay.h"

#include <algorithm>

namespace patrol {

std::optional<Vec2> Replay::inputAt(Tick tick) const
{
    const auto next = std::ranges::upper_bound(inputs, tick, {}, &TimedInput::tick);
    if (next == inputs.begin())
        return std::nullopt;
    return std::prev(next)->direction;
}

Tick Replay::end() const
{
    return std::max({ticks.value_or(0), inputs.empty() ? 0 : inputs.back().tick,
                     addedGuards.empty() ? 0 : addedGuards.back().tick, throws.empty() ? 0 : throws.back().tick,
                     playerEntry});
}

} // namespace patrol
