#include "core/analysis/trials/trials.h"

#include "core/analysis/trials/bot.h"
#include "core/base/text.h"
#include "core/simulation/replay/input_recorder.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace patrol {

namespace {

// Seconds.
constexpr double longestStartDelay = 4;
constexpr double quickestReaction = 0.15;
constexpr double slowestReaction = 0.4;

/// Plays runs of one level with one kind of bot. Any number of threads may share it.
class TrialPlayer {
public:
    TrialPlayer(std::shared_ptr<const Stage> stage, BotKind bot, Tick span)
        : m_stage(std::move(stage)), m_bot(bot), m_span(span)
    {
        const Level& level = m_stage->level();
        const std::optional<Vec2> start = playerStart(m_stage);
        if (!level.player || !start)
            throw AnalysisError(localise("To run trials, the level needs a player."));
        m_setup = {m_stage.get(),
                   {{*start}, 0},
                   level.player->radius,
                   level.player->speed,
                   level.player->speed / level.tickRate};
        if (level.goal && bot != BotKind::Evader)
            m_setup.way = m_stage->terrain().navigator(level.player->radius).approach(*start, level.goal->position);
    }

    /// The inputs go to `replay`, which must start empty.
    TrialRun play(Seed seed, Replay& replay, const Progress& progress) const
    {
        Random random(seed, "trial bot");
        const Tick delay = m_stage->toTicks(random.between(0, longestStartDelay));
        const Tick reaction = std::max<Tick>(1, m_stage->toTicks(random.between(quickestReaction, slowestReaction)));
        const std::unique_ptr<Bot> bot = makeBot(random);

        World world(m_stage, seed);
        TrialRun run{.seed = seed};
        PlayerView player = world.player().value_or(PlayerView{});
        while (world.tick() < m_span && world.outcome() == Outcome::Running) {
            progress.throwIfCancelled();
            const Tick awakeFor = world.tick() - delay;
            if (awakeFor >= 0 && awakeFor % reaction == 0)
                bot->react(world, player);
            const Vec2 input = recordInput(replay, world.tick() + 1, awakeFor >= 0 ? bot->input(player) : Vec2{});
            for (const Event& event : world.step(input))
                note(event, run);
            player = world.player().value_or(player);
        }
        run.outcome = world.outcome();
        run.ticks = world.tick();
        run.end = player.position;
        return run;
    }

private:
    std::unique_ptr<Bot> makeBot(Random& random) const
    {
        if (m_bot == BotKind::Cautious)
            return makeCautiousBot(m_setup, random);
        return m_bot == BotKind::Evader ? makeEvaderBot(m_setup) : makeRushBot(m_setup);
    }

    static void note(const Event& event, TrialRun& run)
    {
        if (event.type == EventType::Catch)
            run.caughtBy = event.guard;
        else if (event.type == EventType::Discover && event.guard)
            run.discoveredBy.push_back(*event.guard);
    }

    std::shared_ptr<const Stage> m_stage;
    BotKind m_bot;
    Tick m_span;
    BotSetup m_setup;
};

} // namespace

Trials runTrials(const std::shared_ptr<const Stage>& stage, const TrialPlan& plan, const Progress& progress)
{
    if (plan.runs < 1 || plan.runs > mostTrialRuns)
        throw AnalysisError(localise("The number of runs must be from 1 to {0}.", mostTrialRuns));
    const auto count = static_cast<std::size_t>(plan.runs);
    Trials trials{assume(*stage, {.seconds = plan.seconds, .seed = plan.firstSeed}), plan.bot, {}};
    trials.runs.resize(count);
    const TrialPlayer player(stage, plan.bot, trials.assumed.ticks);

    // Runs differ much in length, so each thread takes the next one when it is free.
    std::atomic<std::size_t> next = 0;
    const auto work = [&](bool reports) {
        for (std::size_t index = next++; index < count; index = next++) {
            if (reports)
                progress.report(static_cast<double>(index) / static_cast<double>(count));
            Replay inputs;
            trials.runs[index] = player.play(trials.assumed.seed + index, inputs, progress);
        }
    };
    const std::size_t jobs =
        std::min<std::size_t>(count, plan.jobs > 0 ? plan.jobs : std::thread::hardware_concurrency());
    std::vector<std::future<void>> workers;
    for (std::size_t job = 1; job < jobs; ++job)
        workers.push_back(std::async(std::launch::async, work, false));
    work(true);
    for (std::future<void>& worker : workers)
        worker.get();
    return trials;
}

Replay replayOfTrial(const std::shared_ptr<const Stage>& stage, BotKind bot, Seed seed, Tick ticks,
                     const Progress& progress)
{
    Replay replay{.seed = seed};
    replay.ticks = TrialPlayer(stage, bot, ticks).play(seed, replay, progress).ticks;
    return replay;
}

std::string_view trialOutcomeName(Outcome outcome)
{
    if (outcome == Outcome::Running)
        return "timeout";
    return outcome == Outcome::Caught ? "caught" : "escaped";
}

} // namespace patrol
