#include "app/cli/command.h"
#include "app/cli/output/analysis_output.h"
#include "app/cli/output/console.h"
#include "app/cli/output/progress_bar.h"
#include "core/analysis/sneak/sneak_summary.h"
#include "core/base/limits.h"
#include "core/formats/level/replay_file.h"

#include <array>

namespace patrol::cli {

namespace {

void addWay(Json& json, const SneakWay& way, const Stage& stage)
{
    json.set("seconds", stage.toSeconds(way.ticks()));
    json.set("ticks", way.ticks());
    Json::Array waits;
    for (const Pause& wait : way.waits) {
        waits.emplace_back(Json::Object{
            {"at", placeJson(wait.place)}, {"from", stage.toSeconds(wait.from)}, {"to", stage.toSeconds(wait.to)}});
    }
    json.set("waits", std::move(waits));
    json.set("steps", stepsJson(way, stage));
    json.set("creeping", stage.toSeconds(way.ticksCreeping));
    if (const auto& tightest = way.tightest) {
        json.set("tightest", Json::Object{{"seconds", stage.toSeconds(tightest->tick)},
                                          {"guard", stage.level().guards[tightest->guard].name},
                                          {"at", placeJson(tightest->place)},
                                          {"margin", tightest->margin}});
    }
}

Json sneakJson(const SneakResult& result, const Stage& stage)
{
    constexpr std::array verdicts{"found", "none", "gave-up"};
    Json json = assumptionsJson(result.assumed);
    json.set("margin", result.tolerance.margin);
    json.set("clearance", result.tolerance.clearance);
    json.set("result", verdicts[static_cast<std::size_t>(result.verdict)]);
    json.set("seconds", Json());
    if (result.way)
        addWay(json, *result.way, stage);
    if (result.reach)
        addReach(json, *result.reach, stage.level());
    addSearchLimits(json, stage.level(), result.way.has_value());
    return json;
}

class SneakCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.seconds(m_scope.seconds);
        options.seed(m_scope.seed);
        options.cell(m_scope.cell);
        options.number("--margin", "S", m_tolerance.margin, 0, longestSpan,
                       "Stay safe even with the guards this early or late (default: 0)");
        options.number("--clearance", "D", m_tolerance.clearance, 0, limits::coordinate,
                       "Keep this far from being noticed (default: 0)");
        options.file("-o,--output", m_output, "Write the way found to this replay file");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        const auto stage = makeStage(loadLevel(m_level));
        const SneakResult result = findSneakWay(stage, m_scope, ProgressBar("Searching").progress(), {}, m_tolerance);
        if (result.way && !m_output.empty())
            writeReplay(result.way->replay, stage->level(), m_output);
        if (m_json) {
            printJson(sneakJson(result, *stage));
        } else {
            for (const std::string& line : summarise(result, *stage))
                fmt::print("{}\n", line);
            for (const MissionStep& step : result.way ? std::span(result.way->steps) : std::span<const MissionStep>())
                fmt::print("  {}\n", describe(step, *stage));
            printAssumptions(result.assumed);
        }
        return result.way ? ExitStatus::Done : ExitStatus::AnswerIsNo;
    }

private:
    std::filesystem::path m_level;
    Scope m_scope{.seconds = defaultSneakSeconds};
    Tolerance m_tolerance;
    std::filesystem::path m_output;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeSneakCommand()
{
    return std::make_unique<SneakCommand>();
}

} // namespace patrol::cli
