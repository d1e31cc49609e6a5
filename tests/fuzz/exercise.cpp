#include "tests/fuzz/exercise.h"

#include "core/formats/level/level_file.h"
#include "core/simulation/world.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace patrol::fuzz {

namespace {

constexpr int ticksToRun = 16;

void requireFinite(Vec2 position)
{
    require(std::isfinite(position.x) && std::isfinite(position.y), "every position is finite");
}

} // namespace

void require(bool holds, std::string_view what)
{
    if (holds)
        return;
    std::fprintf(stderr, "It is not true that %.*s.\n", static_cast<int>(what.size()), what.data());
    std::abort();
}

void simulateBriefly(Level level, const Replay& replay)
{
    const Seed seed = replay.seed.value_or(level.seed);
    World world(makeStage(std::move(level)), seed);
    for (int tick = 0; tick < ticksToRun; ++tick) {
        world.step(replay);
        if (const auto player = world.player())
            requireFinite(player->position);
        for (std::size_t i = 0; i < world.guardCount(); ++i)
            requireFinite(world.guard(i).position);
        for (std::size_t i = 0; i < world.vehicleCount(); ++i)
            requireFinite(world.vehicle(i).position);
    }
}

void exerciseReader(const std::uint8_t* data, std::size_t size, FileFormat format)
{
    auto level = attempt(data, size, [format](std::string_view bytes) {
        return format == FileFormat::Level ? parseLevel(bytes).level : importBytes(bytes, format).level;
    });
    if (!level)
        return;
    const std::string saved = levelText(*level);
    require(levelText(parseLevel(saved).level) == saved, "open then save changes nothing");
    simulateBriefly(std::move(*level), {.inputs = {{ticksToRun / 2, {1, -1}}}});
}

} // namespace patrol::fuzz
