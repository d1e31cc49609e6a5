#include "app/cli/command.h"

namespace patrol::cli {

namespace {

class GenerateCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.integer("--guards", m_guards, 1, 200'000, "How many guards to make").required();
        options.integer("--sides", m_sides, 3, 8, "The corners of each route, 3 to 8 (default: 4)");
        options.seed(m_seed);
        options.file("--into", m_into, "Add the guards to this level");
        options.file("-o,--output", m_output, "The level file to write").required();
        options.json(m_json);
    }

    ExitStatus run() override { throw UsageError("this command is not written yet"); }

private:
    int m_guards = 0;
    int m_sides = 4;
    std::optional<Seed> m_seed;
    std::filesystem::path m_into;
    std::filesystem::path m_output;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeGenerateCommand()
{
    return std::make_unique<GenerateCommand>();
}

} // namespace patrol::cli
