#pragma once

#include "core/simulation/world.h"

#include <algorithm>

namespace patrol {

/// The total that World::outwitted() counts toward, among the guards from `first` on. A guard who never chases, such
/// as a camera, cannot be outwitted.
inline std::size_t countOutwittable(const World& world, std::size_t first = 0)
{
    std::size_t count = 0;
    for (std::size_t index = first; index < world.guardCount(); ++index)
        count += std::ranges::any_of(world.guard(index).behaviour->states, isChasing, &State::action) ? 1U : 0U;
    return count;
}

} // namespace patrol
