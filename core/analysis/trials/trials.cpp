#include "core/analysis/trials/trials.h"

#include "core/analysis/trials/body_avoidance.h"
#include "core/analysis/trials/bot.h"
#include "core/analysis/trials/mission_bot.h"
#include "core/analysis/trials/start_range.h"
#include "core/base/text.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <limits>
#include <thread>

namespace patrol {

namespace {

// Seconds.
constexpr double quickestReaction = 0.15;
constexpr double slowestReaction = 0.4;
constexpr double longestWaitForRoom = 5;

Vec2 requireStart(const std::shared_ptr<const Stage>& stage)
{
    const std::optional<Vec2> start = playerStart(stage);
    if (!start)
        throw AnalysisError(localise("To run trials, the level needs a player."));
    return *start;
}

TrialPlan withStartRange(TrialPlan plan, const Stage& stage)
{
    if (!plan.startWithin)
        plan.startWithin = startRangeFor(stage);
    const bool sensible = *plan.startWithin >= 0 && *plan.startWithin <= longestSpan;
    if (!sensible)
        throw AnalysisError(localise("The range of starts must be from 0 to {0} seconds.", longestSpan));
    return plan;
}

/// Plays the runs of one plan. Any number of threads may share it.
class TrialPlayer {
public:
    TrialPlayer(std::shared_ptr<const Stage> stage, const TrialPlan& plan, const Progress& progress)
        : m_stage(std::move(stage)), m_plan(withStartRange(plan, *m_stage)),
          m_assumed(assume(*m_stage, {.seconds = plan.seconds, .seed = plan.firstSeed})),
          m_setup(m_stage, requireStart(m_stage)), m_mission(m_stage, m_setup.start, plan.bot, progress)
    {
    }

    const TrialPlan& plan() const { return m_plan; }
    const Assumptions& assumed() const { return m_assumed; }

    std::optional<std::string> caveat() const
    {
        if (m_plan.bot == BotKind::Evader || m_mission.itinerary().finishes)
            return std::nullopt;
        if (!m_stage->level().goal)
            return localise("With no goal this bot stands still. Try the evader.");
        return localise("The goal or a required item is out of this bot's reach. Bots open locked doors only with "
                        "keys, and never follow a guard through one.");
    }

    /// The inputs go to `inputs`, which must start empty.
    TrialRun play(Seed seed, std::vector<TimedInput>& inputs, const Progress& progress) const
    {
        Random random(seed, "trial bot");
        World world = worldAtStart(seed, m_stage->toTicks(random.between(0, *m_plan.startWithin)), progress);
        const Tick reaction = std::max<Tick>(1, m_stage->toTicks(random.between(quickestReaction, slowestReaction)));
        const std::unique_ptr<Bot> bot = makeMissionBot(m_mission, m_plan.skill, seed, random, progress);

        TrialRun run{.seed = seed, .start = world.tick()};
        PlayerView player = world.player().value_or(PlayerView{});
        BodyAvoidance bodies(m_setup);
        bodies.lookAround(world, player.position);
        std::vector<bool> aware(world.guardCount());
        while (world.tick() - run.start < m_assumed.ticks && world.outcome() == Outcome::Running) {
            progress.throwIfCancelled();
            if ((world.tick() - run.start) % reaction == 0)
                bot->react(world, player);
            record(inputs, world.tick() + 1, bodies.steer(bot->input(world, player)));
            for (const Event& event : world.step(inputs.back().direction))
                note(event, run);
            player = world.player().value_or(player);
            bodies.lookAround(world, player.position);
            noteNotices(world, bodies, aware, run);
        }
        run.outcome = world.outcome();
        run.ticks = world.tick();
        run.end = player.position;
        return run;
    }

private:
    /// The player enters after that tick, or a little later if a guard is standing on the spot.
    World worldAtStart(Seed seed, Tick start, const Progress& progress) const
    {
        World world(m_stage, seed);
        world.holdPlayerUntil(std::numeric_limits<Tick>::max());
        const Tick latest = start + m_stage->toTicks(longestWaitForRoom);
        BodyAvoidance bodies(m_setup);
        for (; world.tick() < latest; world.step()) {
            progress.throwIfCancelled();
            if (world.tick() < start)
                continue;
            bodies.lookAround(world, m_setup.start);
            if (bodies.hasRoom())
                break;
        }
        world.holdPlayerUntil(world.tick());
        return world;
    }

