#include "app/cli/command.h"
#include "app/cli/level_input.h"
#include "app/cli/output/analysis_output.h"
#include "app/cli/output/console.h"
#include "app/cli/output/progress_bar.h"
#include "core/analysis/checks/checks.h"
#include "core/exchange/doubt_problems.h"
#include "core/formats/files/files.h"

#include <algorithm>

namespace patrol::cli {

namespace {

const char* severityName(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

Json problemJson(const std::string& file, const Problem& problem, const Stage& stage)
{
    Json json = Json::Object{{"file", file},
                             {"rule", std::string(problem.rule)},
                             {"severity", severityName(problem.severity)},
                             {"subject", problem.subject},
                             {"message", problem.message}};
    if (problem.waypoint)
        json.set("waypoint", *problem.waypoint);
    if (problem.place)
        json.set("at", placeJson(*problem.place));
    if (problem.tick) {
        json.set("tick", *problem.tick);
        json.set("seconds", stage.toSeconds(*problem.tick));
    }
    return json;
}

class CheckCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.files("LEVEL", m_levels, "Level files (NAME.patrol.json), or maps").required();
        declareMapOptions(options);
        options.seconds(m_scope.seconds);
        options.seed(m_scope.seed);
        options.flag("--strict", m_isStrict, "Fail on warnings too, such as the doubts of an import");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        // One unreadable file must not hide what is wrong with the others.
        for (const std::filesystem::path& file : m_levels) {
            try {
                check(file);
            } catch (const FileError& error) {
                printError(error.diagnostic().text());
                m_unreadable.emplace_back(toUtf8(file));
            }
        }
        if (m_json && !m_checked.empty())
            printJson(Json::Object{{"problems", m_problems}, {"checked", m_checked}, {"unreadable", m_unreadable}});
        if (!m_unreadable.empty())
            return ExitStatus::BadInput;
        return m_foundErrors ? ExitStatus::AnswerIsNo : ExitStatus::Done;
    }

private:
    void check(const std::filesystem::path& file)
    {
        const std::string name = toUtf8(file);
        const ImportedLevel loaded = loadLevelOrMap(file);
        const auto stage = makeStage(loaded.level);
        const CheckReport report = withDoubts(
            checkLevel(stage, m_scope, ProgressBar("Checking").progress(), {}, SearchForFixes::No), loaded.doubts);
        if (!loaded.options.profile.empty() && !m_json)
            fmt::print("{}: read with the profile {}\n", name, toUtf8(loaded.options.profile));
        const auto errors = std::ranges::count(report.problems, Severity::Error, &Problem::severity);
        m_foundErrors = m_foundErrors || errors > 0 || (m_isStrict && !report.problems.empty());
        m_checked.push_back(assumptionsJson(report.assumed));
        m_checked.back().set("file", name);
        if (!loaded.options.profile.empty())
            m_checked.back().set("profile", toUtf8(loaded.options.profile));

        for (const Problem& problem : report.problems) {
            if (m_json)
                m_problems.push_back(problemJson(name, problem, *stage));
            else
                fmt::print("{}: {}: {} [{}]\n", name, severityName(problem.severity), problem.message, problem.rule);
        }
        if (!m_json) {
            const auto warnings = std::ssize(report.problems) - errors;
            fmt::print("{}: {} error{}, {} warning{} (seed {}, {:g} s)\n", name, errors, errors == 1 ? "" : "s",
                       warnings, warnings == 1 ? "" : "s", report.assumed.seed, report.assumed.seconds);
        }
    }

    std::vector<std::filesystem::path> m_levels;
    Scope m_scope;
    bool m_isStrict = false;
    bool m_json = false;

    Json::Array m_problems;
    Json::Array m_checked;
    Json::Array m_unreadable;
    bool m_foundErrors = false;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace patrol::cli
