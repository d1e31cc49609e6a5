#include "app/cli/command.h"
#include "app/cli/output/console.h"
#include "app/cli/output/progress_bar.h"
#include "app/cli/output/run_report.h"
#include "app/cli/output/run_trace.h"
#include "core/formats/level/replay_file.h"
#include "core/simulation/event_signals.h"
#include "core/simulation/world.h"

#include <algorithm>

namespace patrol::cli {

namespace {

class SimulateCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.number("--seconds", "S", m_seconds, 0, 1e6,
                       "How much play to span (default: 60, or to the replay's end if that is later)");
        options.integer("--ticks", m_ticks, 0, 1'000'000'000, "How many ticks to run").excludes("--seconds");
        options.seed(m_seed, "Use this seed instead of the level's or the replay's");
        options.file("--replay", m_replay, "Take the player's inputs from this replay");
        options.file("--trace", m_trace, "Write everyone's place at every tick to this CSV file");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        const auto stage = makeStage(loadLevel(m_level));
        const Replay replay = loadReplay(stage->level());
        const Seed seed = m_seed.value_or(replay.seed.value_or(stage->level().seed));
        World world(stage, seed);
        EventSignals events;
        const RunReport report(world, seed, events);
        play(world, replay, events);
        if (m_json)
            printJson(report.json());
        else
            report.print();
        return ExitStatus::Done;
    }

private:
    Replay loadReplay(const Level& level) const
    {
        if (m_replay.empty())
            return {};
        LoadedReplay loaded = readReplay(m_replay, level);
        printWarnings(loaded.warnings);
        return std::move(loaded.replay);
    }

    Tick lastTick(const Stage& stage, const Replay& replay) const
    {
        constexpr double usualSeconds = 60;
        if (m_ticks)
            return *m_ticks;
        if (m_seconds)
            return stage.toTicks(*m_seconds);
        return std::max(stage.toTicks(usualSeconds), replay.end());
    }

    void play(World& world, const Replay& replay, EventSignals& events) const
    {
        std::optional<RunTrace> trace;
        if (!m_trace.empty())
            trace.emplace(m_trace);
        ProgressBar bar("Simulating");
        const Progress progress = bar.progress();
        const Tick last = lastTick(world.stage(), replay);

        world.admitGuards(replay);
        while (true) {
            if (trace)
                trace->add(world);
            if (world.tick() >= last || world.outcome() != Outcome::Running)
                break;
            events.publish(world.step(replay));
            if (world.tick() % 64 == 0)
                progress.report(static_cast<double>(world.tick()) / static_cast<double>(last));
        }
        if (trace)
            trace->finish();
    }

    std::filesystem::path m_level;
    std::optional<double> m_seconds;
    std::optional<std::int64_t> m_ticks;
    std::optional<Seed> m_seed;
    std::filesystem::path m_replay;
    std::filesystem::path m_trace;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeSimulateCommand()
{
    return std::make_unique<SimulateCommand>();
}

} // namespace patrol::cli