    /// The last input holds if it leads to the same place as far as walls can tell, which keeps replays short.
    void record(std::vector<TimedInput>& inputs, Tick tick, Vec2 wanted) const
    {
        if (inputs.empty() ||
            distance(inputs.back().direction, wanted) * m_setup.stride > m_setup.area.walls().grain() / 4)
            inputs.push_back({tick, wanted});
    }

    static void note(const Event& event, TrialRun& run)
    {
        if (event.type == EventType::Catch)
            run.caughtBy = event.guard;
        else if (event.type == EventType::Discover && event.guard)
            run.discoveredBy.push_back(*event.guard);
        else if (event.type == EventType::Alarm && event.guard)
            run.alarmsBy.push_back(*event.guard);
    }

    static void noteNotices(const World& world, const BodyAvoidance& bodies, std::vector<bool>& aware, TrialRun& run)
    {
        for (GuardIndex index = 0; index < aware.size(); ++index) {
            const GuardView guard = world.guard(index);
            const bool senses = guard.seesPlayer || guard.hearsPlayer || bodies.touches(index);
            if (senses && !aware[index])
                run.noticedBy.push_back(index);
            aware[index] = senses;
        }
    }

    std::shared_ptr<const Stage> m_stage;
    TrialPlan m_plan;
    Assumptions m_assumed;
    BotSetup m_setup;
    MissionSetup m_mission;
};

std::uint64_t hashAtEnd(const std::shared_ptr<const Stage>& stage, const Replay& replay, const Progress& progress)
{
    World world(stage, replay.seed.value_or(stage->level().seed));
    while (world.tick() < replay.end() && world.outcome() == Outcome::Running) {
        progress.throwIfCancelled();
        world.step(replay);
    }
    return world.hash();
}

} // namespace

Trials runTrials(const std::shared_ptr<const Stage>& stage, const TrialPlan& plan, const Progress& progress)
{
    if (plan.runs < 1 || plan.runs > mostTrialRuns)
        throw AnalysisError(localise("The number of runs must be from 1 to {0}.", mostTrialRuns));
    const auto count = static_cast<std::size_t>(plan.runs);
    const TrialPlayer player(stage, plan, progress);
    Trials trials{player.assumed(), player.plan(), std::vector<TrialRun>(count), player.caveat()};

    // Runs differ much in length, so each thread takes the next one when it is free.
    std::atomic<std::size_t> next = 0;
    const auto work = [&](bool reports) {
        for (std::size_t index = next++; index < count; index = next++) {
            if (reports)
                progress.report(static_cast<double>(index) / static_cast<double>(count));
            std::vector<TimedInput> inputs;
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

Replay replayOfTrial(const std::shared_ptr<const Stage>& stage, const TrialPlan& plan, Seed seed,
                     const Progress& progress)
{
    Replay replay{.seed = seed};
    const TrialRun run = TrialPlayer(stage, plan, progress).play(seed, replay.inputs, progress);
    replay.ticks = run.ticks;
    if (run.start == 0)
        return replay;

    // If standing at the start meanwhile makes no difference, a game that reads only version 1 can play it too.
    Replay standing = replay;
    standing.inputs.insert(standing.inputs.begin(), TimedInput{});
    replay.playerEntry = run.start;
    return hashAtEnd(stage, standing, progress) == hashAtEnd(stage, replay, progress) ? standing : replay;
}

std::string_view trialOutcomeName(Outcome outcome)
{
    if (outcome == Outcome::Running)
        return "timeout";
    return outcome == Outcome::Caught ? "caught" : "escaped";
}

} // namespace patrol
