#include "core/analysis/checks/checks.h"
#include "core/design/design.h"
#include "core/exchange/exchange.h"
#include "core/formats/level/level_file.h"
#include "core/generation/random_patrols.h"
#include "core/model/lookup.h"
#include "core/tuning/tuning.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace patrol::bench {

namespace {

Level exampleToDesign(const std::string& name)
{
    return importLevel(std::filesystem::path(PATROL_SOURCE_DIR) / "resources/examples" / (name + ".patrol.json")).level;
}

Level withoutGuards(Level level)
{
    level.guards.clear();
    level.routes.clear();
    if (level.player)
        level.player->route.clear();
    for (Item& item : level.items)
        std::erase_if(item.turnsOff, [&](const std::string& name) { return !findByName(level.lights, name); });
    return level;
}

struct DesignCase {
    std::string name;
    Level level;
    int guards = 0;
    int cameras = 0;
    std::vector<ReplacedGuard> replaced; ///< For their senses alone, which are the game's.
};

DesignCase caseOf(std::string name, const Level& level, int guards, int cameras)
{
    DesignCase map{std::move(name), withoutGuards(level), guards, cameras};
    for (const Guard& guard : level.guards)
        map.replaced.push_back({guard});
    return map;
}

/// The maps in the file that PATROL_DESIGN_MAPS names, or else two examples. docs/design.md says what its lines hold.
std::vector<DesignCase> designCases()
{
    const char* listName = std::getenv("PATROL_DESIGN_MAPS");
    if (!listName)
        return {caseOf("museum", exampleToDesign("museum"), 7, 2), caseOf("bank", exampleToDesign("bank"), 5, 2)};
    std::vector<DesignCase> cases;
    std::ifstream list(listName);
    for (std::string line; std::getline(list, line);) {
        std::istringstream words(line);
        std::string name;
        std::string file;
        int guards = 0;
        int cameras = 0;
        if (!(words >> name >> std::quoted(file) >> guards >> cameras))
            continue;
        DesignCase next = caseOf(name, importLevel(file).level, guards, cameras);
        if (Vec2 start, goal; words >> start.x >> start.y >> goal.x >> goal.y) {
            next.level.player = Player{.position = start, .speed = 5};
            next.level.goal = Goal{.position = goal};
        }
        cases.push_back(std::move(next));
    }
    return cases;
}

/// The leeways of random patrols, with the same behaviour, sight and speed as designed ones. None for a level with an
/// error.
std::vector<std::optional<double>> randomLeeways(const DesignCase& map, const Stage& stage, int tries)
{
    PatrolRecipe recipe = recipeFor(map.level);
    recipe.count = map.guards + map.cameras;
    recipe.behaviour = "watchman";
    recipe.leastSpeed = recipe.mostSpeed = map.level.player->speed / 2;
    const AnalysisCache cache;
    std::vector<std::optional<double>> leeways;
    for (recipe.seed = 1; std::ssize(leeways) < tries; ++recipe.seed) {
        auto level = std::make_shared<Level>(map.level);
        addPatrols(*level, randomPatrols(recipe, *level, stage.terrain(), 0), recipe.behaviour);
        for (Guard& guard : level->guards)
            guard.sight = usualGuard(recipe.behaviour, map.level, map.replaced).sight;
        const auto tried = std::make_shared<const Stage>(level, stage.sharedTerrain());
        const auto leeway = rateLevel(tried, {}, RatingDetail::Leeway, {}, cache).leeway;
        leeways.push_back(leeway > 0 && leeway < 3 && countErrors(tried, {}, cache) > 0 ? std::nullopt : leeway);
    }
    return leeways;
}

/// How often a request is met, beside how often the best of `state.range(0)` random tries meets it.
void designStudy(benchmark::State& state)
{
    const char* folder = std::getenv("PATROL_STUDY_FOLDER");
    double requests = 0;
    double met = 0;
    double metAtRandom = 0;
    double added = 0;
    double idle = 0;
    for ([[maybe_unused]] const auto pass : state) {
        for (const DesignCase& map : designCases()) {
            const auto stage = makeStage(map.level);
            const auto atRandom = randomLeeways(map, *stage, static_cast<int>(state.range(0)));
            for (const LeewayTarget target : {LeewayTarget{0.3}, {1}, {2}}) {
                const Design design =
                    designPatrols(
                        stage,
                        {.guards = map.guards, .cameras = map.cameras, .leeway = target, .replaced = map.replaced})
                        .front();
                const bool isMetAtRandom =
                    std::ranges::any_of(atRandom, [&](const auto& leeway) { return target.isMetBy(leeway); });
                const std::size_t idlers = rateLevel(makeStage(design.level)).idleGuards.size();
                fmt::print(stderr, "{} at {} s: {} with {} s and {} idle; at random {}\n", map.name, target.seconds,
                           design.met ? "met" : "missed", design.leeway().value_or(-1), idlers,
                           isMetAtRandom ? "met" : "missed");
                requests += 1;
                met += design.met;
                metAtRandom += isMetAtRandom;
                added += static_cast<double>(design.added);
                idle += static_cast<double>(idlers);
                if (folder)
                    writeLevel(design.level, std::filesystem::path(folder) /
                                                 fmt::format("{}-{}.patrol.json", map.name, target.seconds));
            }
        }
    }
    state.counters = {{"requests", requests}, {"met", met}, {"metAtRandom", metAtRandom}, {"idleShare", idle / added}};
}

/// For a leeway of `state.range(0)` tenths of a second.
void designMuseum(benchmark::State& state)
{
    const Level level = withoutGuards(exampleToDesign("museum"));
    const DesignRequest request{.guards = 7, .cameras = 2, .leeway = {static_cast<double>(state.range(0)) / 10}};
    for ([[maybe_unused]] const auto pass : state)
        state.counters["met"] = designPatrols(makeStage(level), request).front().met;
}

/// With nothing cached, until the first suggestion is proved. 0 is easier, and 1 harder.
void firstSuggestion(benchmark::State& state)
{
    const Level level = exampleToDesign("museum");
    for ([[maybe_unused]] const auto pass : state) {
        try {
            suggestTunings(makeStage(level), static_cast<TuningDirection>(state.range(0)), {}, {}, {},
                           [](const Tuning&) { throw Cancelled(); });
            state.SkipWithError("nothing was suggested");
        } catch (const Cancelled&) {
            continue;
        }
    }
}

/// To half its leeway. It has two ways, and no single change tightens both enough.
void tuneBank(benchmark::State& state)
{
    const Level level = exampleToDesign("bank");
    const LeewayTarget target{0.6};
    for ([[maybe_unused]] const auto pass : state) {
        const Tuning tuning = tuneLevel(makeStage(level), target);
        state.counters = {{"met", target.isMetBy(tuning.leeway)},
                          {"changes", static_cast<double>(tuning.changes.size())}};
    }
}

BENCHMARK(designStudy)->Arg(20)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);
BENCHMARK(designMuseum)->Arg(3)->Arg(10)->Arg(20)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);
BENCHMARK(tuneBank)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);
BENCHMARK(firstSuggestion)->DenseRange(0, 1)->Iterations(1)->MeasureProcessCPUTime()->Unit(benchmark::kSecond);

} // namespace

} // namespace patrol::bench
