#include "app/cli/command.h"

namespace patrol::cli {

namespace {

class CoverageCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.seconds(m_seconds);
        options.seed(m_seed);
        options.cell(m_cell);
        options.point("--at", m_at, "Also say when this place is seen");
        options.json(m_json);
    }

    ExitStatus run() override { throw UsageError("this command is not written yet"); }

private:
    std::filesystem::path m_level;
    double m_seconds = 60;
    std::optional<Seed> m_seed;
    std::optional<double> m_cell;
    std::optional<Vec2> m_at;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeCoverageCommand()
{
    return std::make_unique<CoverageCommand>();
}

} // namespace patrol::cli
