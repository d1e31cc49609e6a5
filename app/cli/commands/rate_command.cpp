#include "app/cli/command.h"
#include "app/cli/output/analysis_output.h"
#include "app/cli/output/console.h"
#include "app/cli/output/progress_bar.h"
#include "app/cli/output/rating_output.h"
#include "core/analysis/rating/rating_summary.h"
#include "core/base/limits.h"
#include "core/formats/level/replay_file.h"

#include <fmt/core.h>

#include <algorithm>

namespace patrol::cli {

namespace {

class RateCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.seconds(m_options.scope.seconds, "How long a way may take");
        options.seed(m_options.scope.seed);
        options.cell(m_options.scope.cell);
        options.number("--clearance", "D", m_options.clearance, 0, limits::coordinate,
                       "How far a way keeps from being noticed (default: the player's radius)");
        options.integer("--seeds", m_seeds, 1, mostSeedsRated,
                        "Also rate this many seeds; the limits then hold for each");
        options.file("--against", m_against, "Compare with this older version of the level");
        options.number("--min-leeway", "S", m_least, 0, greatestLeeway, "Exit with 1 if the leeway is less");
        options.number("--max-leeway", "S", m_most, 0, greatestLeeway, "Exit with 1 if the leeway is more");
        options.file("-o,--output", m_output, "Write the most forgiving way to this replay file");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        if (m_least > m_most)
            throw UsageError("--min-leeway must not be above --max-leeway");
        const auto stage = makeStage(loadLevel(m_level));
        const auto oldStage = m_against.empty() ? nullptr : makeStage(loadLevel(m_against));

        const AnalysisCache cache;
        const auto rate = [&](const std::shared_ptr<const Stage>& level) {
            return rateLevel(level, m_options, RatingDetail::Full, ProgressBar("Rating").progress(), cache);
        };
        const Rating rating = rate(stage);
        const auto old = oldStage ? std::optional(rate(oldStage)) : std::nullopt;
        const auto seeds =
            m_seeds ? std::optional(rateSeeds(stage, m_options, *m_seeds, ProgressBar("Seeds").progress(), cache))
                    : std::nullopt;
        if (rating.leeway && !m_output.empty())
            writeReplay(rating.ways.front().way.replay, stage->level(), m_output);

        const bool passes =
            seeds ? std::ranges::all_of(seeds->seeds, [&](const auto& seed) { return isWithinLimits(seed.leeway); })
                  : isWithinLimits(rating.leeway);
        if (m_json) {
            Json json = ratingJson(rating, *stage);
            if (seeds)
                json.set("seeds", seedsJson(*seeds));
            if (old)
                json.set("against", comparisonJson(*old, *oldStage, rating));
            json.set("withinLimits", passes);
            printJson(json);
        } else {
            printRating(rating, *stage);
            if (seeds)
                fmt::print("{}\n", describe(*seeds));
            else if (seedMatters(stage->level()))
                fmt::print("The guards' rounds are random, so one seed says little. Try --seeds 10.\n");
            if (old)
                printComparison(*old, rating);
            if (!passes && (m_least > 0 || m_most < greatestLeeway))
                fmt::print("This is outside the limits: {}.\n", limitsText());
            fmt::print("{}\nAssumed: a clearance of {:g}, {}.\n", gradeConvention(), rating.clearance,
                       assumptionsText(rating.assumed));
        }
        return passes ? ExitStatus::Done : ExitStatus::AnswerIsNo;
    }

private:
    std::string limitsText() const
    {
        if (m_least > 0 && m_most < greatestLeeway)
            return fmt::format("from {:g} to {:g} s", m_least, m_most);
        return m_least > 0 ? fmt::format("at least {:g} s", m_least) : fmt::format("at most {:g} s", m_most);
    }

    bool isWithinLimits(const std::optional<double>& leeway) const
    {
        return leeway && m_least <= *leeway && *leeway <= m_most;
    }

    std::filesystem::path m_level;
    RatingOptions m_options;
    std::optional<int> m_seeds;
    std::filesystem::path m_against;
    double m_least = 0;
    double m_most = greatestLeeway;
    std::filesystem::path m_output;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeRateCommand()
{
    return std::make_unique<RateCommand>();
}

} // namespace patrol::cli
