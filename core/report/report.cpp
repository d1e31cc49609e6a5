#include "core/report/report.h"

#include "core/base/text.h"
#include "core/formats/level/replay_file.h"
#include "core/report/data/art_data.h"
#include "core/report/data/findings_data.h"
#include "core/report/data/run_recorder.h"
#include "core/report/data/scenery_data.h"
#include "core/report/page/page.h"

#include <algorithm>

namespace patrol {

namespace {

struct PlannedRun {
    std::string name;
    Clip clip;
    const RatedWay* way = nullptr;
    std::string caution;
};

std::vector<PlannedRun> planRuns(const std::shared_ptr<const Stage>& stage, std::optional<Replay> replay, Seed seed,
                                 const Findings& findings, const Progress& progress)
{
    std::vector<PlannedRun> runs;
    if (replay) {
        replay->seed = seed;
        std::string caution = versionWarning(*replay, stage->level()).value_or("");
        runs.push_back({localise("Replay"), clipOfReplay(stage, std::move(*replay)), nullptr, std::move(caution)});
    } else if (stage->level().player && !stage->level().player->route.empty()) {
        runs.push_back({localise("Player's route"), clipOfReplay(stage, {.seed = seed})});
    }
    for (std::size_t index = 0; findings.rating && index < findings.rating->ways.size(); ++index) {
        const RatedWay& way = findings.rating->ways[index];
        Clip clip{stage, way.way.replay, PlayerPresence::Present, way.way.ticks()};
        clip.replay.seed = seed;
        runs.push_back({localise("Way {0}", index + 1), std::move(clip), &way});
    }

    Clip alone = clipOfLap(stage, seed, progress);
    // A problem's moment must be on the timeline.
    for (std::size_t index = 0; findings.checks && index < findings.checks->problems.size(); ++index)
        alone.ticks = std::max(alone.ticks, findings.checks->problems[index].tick.value_or(0));
    runs.push_back({localise("Guards alone"), std::move(alone)});
    return runs;
}

} // namespace

Report makeReport(const std::shared_ptr<const Stage>& stage, const ReportOptions& options, const Progress& progress,
                  const AnalysisCache& cache)
{
    const Level& level = stage->level();
    const PageSpace space(level);
    Report report;

    RatingOptions asked = options.rating;
    const Seed seed =
        asked.scope.seed.value_or(options.replay ? options.replay->seed.value_or(level.seed) : level.seed);
    asked.scope.seed = seed;
    const Findings findings = gatherFindings(stage, asked, report.leftOut, progress.part(0, 0.6), cache);
    std::vector<PlannedRun> planned = planRuns(stage, options.replay, seed, findings, progress.part(0.6, 0.6));

    std::vector<Clip> clips;
    clips.reserve(planned.size());
    for (const PlannedRun& run : planned)
        clips.push_back(run.clip);
    RunRecorder recorder(*stage, space, clips, report.leftOut);
    if (options.replay)
        planned.front().clip.keepLast(recorder.longestRun(), progress);
    Json::Array runs;
    for (const PlannedRun& run : planned) {
        const double share = 0.35 / static_cast<double>(planned.size());
        const double done = 0.6 + share * static_cast<double>(runs.size());
        RecordedRun recorded = recorder.record(run.clip, run.name, progress.part(done, done + share));
        if (run.way)
            addWayData(recorded.data, *run.way, *stage, space);
        if (!run.caution.empty())
            recorded.data.set("caution", run.caution);
        report.runs.push_back({run.name, recorded.seconds, recorded.outcome});
        runs.push_back(std::move(recorded.data));
    }

    const std::string title = !level.name.empty()              ? level.name
                              : !options.fallbackTitle.empty() ? options.fallbackTitle
                                                               : localise("Untitled");
    Json data = findingsData(findings, *stage, space, report.leftOut);
    data.set("level", sceneryData(*stage, space, report.leftOut, progress));
    data.set("art", artData(level, space, report.leftOut));
    data.set("runs", std::move(runs));
    data.set("shapes", recorder.takeShapes());
    data.set("scenes", recorder.takeScenes());
    data.set("leftOut", Json::Array(report.leftOut.begin(), report.leftOut.end()));
    progress.throwIfCancelled();
    report.html = pageHtml({title, options.language, ratingLines(findings, *stage)}, std::move(data));
    return report;
}

} // namespace patrol
