#include "core/api/patrol/patrol.h"
#include "core/formats/level/level_file.h"
#include "core/simulation/world.h"
#include "tests/benchmarks/simulation/measures.h"
#include "tests/benchmarks/support/crowds.h"

#include <string>
#include <vector>

// What the C interface adds to a tick. The guards are the cheapest that there are to step, so its share is greatest.
namespace patrol::bench {

namespace {

constexpr int hostedGuards = 1000;

void stepWithoutC(benchmark::State& state)
{
    World world(makeStage(patrolCrowd(hostedGuards)), 1);
    for (int tick = 0; tick < warmUpTicks; ++tick)
        world.step();
    for ([[maybe_unused]] auto pass : state)
        world.step();
    countAgentSteps(state, hostedGuards);
}
BENCHMARK(stepWithoutC)->Name("library/bare")->Iterations(20'000)->Unit(benchmark::kMicrosecond);

void stepThroughC(benchmark::State& state)
{
    const std::string level = levelText(patrolCrowd(hostedGuards));
    patrol_encounter encounter;
    patrol_result errors = patrol_load_text(level.data(), level.size(), nullptr, &encounter);
    for (int tick = 0; tick < warmUpTicks; ++tick)
        errors |= patrol_step(encounter);

    std::vector<patrol_pose> poses(hostedGuards);
    std::vector<patrol_event> events(4 * hostedGuards);
    patrol_status status{};
    for ([[maybe_unused]] auto pass : state) {
        errors |= patrol_step(encounter);
        errors |= patrol_get_status(encounter, &status, sizeof status);
        errors |= patrol_get_events(encounter, 0, status.event_count, events.data(), sizeof(patrol_event));
        errors |= patrol_get_guard_poses(encounter, 0, hostedGuards, poses.data());
    }
    if (errors != PATROL_OK)
        state.SkipWithError(patrol_error_message());
    countAgentSteps(state, hostedGuards);
    patrol_destroy(encounter);
}
BENCHMARK(stepThroughC)->Name("library/c")->Iterations(20'000)->Unit(benchmark::kMicrosecond);

} // namespace

} // namespace patrol::bench
