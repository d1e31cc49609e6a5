#include "tests/core/exchange/engines/small_scenes.h"

#include <QStringList>

#include <fmt/core.h>

#include <algorithm>

namespace patrol::test::scenes {

std::string node(std::string_view path, std::string_view what, int x, int y, std::string_view more)
{
    const std::size_t slash = path.rfind('/');
    const std::size_t colon = what.find(':');
    return fmt::format(
        "[node name=\"{}\" type=\"{}\" parent=\"{}\"]\nposition = Vector2({}, {})\n{}{}\n", path.substr(slash + 1),
        what.substr(0, colon), slash == std::string_view::npos ? "." : path.substr(0, slash), 32 * x, 32 * y,
        colon == std::string_view::npos ? "" : fmt::format("script = ExtResource(\"{}\")\n", what.substr(colon + 1)),
        more);
}

std::string folder(const std::string& name, int y)
{
    return node(name, "Node2D") + node(name + "/A", "Marker2D", 1, y) + node(name + "/B", "Marker2D", 4, y);
}

std::filesystem::path sceneWith(const std::map<std::string, std::string>& scripts, const std::string& nodes,
                                const GodotFolder& project)
{
    std::string text;
    for (const auto& [name, source] : scripts) {
        project.write(name + ".gd", source);
        text += fmt::format("[ext_resource type=\"Script\" path=\"res://{0}.gd\" id=\"{0}\"]\n", name);
    }
    text += "[sub_resource type=\"RectangleShape2D\" id=\"square\"]\nsize = Vector2(64, 64)\n";
    text += "[node name=\"Level\" type=\"Node2D\"]\n";
    return project.level(text + (scripts.contains("level") ? "script = ExtResource(\"level\")\n" : "") + nodes);
}

bool doubts(const ImportedLevel& imported, DoubtKind kind, std::string_view name)
{
    return std::ranges::any_of(imported.doubts, [&](const Doubt& doubt) {
        return doubt.kind == kind && doubt.message.find(name) != std::string::npos;
    });
}

std::string unityPlaces(const char* first, const char* second)
{
    return UnityThing{100, first, "1, y: 0, z: -1"}.text() + UnityThing{200, second, "4, y: 0, z: -1"}.text();
}

std::string unityFigure(const char* name, std::string_view fields)
{
    return UnityThing{.id = 500, .name = name, .components = {unityScript(fields)}}.text();
}

std::string square(const std::string& path, std::string_view what, int x, int y, std::string_view more)
{
    return node(path, what, x, y, more) +
           node(path + "/Shape", "CollisionShape2D", 0, 0, "shape = SubResource(\"square\")");
}

QString doubtsText(const ImportedLevel& imported)
{
    QStringList kinds;
    for (const Doubt& doubt : imported.doubts)
        kinds << QString::fromStdString(std::string(keyOf(doubt.kind)));
    return kinds.join(' ');
}

QString walksText(const Level& level)
{
    QStringList walks;
    for (const Guard& guard : level.guards) {
        const auto route = std::ranges::find(level.routes, guard.route, &Route::name);
        walks << QString::fromStdString(guard.name) + (route == level.routes.end() ? "" : ": " + placesText(*route));
    }
    return walks.join("; ");
}

QString wallNames(const Level& level)
{
    QStringList names;
    for (const Wall& wall : level.walls)
        names << QString::fromStdString(wall.name);
    return names.join(' ');
}

std::string unityScriptOf(const UnityFolder& project, const std::string& name, std::string_view source,
                          std::string_view fields)
{
    project.write("Assets/" + name + ".cs", source);
    project.write("Assets/" + name + ".cs.meta", "guid: " + name + "\n");
    return fmt::format("114 MonoBehaviour\n  m_Script: {{fileID: 11500000, guid: {}, type: 3}}\n{}", name, fields);
}

} // namespace patrol::test::scenes
