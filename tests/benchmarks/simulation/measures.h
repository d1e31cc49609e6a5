#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>

// What the product and its peers are all measured by. One pass of a benchmark is one tick.
namespace patrol::bench {

constexpr int crowdSize = 10'000;
/// Until the guards have spread out along their routes.
constexpr int warmUpTicks = 120;
/// A flock's density changes as it flies, so all fly for the same time.
constexpr int flockTicks = 120;

inline void countAgentSteps(benchmark::State& state, std::size_t agents)
{
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(agents));
}

} // namespace patrol::bench
