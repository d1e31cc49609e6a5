#include "core/formats/level/level_file.h"

#include "core/base/checksum.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/files/files.h"
#include "core/formats/json/document_check.h"
#include "core/formats/json/json_text.h"
#include "core/formats/level/level_json.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace patrol {

namespace fs = std::filesystem;

namespace {

/// So that the most points allowed still load when each is a waypoint with every key.
constexpr std::size_t spareBytesForAWaypoint = 256;

/// All but the first two keep a small file from swelling into more memory than a level at the other limits takes.
std::array<ListLimit, 6> levelListLimits()
{
    return {{
        {{"guards", "vehicles"}, limits::agents, tooManyAgents()},
        {{"walls[].points", "zones[].points", "routes[].points", "doors[].points"},
         limits::points,
         tooManyPoints(),
         spareBytesForAWaypoint},
        {{"behaviours"}, limits::agents, localise("There are more behaviours than the limit of 200,000.")},
        {{"items", "doors", "lights"},
         limits::agents,
         localise("There are more items, doors and lights than the limit of 200,000.")},
        {{"routes[].points[].next", "items[].after", "items[].turnsOff"},
         limits::points,
         localise("There are more branches and links than the limit of 2,000,000.")},
        {{"behaviours[].states", "behaviours[].states[].on", "vehicles[].steering"},
         limits::points,
         localise("There are more states, transitions and steering entries than the limit of 2,000,000.")},
    }};
}

fs::path folderOfLevel(const fs::path& file)
{
    std::error_code noWorkingFolder;
    return fs::absolute(file, noWorkingFolder).lexically_normal().parent_path();
}

void makePathAbsolute(std::string& path, const fs::path& levelFile)
{
    path = toUtf8((folderOfLevel(levelFile) / pathFromUtf8(path)).lexically_normal());
}

/// With forward slashes on every system. A path on another drive stays as it is.
void makePathRelative(Json& owner, std::string_view key, const fs::path& levelFile)
{
    const fs::path relative = pathFromUtf8(owner[key].text()).lexically_relative(folderOfLevel(levelFile));
    if (const std::u8string text = relative.generic_u8string(); !text.empty())
        owner.set(key, std::string(text.begin(), text.end()));
}

/// Without all that only people or the editor look at.
Level essenceOf(Level level)
{
    static_cast<LevelSettings&>(level) = {.seed = level.seed, .tickRate = level.tickRate, .bounds = level.bounds};
    std::erase_if(level.zones, [](const Zone& zone) { return !affectsRun(zone.kind); });
    forEachEntity(level, [](Entity& entity) { entity = {.name = entity.name}; });
    for (Zone& zone : level.zones)
        zone.name.clear();
    for (Wall& wall : level.walls) {
        wall.name.clear();
        wall.imported = false;
    }
    for (Route& route : level.routes) {
        for (Waypoint& waypoint : route.points)
            waypoint.extras = {};
    }
    for (Behaviour& behaviour : level.behaviours) {
        for (State& state : behaviour.states) {
            state.node.reset();
            state.colour.clear();
            state.extras = {};
        }
    }
    std::ranges::sort(level.behaviours, {}, &Behaviour::name);
    return level;
}

} // namespace

LoadedLevel parseLevel(std::string_view bytes, const fs::path& file)
{
    const std::string name = toUtf8(file);
    Warnings warnings;
    Level level = levelFromJson(parseJson(bytes, name, warnings, levelListLimits()), name, warnings);
    if (level.backdrop && !file.empty())
        makePathAbsolute(level.backdrop->image, file);
    if (level.source && !file.empty())
        makePathAbsolute(level.source->file, file);
    return {std::move(level), std::move(warnings)};
}

LoadedLevel readLevel(const fs::path& file)
{
    return parseLevel(readFile(file), file);
}

std::string levelText(const Level& level, const fs::path& file)
{
    Json document = levelToJson(level);
    for (JsonMember& member : document.editMembers()) {
        if (member.key == "backdrop" && !file.empty())
            makePathRelative(member.value, "image", file);
        if (member.key == "source" && !file.empty())
            makePathRelative(member.value, "file", file);
    }
    return prettyJson(document);
}

void writeLevel(const Level& level, const fs::path& file)
{
    const std::string text = levelText(level, file);
    parseLevel(text, file);
    writeFile(file, text);
}

std::optional<Diagnostic> validateLevel(const Level& level)
{
    try {
        Warnings ignored;
        levelFromJson(levelToJson(level), {}, ignored);
        return std::nullopt;
    } catch (const FileError& error) {
        return error.diagnostic();
    }
}

std::string levelFingerprint(const Level& level)
{
    Level saved = level;
    for (const Behaviour* builtIn : impliedBehaviours(level))
        saved.behaviours.push_back(*builtIn);
    return checksumOf(compactJson(levelToJson(essenceOf(std::move(saved)))));
}

} // namespace patrol
