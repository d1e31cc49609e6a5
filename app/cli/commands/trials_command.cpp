#include "app/cli/analysis_output.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/progress_bar.h"
#include "core/analysis/analysis_csv.h"
#include "core/analysis/trials/trial_statistics.h"
#include "core/formats/level/replay_file.h"

#include <algorithm>

namespace patrol::cli {

namespace {

Json rateJson(const Rate& rate)
{
    return Json::Object{{"share", rate.share}, {"low", rate.low}, {"high", rate.high}};
}

Json timesJson(const std::optional<TimeSpread>& times)
{
    if (!times)
        return {};
    return Json::Object{
        {"least", times->least}, {"median", times->median}, {"mean", times->mean}, {"most", times->most}};
}

void printOutcome(std::string_view label, const Rate& rate, const std::optional<TimeSpread>& times)
{
    fmt::print("{:<10} {:>7} {:>6.1f}%  (95% interval {:.1f} to {:.1f}%)", label, rate.count, 100 * rate.share,
               100 * rate.low, 100 * rate.high);
    if (times)
        fmt::print("  after {:.2f} to {:.2f} s, median {:.2f}", times->least, times->most, times->median);
    fmt::print("\n");
}

class TrialsCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.integer("--runs", m_plan.runs, 1, mostTrialRuns, "How many runs to play").required();
        options.seconds(m_plan.seconds, "When a run times out");
        options.choice("--bot", m_bot, {botNames.begin(), botNames.end()}, "rush (the default), cautious or evader");
        options.add("--first-seed", "N", "The first run's seed (default: the level's)",
                    [this](const std::string& given) { m_plan.firstSeed = parseSeed(given); });
        options.integer("--jobs", m_plan.jobs, 1, 1024, "How many threads to use (default: one a core)");
        options.file("--csv", m_csv, "Write a row for each run to this file");
        options.file("-o,--output", m_replay, "Write the first run to this replay file");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        m_plan.bot = static_cast<BotKind>(std::ranges::find(botNames, m_bot) - botNames.begin());
        const auto stage = makeStage(loadLevel(m_level));
        const Level& level = stage->level();
        const Trials trials = runTrials(stage, m_plan, ProgressBar("Trials").progress());
        if (!level.goal && m_plan.bot != BotKind::Evader)
            printWarning("the level has no goal, so this bot stands still; try --bot evader");
        if (!m_csv.empty())
            writeTrialsCsv(trials, *stage, m_csv);
        if (!m_replay.empty())
            writeReplay(replayOfTrial(stage, trials.bot, trials.assumed.seed, trials.assumed.ticks), level, m_replay);
        if (m_json)
            printJson(toJson(trials.assumed, statisticsOf(trials, *stage), level));
        else
            print(trials.assumed, statisticsOf(trials, *stage), level);
        return ExitStatus::Done;
    }

private:
    Json toJson(const Assumptions& assumed, const TrialStatistics& statistics, const Level& level) const
    {
        Json::Array guards;
        for (const GuardCounts& tally : statistics.guards) {
            guards.emplace_back(Json::Object{{"name", level.guards[tally.guard].name},
                                             {"discoveries", tally.discoveries},
                                             {"catches", tally.catches}});
        }
        return Json::Object{{"bot", m_bot},
                            {"firstSeed", assumed.seed},
                            {"span", assumed.seconds},
                            {"runs", m_plan.runs},
                            {"caught", statistics.caught.count},
                            {"escaped", statistics.escaped.count},
                            {"timeout", statistics.timeout.count},
                            {"rates", Json::Object{{"caught", rateJson(statistics.caught)},
                                                   {"escaped", rateJson(statistics.escaped)},
                                                   {"timeout", rateJson(statistics.timeout)}}},
                            {"times", Json::Object{{"caught", timesJson(statistics.catchTimes)},
                                                   {"escaped", timesJson(statistics.escapeTimes)}}},
                            {"guards", std::move(guards)}};
    }

    void print(const Assumptions& assumed, const TrialStatistics& statistics, const Level& level) const
    {
        printOutcome("Caught", statistics.caught, statistics.catchTimes);
        printOutcome("Escaped", statistics.escaped, statistics.escapeTimes);
        printOutcome("Timed out", statistics.timeout, std::nullopt);
        if (!statistics.guards.empty())
            fmt::print("\nCatches  Discoveries  Guard\n");
        for (const GuardCounts& tally : statistics.guards)
            fmt::print("{:>7}  {:>11}  {}\n", tally.catches, tally.discoveries, level.guards[tally.guard].name);
        fmt::print("\nAssumed: the {} bot, seeds {} to {}, at most {:g} s a run.\n", m_bot, assumed.seed,
                   assumed.seed + static_cast<Seed>(m_plan.runs - 1), assumed.seconds);
    }

    std::filesystem::path m_level;
    TrialPlan m_plan;
    std::string m_bot = "rush";
    std::filesystem::path m_csv;
    std::filesystem::path m_replay;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeTrialsCommand()
{
    return std::make_unique<TrialsCommand>();
}

} // namespace patrol::cli
