#include "app/cli/command.h"

namespace patrol::cli {

namespace {

class PathCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.point("--from", m_from, "Where to start").required();
        options.point("--to", m_to, "Where to end").required();
        options.number("--radius", "R", m_radius, 0, 10'000'000, "The walker's radius (default: the player's)");
        options.json(m_json);
    }

    ExitStatus run() override { throw UsageError("this command is not written yet"); }

private:
    std::filesystem::path m_level;
    Vec2 m_from;
    Vec2 m_to;
    std::optional<double> m_radius;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makePathCommand()
{
    return std::make_unique<PathCommand>();
}

} // namespace patrol::cli
