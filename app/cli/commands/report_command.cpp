#include "app/cli/command.h"
#include "app/cli/output/console.h"
#include "app/cli/output/progress_bar.h"
#include "app/cli/output/run_report.h"
#include "core/base/limits.h"
#include "core/formats/files/files.h"
#include "core/formats/level/replay_file.h"
#include "core/report/report.h"

#include <fmt/core.h>

namespace patrol::cli {

namespace {

class ReportCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.file("--replay", m_replay, "Open the page on this run");
        options.seconds(m_options.rating.scope.seconds, "How long a way may take");
        options.seed(m_options.rating.scope.seed, "Use this seed instead of the level's or the replay's");
        options.cell(m_options.rating.scope.cell);
        options.number("--clearance", "D", m_options.rating.clearance, 0, limits::coordinate,
                       "How far a way keeps from being noticed (default: the player's radius)");
        options.file("-o,--output", m_output, "The page to write (NAME.html)").required();
        options.json(m_json);
    }

    ExitStatus run() override
    {
        if (const std::filesystem::path suffix = m_output.extension();
            suffix == ".gif" || suffix == ".png" || suffix == ".svg")
            throw FileError(
                {toUtf8(m_output), {}, "A report is a web page. For a picture, use patrol-editor --export."});
        const auto stage = makeStage(loadLevel(m_level));
        if (!m_replay.empty()) {
            LoadedReplay loaded = readReplay(m_replay, stage->level());
            printWarnings(loaded.warnings);
            m_options.replay = std::move(loaded.replay);
        }
        m_options.fallbackTitle = toUtf8(m_level.stem().stem());

        // Opened first, so that a bad folder is told before the long work.
        AtomicFile file(m_output);
        const Report report = makeReport(stage, m_options, ProgressBar("Reporting").progress());
        file.write(report.html);
        file.commit();
        if (m_json)
            printJson(summaryJson(report));
        else
            printSummary(report);
        return ExitStatus::Done;
    }

private:
    Json summaryJson(const Report& report) const
    {
        Json::Array runs;
        for (const ReportedRun& run : report.runs)
            runs.emplace_back(
                Json::Object{{"name", run.name}, {"seconds", run.seconds}, {"outcome", keyOf(run.outcome)}});
        return Json::Object{{"output", toUtf8(m_output)},
                            {"bytes", report.html.size()},
                            {"runs", std::move(runs)},
                            {"leftOut", Json::Array(report.leftOut.begin(), report.leftOut.end())}};
    }

    void printSummary(const Report& report) const
    {
        std::string runs;
        for (const ReportedRun& run : report.runs)
            runs += fmt::format("{}{} ({:.1f} s)", runs.empty() ? "" : ", ", run.name, run.seconds);
        fmt::print("Wrote {} ({} kB). It plays: {}.\n", toUtf8(m_output), (report.html.size() + 999) / 1000, runs);
        for (const std::string& line : report.leftOut)
            fmt::print("{}\n", line);
    }

    std::filesystem::path m_level;
    std::filesystem::path m_replay;
    std::filesystem::path m_output;
    ReportOptions m_options;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeReportCommand()
{
    return std::make_unique<ReportCommand>();
}

} // namespace patrol::cli
