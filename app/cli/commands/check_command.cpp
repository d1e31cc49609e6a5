#include "app/cli/command.h"

namespace patrol::cli {

namespace {

class CheckCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.files("LEVEL", m_levels, "Level files (NAME.patrol.json)").required();
        options.seconds(m_seconds);
        options.seed(m_seed);
        options.json(m_json);
    }

    ExitStatus run() override { throw UsageError("this command is not written yet"); }

private:
    std::vector<std::filesystem::path> m_levels;
    double m_seconds = 60;
    std::optional<Seed> m_seed;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace patrol::cli
