#include "app/cli/command.h"
#include "app/cli/output/analysis_output.h"
#include "app/cli/output/console.h"
#include "app/cli/output/progress_bar.h"
#include "app/cli/search_options.h"
#include "core/design/design.h"
#include "core/formats/files/files.h"

namespace patrol::cli {
namespace {

class DesignCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.integer("--guards", m_request.guards, 0, mostGuardsDesigned, "How many guards to add").required();
        options.integer("--cameras", m_request.cameras, 0, mostGuardsDesigned, "How many cameras to add (default: 0)");
        declareTarget(options, m_request.leeway);
        options.number("--coverage", "C", m_request.coverage, 0, 1, "The least share of the floor to be seen, 0 to 1");
        options.text("--behaviour", "NAME", m_request.behaviour, "The guards' behaviour (default: watchman)");
        options.point("--from", m_from, "One corner of the area to fill (default: the whole level)");
        options.point("--to", m_to, "The opposite corner");
        declareSearch(options, m_request.effort, m_seed, m_request.jobs);
        options.file("-o,--output", m_output, "The level file to write").required();
        options.json(m_json);
    }

    ExitStatus run() override
    {
        if (m_from.has_value() != m_to.has_value())
            throw UsageError("an area needs both --from and --to");
        if (m_from)
            m_request.area = Rect::spanning(*m_from, *m_to);
        const auto stage = makeStage(loadLevel(m_level));
        m_request.seed = m_seed.value_or(stage->level().seed);
        const Design design = designPatrols(stage, m_request, ProgressBar("Designing").progress()).front();
        writeLevel(design.level, m_output);
        if (m_json)
            printJson(designJson(design));
        else
            print(design);
        return design.met ? ExitStatus::Done : ExitStatus::AnswerIsNo;
    }

private:
    Json designJson(const Design& design) const
    {
        Json::Array names;
        for (const Guard& guard : std::span(design.level.guards).last(design.added))
            names.emplace_back(guard.name);
        return Json::Object{{"met", design.met},
                            {"leeway", leewayJson(design.leeway())},
                            {"covered", design.covered},
                            {"added", design.added},
                            {"guards", names},
                            {"shortfalls", Json::Array(design.shortfalls.begin(), design.shortfalls.end())},
                            {"file", toUtf8(m_output)},
                            {"seed", m_request.seed}};
    }

    void print(const Design& design) const
    {
        fmt::print("{}: {}.\n", design.met ? "Met" : "Not met", outcomeText(design.leeway(), m_request.leeway));
        for (const std::string& shortfall : design.shortfalls)
            fmt::print("{}\n", shortfall);
        if (design.covered >= m_request.coverage.value_or(0))
            fmt::print("The guards see {:.0f}% of the floor.\n", 100 * design.covered);
        fmt::print("Wrote {}{}, with {} added.\n", toUtf8(m_output), design.met ? "" : ", the nearest found",
                   design.added);
        if (design.rating)
            fmt::print("Assumed: a clearance of {:g}, {}.\n", design.rating->clearance,
                       assumptionsText(design.rating->assumed));
    }

    std::filesystem::path m_level;
    DesignRequest m_request;
    std::optional<Vec2> m_from;
    std::optional<Vec2> m_to;
    std::optional<Seed> m_seed;
    std::filesystem::path m_output;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeDesignCommand()
{
    return std::make_unique<DesignCommand>();
}

} // namespace patrol::cli
