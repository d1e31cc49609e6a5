#include "app/cli/command.h"
#include "app/cli/output/console.h"
#include "core/base/limits.h"
#include "core/formats/files/files.h"
#include "core/generation/random_patrols.h"
#include "core/model/lookup.h"
#include "core/navigation/terrain.h"

#include <array>

namespace patrol::cli {

namespace {

struct NumberRange {
    double least = 0;
    double most = 0;
};

/// "LEAST,MOST", or one number for both.
NumberRange parseRange(const std::string& text, double lowest, double highest)
{
    const std::size_t comma = text.find(',');
    const double least = parseNumber(text.substr(0, comma), lowest, highest);
    const double most = comma == std::string::npos ? least : parseNumber(text.substr(comma + 1), lowest, highest);
    if (least > most)
        throw UsageError(fmt::format("expected the lesser number first, but got \"{}\"", text));
    return {least, most};
}

std::size_t pointsIn(const Level& level)
{
    std::size_t points = 0;
    forEachEntity(level, [&](const auto& entity) {
        if constexpr (requires { entity.points; })
            points += entity.points.size();
    });
    return points;
}

class GenerateCommand final : public Command {
public:
    void declare(Options& options) override
    {
        constexpr double smallestSquare = 0.01;
        const auto range = [&](const char* name, std::optional<NumberRange>& value, double lowest, const char* help) {
            options.add(name, "MIN,MAX", help, [&value, lowest](const std::string& given) {
                value = parseRange(given, lowest, limits::coordinate);
            });
        };
        options.integer("--guards", m_guards, 1, limits::agents, "How many guards to make").required();
        options.integer("--sides", m_sides, 3, 8, "The corners of each route, 3 to 8 (default: 4)");
        options.seed(m_seed, "The seed for the routes (default: the level's, or 1)");
        options.file("--into", m_into, "Add the guards to a copy of this level; the defaults then suit its bounds");
        options.file("-o,--output", m_output, "The level file to write").required();
        range("--size", m_size, smallestSquare, "The side of the square that holds a route (default: 10,20)");
        range("--x", m_x, -limits::coordinate, "Where a square's left side may lie (default: -20,20)");
        range("--y", m_y, -limits::coordinate, "Where a square's top side may lie (default: -20,20)");
        range("--speed", m_speed, 0, "The guards' speed (default: 5,15)");
        options.text("--behaviour", "NAME", m_behaviour, "The guards' behaviour (default: classic)");
        options.json(m_json);
    }

    ExitStatus run() override
    {
        Level level = m_into.empty() ? newLevel() : loadLevel(m_into);
        const PatrolRecipe recipe = chosenRecipe(level);
        refuseUnlessPossible(recipe, level);
        const auto patrols = randomPatrols(recipe, level, Terrain(level), level.guards.size());
        if (std::ssize(patrols) < m_guards)
            throw UsageError(fmt::format("there is no room for route {} of {}: it must be inside the bounds, clear of "
                                         "walls and reachable. Try a smaller --size, or another --x and --y",
                                         patrols.size() + 1, m_guards));
        addPatrols(level, patrols, recipe.behaviour);
        writeLevel(level, m_output);
        if (m_json)
            printJson(Json::Object{{"file", toUtf8(m_output)},
                                   {"added", patrols.size()},
                                   {"guards", level.guards.size()},
                                   {"seed", recipe.seed}});
        else
            fmt::print("Wrote {} with {} new {}.\n", toUtf8(m_output), m_guards, m_guards == 1 ? "guard" : "guards");
        return ExitStatus::Done;
    }

private:
    /// With bounds that hold every square, and a player in their corner, so that it can be played at once.
    Level newLevel() const
    {
        Level level;
        level.seed = m_seed.value_or(level.seed);
        const PatrolRecipe recipe = chosenRecipe(level);
        const Vec2 farthest = recipe.cornerArea.greatest() + Vec2{recipe.mostSide, recipe.mostSide};
        const std::array held{level.bounds.least(), level.bounds.greatest(), recipe.cornerArea.least(), farthest};
        level.bounds = Rect::around(held);
        if (std::max(level.bounds.width, level.bounds.height) > limits::coordinate)
            throw UsageError(fmt::format("the level would pass the limit of {:.0f} on a size", limits::coordinate));
        level.player.emplace().position = {level.bounds.x + 10, level.bounds.bottom() - 10};
        return level;
    }

    PatrolRecipe chosenRecipe(const Level& level) const
    {
        PatrolRecipe recipe = recipeFor(level);
        const auto apply = [](const std::optional<NumberRange>& range, double& least, double& most) {
            if (range) {
                least = range->least;
                most = range->most;
            }
        };
        Vec2 low = recipe.cornerArea.least();
        Vec2 high = recipe.cornerArea.greatest();
        apply(m_x, low.x, high.x);
        apply(m_y, low.y, high.y);
        apply(m_size, recipe.leastSide, recipe.mostSide);
        apply(m_speed, recipe.leastSpeed, recipe.mostSpeed);
        recipe.cornerArea = Rect::spanning(low, high);
        recipe.count = m_guards;
        recipe.corners = m_sides;
        recipe.seed = m_seed.value_or(level.seed);
        recipe.behaviour = m_behaviour.value_or(recipe.behaviour);
        return recipe;
    }

    static void refuseUnlessPossible(const PatrolRecipe& recipe, const Level& level)
    {
        const auto count = static_cast<std::size_t>(recipe.count);
        if (!findBehaviour(level, recipe.behaviour))
            throw UsageError(fmt::format("there is no behaviour named \"{}\"", recipe.behaviour));
        if (level.guards.size() + level.vehicles.size() + count > limits::agents)
            throw UsageError(fmt::format("the level would pass the limit of {} guards and vehicles", limits::agents));
        if (pointsIn(level) + count * static_cast<std::size_t>(recipe.corners) > limits::points)
            throw UsageError(fmt::format("the level would pass the limit of {} points", limits::points));
    }

    int m_guards = 0;
    int m_sides = PatrolRecipe{}.corners;
    std::optional<Seed> m_seed;
    std::optional<NumberRange> m_size;
    std::optional<NumberRange> m_x;
    std::optional<NumberRange> m_y;
    std::optional<NumberRange> m_speed;
    std::optional<std::string> m_behaviour;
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
