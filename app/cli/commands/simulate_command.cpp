#include "app/cli/command.h"

namespace patrol::cli {

namespace {

class SimulateCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.seconds(m_seconds);
        options.integer("--ticks", m_ticks, 0, 1'000'000'000, "How many ticks to run").excludes("--seconds");
        options.seed(m_seed);
        options.file("--replay", m_replay, "Take the player's inputs from this replay");
        options.file("--trace", m_trace, "Write everyone's place at every tick to this CSV file");
        options.json(m_json);
    }

    ExitStatus run() override { throw UsageError("this command is not written yet"); }

private:
    std::filesystem::path m_level;
    double m_seconds = 60;
    std::optional<std::int64_t> m_ticks;
    std::optional<Seed> m_seed;
    std::filesystem::path m_replay;
    std::filesystem::path m_trace;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeSimulateCommand()
{
    return std::make_unique<SimulateCommand>();
}

} // namespace patrol::cli
