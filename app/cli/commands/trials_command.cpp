#include "app/cli/command.h"

namespace patrol::cli {

namespace {

class TrialsCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.integer("--runs", m_runs, 1, 10'000'000, "How many runs to play").required();
        options.seconds(m_seconds);
        options.choice("--bot", m_bot, {"rush", "cautious", "evader"}, "rush (the default), cautious or evader");
        options.add("--first-seed", "N", "The first run's seed",
                    [this](const std::string& given) { m_firstSeed = parseSeed(given); });
        options.integer("--jobs", m_jobs, 1, 1024, "How many threads to use (default: one a core)");
        options.file("--csv", m_csv, "Write a row for each run to this file");
        options.json(m_json);
    }

    ExitStatus run() override { throw UsageError("this command is not written yet"); }

private:
    std::filesystem::path m_level;
    int m_runs = 0;
    double m_seconds = 300;
    std::string m_bot = "rush";
    std::optional<Seed> m_firstSeed;
    std::optional<unsigned> m_jobs;
    std::filesystem::path m_csv;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeTrialsCommand()
{
    return std::make_unique<TrialsCommand>();
}

} // namespace patrol::cli
