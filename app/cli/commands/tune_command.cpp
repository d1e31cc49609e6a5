#include "app/cli/command.h"
#include "app/cli/output/console.h"
#include "app/cli/output/progress_bar.h"
#include "app/cli/search_options.h"
#include "core/formats/files/files.h"
#include "core/tuning/tuning.h"

namespace patrol::cli {
namespace {

Json changesJson(const Tuning& tuning, const Level& level)
{
    Json::Array changes;
    for (const Adjustment& change : tuning.changes) {
        const FieldChange field = fieldChangeOf(change, level);
        changes.emplace_back(Json::Object{{"subject", field.subject},
                                          {"field", field.field},
                                          {"from", field.from},
                                          {"to", field.to},
                                          {"text", describe(change, level)}});
    }
    return changes;
}

class TuneCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        declareTarget(options, m_target);
        options.flag("--move", m_options.limits.movesWaypoints, "Let waypoints move too");
        declareSearch(options, m_options.effort, m_seed, m_options.jobs);
        options.file("-o,--output", m_output, "The level file to write").required();
        options.json(m_json);
    }

    ExitStatus run() override
    {
        const auto stage = makeStage(loadLevel(m_level));
        const Level& level = stage->level();
        m_options.seed = m_seed.value_or(level.seed);
        const bool canBeRated = level.player && level.goal;
        const Tuning tuning =
            canBeRated ? tuneLevel(stage, m_target, m_options, ProgressBar("Tuning").progress()) : Tuning{};
        Level tuned = level;
        applyChanges(tuning.changes, tuned);
        writeLevel(tuned, m_output);

        const bool isMet = m_target.isMetBy(tuning.leeway);
        const std::string why = isMet ? "" : whyNotTuned(tuning, m_target, stage, m_options);
        if (m_json) {
            printJson(Json::Object{{"met", isMet},
                                   {"before", leewayJson(tuning.before)},
                                   {"leeway", leewayJson(tuning.leeway)},
                                   {"changes", changesJson(tuning, level)},
                                   {"shortfalls", isMet ? Json::Array{} : Json::Array{why}},
                                   {"file", toUtf8(m_output)},
                                   {"seed", m_options.seed}});
        } else {
            fmt::print("{}: {}.\n", isMet ? "Met" : "Not met", outcomeText(tuning.leeway, m_target));
            if (!isMet)
                fmt::print("{}\n", why);
            fmt::print("{}.\nWrote {}{}.\n", tuning.changes.empty() ? "Nothing was changed" : describe(tuning, level),
                       toUtf8(m_output), isMet ? "" : ", the nearest found");
        }
        return isMet ? ExitStatus::Done : ExitStatus::AnswerIsNo;
    }

private:
    std::filesystem::path m_level;
    LeewayTarget m_target;
    TuningOptions m_options;
    std::optional<Seed> m_seed;
    std::filesystem::path m_output;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeTuneCommand()
{
    return std::make_unique<TuneCommand>();
}

} // namespace patrol::cli
