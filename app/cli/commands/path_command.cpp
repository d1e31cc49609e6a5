#include "app/cli/command.h"
#include "app/cli/output/console.h"
#include "core/base/limits.h"
#include "core/navigation/navigator.h"
#include "core/terrain/wall_index.h"

namespace patrol::cli {

namespace {

class PathCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.level(m_level);
        options.point("--from", m_from, "Where to start").required();
        options.point("--to", m_to, "Where to end").required();
        options.number("--radius", "R", m_radius, 0, limits::coordinate, "The walker's radius (default: the player's)");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        const Level level = loadLevel(m_level);
        const double radius = m_radius.value_or(level.player.value_or(Player{}).radius);
        const auto path = Navigator(level.walls, level.bounds, radius).shortestPath(m_from, m_to);
        if (path)
            report(*path, radius);
        else
            reportNone(obstacle(level, radius), radius);
        return path ? ExitStatus::Done : ExitStatus::AnswerIsNo;
    }

private:
    std::string obstacle(const Level& level, double radius) const
    {
        const WallIndex walls(level.walls, Blocks::Movement, level.bounds);
        for (const auto& [name, point] : {std::pair{"start", m_from}, std::pair{"end", m_to}}) {
            if (!level.bounds.contains(point))
                return fmt::format("the {} is outside the level's bounds", name);
            if (walls.contains(point))
                return fmt::format("the {} is inside a wall", name);
            if (!walls.fits(point, radius))
                return fmt::format("the {} is too near a wall", name);
        }
        return "walls close every way between the two";
    }

    void report(const Path& path, double radius) const
    {
        if (m_json) {
            Json::Array points;
            for (const Vec2 point : path.points)
                points.emplace_back(Json::Array{point.x, point.y});
            return printJson(
                Json::Object{{"found", true}, {"length", path.length}, {"radius", radius}, {"points", points}});
        }
        fmt::print("The shortest path for radius {} is {:.3f} long:\n", radius, path.length);
        for (const Vec2 point : path.points)
            fmt::print("  {:.3f}, {:.3f}\n", point.x, point.y);
    }

    void reportNone(const std::string& reason, double radius) const
    {
        if (m_json)
            printJson(Json::Object{{"found", false},
                                   {"length", Json()},
                                   {"radius", radius},
                                   {"points", Json::Array{}},
                                   {"reason", reason}});
        else
            fmt::print("There is no path for radius {}: {}.\n", radius, reason);
    }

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
