#include "app/cli/command.h"
#include "app/cli/output/analysis_output.h"
#include "app/cli/output/console.h"
#include "app/cli/output/progress_bar.h"
#include "core/analysis/analysis_csv.h"
#include "core/analysis/coverage/coverage.h"
#include "core/analysis/coverage/reachable_floor.h"

namespace patrol::cli {

namespace {

class CoverageCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.seconds(m_scope.seconds);
        options.seed(m_scope.seed);
        options.cell(m_scope.cell);
        options.point("--at", m_at, "Also tell when this place is seen");
        options.file("--csv", m_csv, "Write a row for each cell of the floor to this file");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        const auto stage = makeStage(loadLevel(m_level));
        const Coverage coverage =
            measureCoverage(stage, m_scope, CoverageDetail::Totals, ProgressBar("Coverage").progress());
        std::vector<Interval> seen;
        if (m_at)
            seen = intervalsSeen(stage, *m_at, m_scope, ProgressBar("Watching the place").progress());
        if (m_at && !ReachableFloor(stage).contains(*m_at))
            printWarning("the place given with --at is in a wall, outside the bounds or out of the player's reach");
        if (coverage.floorCells == 0)
            printWarning("no cell lies on floor that the player can reach; try a smaller --cell");
        if (!m_csv.empty())
            writeCoverageCsv(coverage, m_csv);
        if (m_json)
            printJson(toJson(coverage, seen, *stage));
        else
            print(coverage, seen, *stage);
        return ExitStatus::Done;
    }

private:
    Json toJson(const Coverage& coverage, const std::vector<Interval>& seen, const Stage& stage) const
    {
        Json json = assumptionsJson(coverage.assumed);
        json.set("floorCells", coverage.floorCells);
        json.set("covered", coverage.covered);
        json.set("meanIdleness", coverage.meanIdleness);
        json.set("worstIdleness", coverage.worstIdleness);
        if (m_at) {
            Json::Array intervals;
            for (const Interval interval : seen)
                intervals.emplace_back(
                    Json::Array{stage.toSeconds(interval.first - 1), stage.toSeconds(interval.last)});
            json.set("seen", std::move(intervals));
        }
        return json;
    }

    void print(const Coverage& coverage, const std::vector<Interval>& seen, const Stage& stage) const
    {
        fmt::print("Ever seen:      {:.1f}% of the floor\n", 100 * coverage.covered);
        fmt::print("Mean idleness:  {:.2f} s\n", coverage.meanIdleness);
        fmt::print("Worst idleness: {:.2f} s\n", coverage.worstIdleness);
        if (m_at)
            fmt::print("({}, {}) is {}\n", m_at->x, m_at->y, seen.empty() ? "never seen." : "seen:");
        for (const Interval interval : seen)
            fmt::print("  from {:.2f} to {:.2f} s\n", stage.toSeconds(interval.first - 1),
                       stage.toSeconds(interval.last));
        printAssumptions(coverage.assumed);
    }

    std::filesystem::path m_level;
    Scope m_scope;
    std::optional<Vec2> m_at;
    std::filesystem::path m_csv;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeCoverageCommand()
{
    return std::make_unique<CoverageCommand>();
}

} // namespace patrol::cli
