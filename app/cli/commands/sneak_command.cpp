#include "app/cli/command.h"

namespace patrol::cli {

namespace {

class SneakCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.seconds(m_seconds);
        options.seed(m_seed);
        options.cell(m_cell);
        options.file("-o,--output", m_output, "Write the way found to this replay file");
        options.json(m_json);
    }

    ExitStatus run() override { throw UsageError("this command is not written yet"); }

private:
    std::filesystem::path m_level;
    double m_seconds = 300;
    std::optional<Seed> m_seed;
    std::optional<double> m_cell;
    std::filesystem::path m_output;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeSneakCommand()
{
    return std::make_unique<SneakCommand>();
}

} // namespace patrol::cli
