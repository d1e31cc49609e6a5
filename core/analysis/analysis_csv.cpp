#include "core/analysis/analysis_csv.h"

#include "core/formats/files/csv.h"
#include "core/formats/files/files.h"

#include <fmt/core.h>

namespace patrol {

void writeCoverageCsv(const Coverage& coverage, const std::filesystem::path& file)
{
    AtomicFile output(file);
    output.write("x,y,shareSeen,longestGap\n");
    for (CellIndex cell = 0; cell < coverage.grid.size(); ++cell) {
        if (!coverage.cells[cell].floor)
            continue;
        const Vec2 place = coverage.grid.place(cell);
        output.write(
            fmt::format("{},{},{},{}\n", place.x, place.y, coverage.shareSeen(cell), coverage.longestGapSeconds(cell)));
    }
    output.commit();
}

void writeTrialsCsv(const Trials& trials, const Stage& stage, const std::filesystem::path& file)
{
    const auto nameOf = [&](GuardIndex guard) { return csvText(stage.level().guards[guard].name); };
    AtomicFile output(file);
    output.write("seed,bot,outcome,ticks,seconds,x,y,caughtBy,discoveries,firstDiscoveredBy,start,notices,alarms\n");
    for (const TrialRun& run : trials.runs) {
        output.write(fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", run.seed,
                                 botNames[static_cast<std::size_t>(trials.plan.bot)], trialOutcomeName(run.outcome),
                                 run.ticks, stage.toSeconds(run.ticks), run.end.x, run.end.y,
                                 run.caughtBy ? nameOf(*run.caughtBy) : "", run.discoveredBy.size(),
                                 run.discoveredBy.empty() ? "" : nameOf(run.discoveredBy.front()),
                                 stage.toSeconds(run.start), run.noticedBy.size(), run.alarmsBy.size()));
    }
    output.commit();
}

} // namespace patrol
