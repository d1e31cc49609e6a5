#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/exchange/building/level_finish.h"
#include "core/exchange/exchange.h"
#include "core/formats/files/files.h"
#include "core/formats/files/text_encoding.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace patrol::cli {

namespace {

std::string countOf(std::size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view headingOf(Role role)
{
    switch (role) {
    case Role::MovementWall:
        return "walls (movement only)";
    case Role::SightWall:
        return "walls (sight only)";
    default:
        return keyOf(role);
    }
}

void printTally(const RoleCount& tally)
{
    std::string counts = tally.objects > 0 ? countOf(tally.objects, "object") : "";
    if (tally.tiles > 0)
        counts += (counts.empty() ? "" : " and ") + countOf(tally.tiles, "tile");
    const std::string label = tally.label.kind == LabelKind::CollisionShapes
                                  ? "the tiles' collision shapes"
                                  : fmt::format("{} {}", keyOf(tally.label.kind), quotedExcerpt(tally.label.text));
    fmt::print("{:<22} {}: {}\n", headingOf(tally.role), label, counts);
}

class ConvertCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.file("IN", m_input, fmt::format("The file to read: {}", fmt::join(readableExtensions(), " ")))
            .required();
        options.file("OUT", m_output, fmt::format("The file to write: {}", fmt::join(writableExtensions(), " ")))
            .required();
        declareRole(options, Role::Route,
                    "Take these layers, classes, objects or properties as the routes, "
                    "instead of guessing: names parted by commas, with * and ?, in any case");
        declareRole(options, Role::Wall, "The same for the walls; TILESET#ID names a single tile");
        declareRole(options, Role::Guard, "The same for the guards");
        declareRole(options, Role::Player, "The same for the player");
        declareRole(options, Role::Goal, "The same for the goal");
        options.point("--offset", m_options.offset, "Shift routes and guards by this many tiles");
        options.text("--level", "NAME", m_options.level,
                     "Which level of an LDtk project or a Tiled world to take (default: the first)");
        options.file(
            "--into", m_map,
            "Write OUT as this Tiled map with the routes and guards as one more layer; OUT may be the map itself");
        options.flag("--force", m_force, "With --into, overwrite what was edited on that layer in Tiled");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        const ImportedLevel imported = importLevel(m_input, m_options);
        printWarnings(imported.warnings);
        if (m_map.empty())
            exportLevel(imported.level, m_output);
        else
            printWarnings(exportInto(imported.level, m_map, m_output, m_force));

        if (m_json)
            printJson(report(imported));
        else
            printSummary(imported);
        return ExitStatus::Done;
    }

private:
    void declareRole(Options& options, Role role, std::string help)
    {
        const auto take = [this, role](const std::string& names) {
            std::vector<std::string>& patterns = m_options.patterns[role];
            for (std::size_t first = 0; first <= names.size();) {
                const std::size_t end = std::min(names.find(',', first), names.size());
                const std::size_t start = std::min(names.find_first_not_of(' ', first), end);
                patterns.push_back(names.substr(start, end - start));
                first = end + 1;
            }
        };
        options.add(fmt::format("--{}", keyOf(role)), "NAMES", std::move(help), take).repeatable();
    }

    Json report(const ImportedLevel& imported) const
    {
        Json::Array summary;
        for (const RoleCount& tally : imported.summary) {
            summary.emplace_back(Json::Object{{"role", std::string(keyOf(tally.role))},
                                              {"kind", std::string(keyOf(tally.label.kind))},
                                              {"name", tally.label.text},
                                              {"objects", tally.objects},
                                              {"tiles", tally.tiles}});
        }
        const Level& level = imported.level;
        return Json::Object{{"output", toUtf8(m_output)},         {"walls", level.walls.size()},
                            {"routes", level.routes.size()},      {"guards", level.guards.size()},
                            {"player", level.player.has_value()}, {"goal", level.goal.has_value()},
                            {"summary", std::move(summary)}};
    }

    void printSummary(const ImportedLevel& imported) const
    {
        std::ranges::for_each(imported.summary, printTally);
        const Level& level = imported.level;
        if (!imported.summary.empty() && hasWaypointsOnTileCorners(level))
            fmt::print("Every waypoint is on a tile's corner; --offset 0.5,0.5 puts them in the middle.\n");
        const std::string routes = countOf(level.routes.size(), "route");
        const std::string guards = countOf(level.guards.size(), "guard");
        if (!m_map.empty()) {
            fmt::print("Wrote {}: the map, with {} and {} as one layer\n", toUtf8(m_output), routes, guards);
        } else if (formatByExtension(m_output) == FileFormat::WaypointCsv) {
            fmt::print("Wrote {}: the waypoints of {}\n", toUtf8(m_output), routes);
        } else {
            fmt::print("Wrote {}: {}, {}, {}, {} player, {} goal\n", toUtf8(m_output),
                       countOf(level.walls.size(), "wall"), routes, guards, level.player ? "a" : "no",
                       level.goal ? "a" : "no");
        }
    }

    std::filesystem::path m_input;
    std::filesystem::path m_output;
    std::filesystem::path m_map;
    ImportOptions m_options;
    bool m_force = false;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeConvertCommand()
{
    return std::make_unique<ConvertCommand>();
}

} // namespace patrol::cli
