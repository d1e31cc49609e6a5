#include "core/analysis/rating/rating.h"

#include <benchmark/benchmark.h>

// What a mission costs the solver, against the same level with none.
namespace patrol {

namespace {

enum class MissionKind : std::uint8_t {
    None,
    Keys,  ///< Three keys, their doors, and loot.
    Mixed, ///< A key, three doors, loot, a timed switch and a noise.
};

/// Four rooms in a row, each with a pillar and two watchmen. The goal is in the last.
Level roomsInARow(MissionKind kind)
{
    Level level;
    level.bounds = {0, 0, 56, 24};
    level.player = Player{{}, {1, 1}, 4};
    level.goal = Goal{{}, {54.5, 22.5}, 0.5};
    const auto addWatchman = [&](std::vector<Waypoint> points) {
        Route& route = level.routes.emplace_back();
        route.name = "Round " + std::to_string(level.routes.size());
        route.points = std::move(points);
        level.guards.push_back(
            {{.name = "Guard " + std::to_string(level.routes.size())}, route.name, {}, "watchman", 2});
    };
    for (int room = 0; room < 4; ++room) {
        const double x = 14.0 * room;
        level.walls.push_back({{}, {{x + 5, 8}, {x + 9, 8}, {x + 9, 16}, {x + 5, 16}}, true});
        addWatchman({{{x + 3, 6}}, {{x + 3, 18}}, {{x + 11, 18}}, {{x + 11, 6}}});
        addWatchman({{{x + 12, 21.0 - room}}, {{x + 4, 21}}});
        if (room == 0)
            continue;
        const double y = room % 2 == 0 ? 3 : 12;
        level.walls.push_back({{}, {{x, -1}, {x, y}}, false});
        level.walls.push_back({{}, {{x, y + 2}, {x, 25}}, false});
        const std::string key = kind == MissionKind::Keys || room == 3 ? "key " + std::to_string(room) : "";
        if (kind != MissionKind::None)
            level.doors.push_back({{}, {{x, y}, {x, y + 2}}, Blocks::Both, key});
        if (kind != MissionKind::None && !key.empty())
            level.items.push_back({{.name = key}, {x - 12.5, 22.5}});
    }
    if (kind != MissionKind::None)
        level.items.push_back({{.name = "gold"}, {54, 2}, 0.5, true});
    if (kind == MissionKind::Mixed) {
        level.items.push_back({.position = {40, 9}, .turnsOff = {"Guard 7"}, .offFor = 10});
        level.items.back().name = "fuse box";
        level.items.push_back({.position = {16, 9}, .noise = ItemNoise{Vec2{20, 19}, 8}});
        level.items.back().name = "radio";
    }
    assignIds(level);
    return level;
}

void sneakMission(benchmark::State& state, MissionKind kind)
{
    const Level level = roomsInARow(kind);
    for ([[maybe_unused]] const auto pass : state) {
        const auto stage = makeStage(level);
        const SneakResult result = findSneakWay(stage);
        state.counters["waySeconds"] = result.way ? stage->toSeconds(result.way->ticks()) : -1;
    }
}

void leewayMission(benchmark::State& state, MissionKind kind)
{
    const Level level = roomsInARow(kind);
    for ([[maybe_unused]] const auto pass : state)
        state.counters["leeway"] = rateLevel(makeStage(level), {}, RatingDetail::Leeway).leeway.value_or(-1);
}

BENCHMARK_CAPTURE(sneakMission, none, MissionKind::None)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(sneakMission, keys, MissionKind::Keys)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(sneakMission, mixed, MissionKind::Mixed)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(leewayMission, none, MissionKind::None)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(leewayMission, keys, MissionKind::Keys)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(leewayMission, mixed, MissionKind::Mixed)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime();

} // namespace

} // namespace patrol
