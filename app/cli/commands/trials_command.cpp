#include "app/cli/command.h"
#include "app/cli/output/analysis_output.h"
#include "app/cli/output/console.h"
#include "app/cli/output/progress_bar.h"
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
        options.seconds(m_plan.seconds, "How long after its start a run times out");
        options.number("--start-within", "S", m_plan.startWithin, 0, longestSpan,
                       "Start each run at a random moment of the guards' first S seconds (default: whole cycles)");
        options.choice("--bot", m_bot, {botNames.begin(), botNames.end()},
                       "rush (the default), cautious, evader or person");
        options.choice("--skill", m_skill, {skillNames.begin(), skillNames.end()},
                       "The person bot's: novice, average (the default) or expert");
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
        if (!m_skill.empty())
            m_plan.skill = static_cast<Skill>(std::ranges::find(skillNames, m_skill) - skillNames.begin());
        if (!m_skill.empty() && m_plan.bot != BotKind::Person)
            printWarning("only --bot person has a skill, so --skill does nothing");
        const auto stage = makeStage(loadLevel(m_level));
        const Level& level = stage->level();
        const Trials trials = runTrials(stage, m_plan, ProgressBar("Trials").progress());
        if (trials.caveat)
            printWarning(*trials.caveat);
        if (!m_csv.empty())
            writeTrialsCsv(trials, *stage, m_csv);
        if (!m_replay.empty())
            writeReplay(replayOfTrial(stage, trials.plan, trials.assumed.seed), level, m_replay);
        if (m_json)
            printJson(toJson(trials, statisticsOf(trials, *stage), level));
        else
            print(trials, statisticsOf(trials, *stage), level);
        return ExitStatus::Done;
    }

private:
    /// Empty for a bot that has none.
    std::string skill() const
    {
        return std::string(m_plan.bot == BotKind::Person ? skillNames[static_cast<std::size_t>(m_plan.skill)] : "");
    }

    Json toJson(const Trials& trials, const TrialStatistics& statistics, const Level& level) const
    {
        Json::Array guards;
        for (const GuardCounts& counts : statistics.guards) {
            guards.emplace_back(Json::Object{{"name", level.guards[counts.guard].name},
                                             {"notices", counts.notices},
                                             {"alarms", counts.alarms},
                                             {"discoveries", counts.discoveries},
                                             {"catches", counts.catches}});
        }
        return Json::Object{{"bot", m_bot},
                            {"skill", skill().empty() ? Json() : Json(skill())},
                            {"firstSeed", trials.assumed.seed},
                            {"span", trials.assumed.seconds},
                            {"startWithin", *trials.plan.startWithin},
                            {"runs", m_plan.runs},
                            {"caught", statistics.caught.count},
                            {"escaped", statistics.escaped.count},
                            {"timeout", statistics.timeout.count},
                            {"unnoticed", statistics.unnoticed.count},
                            {"rates", Json::Object{{"caught", rateJson(statistics.caught)},
                                                   {"escaped", rateJson(statistics.escaped)},
                                                   {"timeout", rateJson(statistics.timeout)},
                                                   {"unnoticed", rateJson(statistics.unnoticed)}}},
                            {"times", Json::Object{{"caught", timesJson(statistics.catchTimes)},
                                                   {"escaped", timesJson(statistics.escapeTimes)}}},
                            {"guards", std::move(guards)}};
    }

    void print(const Trials& trials, const TrialStatistics& statistics, const Level& level) const
    {
        printOutcome("Caught", statistics.caught, statistics.catchTimes);
        printOutcome("Escaped", statistics.escaped, statistics.escapeTimes);
        printOutcome(" unnoticed", statistics.unnoticed, std::nullopt);
        printOutcome("Timed out", statistics.timeout, std::nullopt);
        if (!statistics.guards.empty())
            fmt::print("\nCatches  Discoveries  Alarms  Notices  Guard\n");
        for (const GuardCounts& counts : statistics.guards)
            fmt::print("{:>7}  {:>11}  {:>6}  {:>7}  {}\n", counts.catches, counts.discoveries, counts.alarms,
                       counts.notices, level.guards[counts.guard].name);
        fmt::print("\nAssumed: the {} bot, seeds {} to {}, starts within the first {:.4g} s, at most {:g} s a run.\n",
                   skill().empty() ? m_bot : skill() + " " + m_bot, trials.assumed.seed,
                   trials.assumed.seed + static_cast<Seed>(m_plan.runs - 1), *trials.plan.startWithin,
                   trials.assumed.seconds);
    }

    std::filesystem::path m_level;
    TrialPlan m_plan;
    std::string m_bot = "rush";
    std::string m_skill;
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
