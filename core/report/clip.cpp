#include "core/report/clip.h"

#include "core/model/lookup.h"
#include "core/simulation/routes/schedule.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace patrol {

namespace {

constexpr double secondsWithoutLap = 20;
constexpr double longestCommonLap = 60;
constexpr double longestLapShown = 120;
constexpr std::size_t mostGuardsTimed = 64;

/// In seconds, for the guards who repeat themselves.
std::vector<double> guardPeriods(const Stage& stage, const Progress& progress)
{
    const Level& level = stage.level();
    std::vector<double> periods;
    for (std::size_t index = 0; index < std::min(level.guards.size(), mostGuardsTimed); ++index) {
        const Guard& guard = level.guards[index];
        const Behaviour* behaviour = findBehaviour(level, guard.behaviour);
        if (behaviour && behaviour->states.front().action == Action::Sweep)
            periods.push_back(guard.period.value_or(behaviour->states.front().period));
        else if (!guard.route.empty())
            periods.push_back(scheduleOf(stage, index, progress).lapSeconds.value_or(0));
    }
    std::erase_if(periods, [&](double period) { return stage.toTicks(period) < 2; });
    return periods;
}

double lapToShow(const std::vector<double>& periods)
{
    if (periods.empty())
        return secondsWithoutLap;
    constexpr double unnoticed = 0.05;
    const double longest = std::ranges::max(periods);
    for (int laps = 1; laps * longest <= longestCommonLap + unnoticed; ++laps) {
        const auto fits = [&](double period) { return std::abs(std::remainder(laps * longest, period)) <= unnoticed; };
        if (std::ranges::all_of(periods, fits))
            return laps * longest;
    }
    return std::min(longest, longestLapShown);
}

World playedUntil(const Clip& clip, Tick tick, const Progress& progress)
{
    World world(clip.stage, clip.replay.seed.value_or(clip.stage->level().seed), clip.presence);
    world.admitGuards(clip.replay);
    while (world.tick() < tick && !clip.isOver(world)) {
        progress.throwIfCancelled();
        world.step(clip.replay);
    }
    return world;
}

} // namespace

World Clip::start(const Progress& progress) const
{
    return playedUntil(*this, from, progress);
}

World Clip::end(const Progress& progress) const
{
    return playedUntil(*this, ticks, progress);
}

bool Clip::keepLast(Tick longest, const Progress& progress)
{
    if (ticks - from <= longest)
        return false;
    ticks = end(progress).tick();
    const Tick before = std::exchange(from, std::max(from, ticks - longest));
    return from > before;
}

Clip clipOfReplay(std::shared_ptr<const Stage> stage, Replay replay)
{
    constexpr double usualSeconds = 60;
    const Tick whole = replay.ticks > 0 ? replay.end() : std::max(replay.end(), stage->toTicks(usualSeconds));
    const Tick ticks = std::min(whole, stage->toTicks(latestClipSeconds));
    return {std::move(stage), std::move(replay), PlayerPresence::Present, ticks};
}

Clip clipOfLap(std::shared_ptr<const Stage> stage, std::optional<Seed> seed, const Progress& progress)
{
    const Tick ticks = stage->toTicks(lapToShow(guardPeriods(*stage, progress)));
    return {std::move(stage), {.seed = seed}, PlayerPresence::Absent, ticks};
}

} // namespace patrol
