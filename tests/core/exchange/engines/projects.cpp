#include "tests/core/exchange/engines/projects.h"

#include <fmt/core.h>

namespace patrol::test {

GodotFolder::GodotFolder()
{
    write("project.godot", "[layer_names]\n\n2d_physics/layer_4=\"sight occluders\"\n");
    write("guard.gd", "class_name Guard extends CharacterBody2D\n# @export var speed = 1\n@export var route: Node\n"
                      "@export var stops: Array[Node2D]\n@export_range(0, 500)\nvar speed: float = 96.0:\n"
                      "\tset(value):\n\t\tspeed = value\n@export var wait_time := .5\n@export var range = 2 * 80\n"
                      "@export var patrol_group: String\n@export var patrol_points: PackedVector2Array\n@export var "
                      "team: String\n@export var notice_curve: Curve\n");
    write("point.gd", "extends Marker2D\n@export var next: Node2D\n");
    write("guard.tscn", R"([gd_scene format=3 uid="uid://guard"]
[ext_resource type="Script" path="res://guard.gd" id="1"]
[node name="Guard" type="CharacterBody2D"]
script = ExtResource("1")
)");
    write("sentry.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="guard.tscn" id="1"]
[node name="Sentry" instance=ExtResource("1")]
speed = 64.0
[node name="Waypoints" type="Node2D" parent="."]
[node name="A" type="Marker2D" parent="Waypoints"]
[node name="B" type="Marker2D" parent="Waypoints"]
position = Vector2(10, 0)
)");
}

std::filesystem::path GodotFolder::level(std::string_view text) const
{
    return write(
        "levels/level.tscn",
        fmt::format(
            "[gd_scene format=3]\n\n[ext_resource type=\"PackedScene\" path=\"res://guard.tscn\" id=\"guard\"]\n{}",
            text));
}

const std::map<std::string, std::string>& godotConventions()
{
    const std::string root = "\n[node name=\"Level\" type=\"Node2D\"]\n";
    const std::string curve = R"(
[sub_resource type="Curve2D" id="c"]
_data = {
"points": PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -48, 0, 0, 0, 0, 128, -48)
}
point_count = 3
)" + root + R"(
[node name="Line" type="Path2D" parent="." unique_id=7]
position = Vector2(32, 32)
rotation = 1.5707963267949
scale = Vector2(0.5, 2)
curve = SubResource("c")

[node name="Slider" type="PathFollow2D" parent="Line"]
)";
    const auto markers = [](std::string_view attributes, bool areChained = false) {
        std::string text = "\n[node name=\"Things\" type=\"Node2D\" parent=\".\"]\nposition = Vector2(32, 0)\n";
        for (int number = 1; const char* place : {"0, 32", "96, 32", "96, 96"}) {
            text += fmt::format("\n[node name=\"M{}\" type=\"Marker2D\" parent=\"Things\"{}]\nposition = Vector2({})\n",
                                number, attributes, place);
            number = number % 3 + 1;
            text +=
                areChained ? fmt::format("script = ExtResource(\"point\")\nnext = NodePath(\"../M{}\")\n", number) : "";
        }
        return text;
    };
    const auto ann = [](std::string_view link) {
        const std::string_view name = link.substr(0, link.find(' '));
        return fmt::format(
            "\n[node name=\"Ann\" parent=\".\"{} instance=ExtResource(\"guard\")]\nposition = Vector2(32, 32)\n{}\n",
            link.find("NodePath") == std::string_view::npos
                ? ""
                : fmt::format(" node_paths=PackedStringArray(\"{}\")", name),
            link);
    };
    static const std::map<std::string, std::string> all{
        {"path", curve + ann(R"(route = NodePath("../Line"))")},
        {"follower", curve + ann(R"(route = NodePath("../Line/Slider"))")},
        {"carried", curve + "\n[node name=\"Ann\" parent=\"Line/Slider\" instance=ExtResource(\"guard\")]\n"},
        {"container", root + markers("") + ann(R"(route = NodePath("../Things"))")},
        {"array", root + markers("") +
                      ann(R"(stops = [NodePath("../Things/M1"), NodePath("../Things/M2"), NodePath("../Things/M3")])")},
        {"group", root + markers(" groups=[\"east\"]") + ann(R"(patrol_group = "east")")},
        {"chain", "[ext_resource type=\"Script\" path=\"res://point.gd\" id=\"point\"]\n" + root +
                      markers(" node_paths=PackedStringArray(\"next\")", true) +
                      ann(R"(route = NodePath("../Things/M1"))")},
        {"vectors", root + ann("patrol_points = PackedVector2Array(32, 32, 128, 32, 128, 96)")},
        {"own children", "[ext_resource type=\"PackedScene\" path=\"res://sentry.tscn\" id=\"sentry\"]\n" + root + R"(
[node name="Ann" parent="." instance=ExtResource("sentry")]
position = Vector2(32, 32)

[node name="B" parent="Ann/Waypoints" index="1"]
position = Vector2(96, 0)

[node name="C" type="Marker2D" parent="Ann/Waypoints" index="2"]
position = Vector2(96, 64)

[editable path="Ann"]
)"}};
    return all;
}

std::string UnityThing::text() const
{
    std::string listed;
    for (const int child : children)
        listed += fmt::format("\n  - {{fileID: {}}}", child);
    std::string text =
        fmt::format("--- !u!1 &{0}\nGameObject:\n  m_Name: {2}\n  m_IsActive: 1\n--- !u!4 &{1}\nTransform:\n"
                    "  m_GameObject: {{fileID: {0}}}\n{6}  m_LocalPosition: {{x: {3}}}\n  m_Children:{4}\n  m_Father: "
                    "{{fileID: {5}}}\n",
                    id, id + 1, name, place, listed.empty() ? " []" : listed, father,
                    more.empty() ? "  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}\n" : more);
    for (int next = id + 2; const std::string_view component : components) {
        const std::size_t blank = component.find(' ');
        const std::size_t end = component.find('\n');
        text += fmt::format("--- !u!{} &{}\n{}:\n  m_GameObject: {{fileID: {}}}{}", component.substr(0, blank), next++,
                            component.substr(blank + 1, end - blank - 1), id, component.substr(end));
    }
    return text;
}

std::string UnityInstance::text() const
{
    std::string changes;
    for (const Override& one : overrides) {
        changes += fmt::format("\n    - target: {{fileID: {}, guid: {},\n        type: 3}}\n      propertyPath: {}\n"
                               "      value: {}\n      objectReference: {{fileID: {}}}",
                               one.target, guid, one.path, one.value, one.reference);
    }
    return fmt::format("--- !u!1001 &{}\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: {}}}\n"
                       "    m_Modifications:{}\n    m_RemovedComponents: {}\n    m_RemovedGameObjects: []\n"
                       "    m_AddedGameObjects: []\n  m_SourcePrefab: {{fileID: 100100000, guid: {}, type: 3}}\n",
                       id, father, changes.empty() ? " []" : changes, removedComponents, guid);
}

std::string UnityInstance::standIn(int ownId, long long transform) const
{
    return fmt::format(
        "--- !u!4 &{} stripped\nTransform:\n  m_CorrespondingSourceObject: {{fileID: {}, guid: {}, type: 3}}\n"
        "  m_PrefabInstance: {{fileID: {}}}\n",
        ownId, transform, guid, id);
}

std::string unityScript(std::string_view fields)
{
    return fmt::format("114 MonoBehaviour\n  m_Script: {{fileID: 11500000, guid: script, type: 3}}\n{}", fields);
}

UnityFolder::UnityFolder()
{
    write("ProjectSettings/ProjectVersion.txt", "");
    write("Assets/Walker.cs", "class Walker : MonoBehaviour { public float speed, waitTime; Transform route, stops; }");
    write("Assets/Walker.cs.meta", "fileFormatVersion: 2\nguid: script\n");
    const std::string script = unityScript("  route: {fileID: 0}\n  stops: []\n  speed: 3\n  waitTime: 0.5\n");
    asset("Guard.prefab", "guard", UnityThing{.id = 10, .name = "Guard", .components = {script}}.text());
    asset("Sentry.prefab", "sentry",
          UnityThing{.id = 10, .name = "Sentry", .children = {21}, .components = {script}}.text() +
              UnityThing{.id = 20, .name = "Path", .father = 11, .children = {51, 31, 41}}.text() +
              UnityThing{30, "B", "3, y: 0, z: 0", 21}.text() + UnityThing{40, "C", "9, y: 0, z: -2", 21}.text() +
              UnityThing{.id = 50, .name = "A", .father = 21}.text());
    asset("Point.prefab", "point", UnityThing{.id = 10, .name = "Point"}.text());
}

std::filesystem::path UnityFolder::asset(const std::string& name, const std::string& guid,
                                         std::string_view documents) const
{
    write("Assets/" + name + ".meta", "fileFormatVersion: 2\nguid: " + guid + "\n");
    return write("Assets/" + name, "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" + std::string(documents));
}

const std::map<std::string, std::string>& unityConventions()
{
    const auto ann = [](const std::string& guid, std::vector<UnityInstance::Override> overrides) {
        overrides.insert(overrides.end(),
                         {{10, "m_Name", "Ann"}, {11, "m_LocalPosition.x", "1"}, {11, "m_LocalPosition.z", "-1"}});
        return UnityInstance{500, guid, overrides}.text();
    };
    const auto plainAnn = [](std::string_view fields) {
        return UnityThing{.id = 500,
                          .name = "Guard Ann",
                          .place = "1, y: 0, z: -1",
                          .components = {unityScript(std::string(fields) + "  speed: 3\n")}}
            .text();
    };
    // A quarter turn and a doubling, with its children out of the file's order. The second is an instance.
    const UnityInstance second{300, "point", {{11, "m_LocalPosition.x", "0.5"}, {11, "m_LocalPosition.z", "2"}}, 101};
    const std::string things =
        UnityThing{
            .id = 100,
            .name = "Things",
            .children = {401, 301, 201},
            .more = "  m_LocalRotation: {x: 0, y: 0.7071068, z: 0, w: 0.7071068}\n  m_LocalScale: {x: 2, y: 2, z: 2}\n"}
            .text() +
        UnityThing{200, "\"Caf\\xE9\"", "1.5, y: 0, z: 2", 101}.text() + second.text() + second.standIn(301, 11) +
        UnityThing{400, "Süd", "0.5, y: 0, z: 0.5", 101}.text();
    const auto link = [](int id, const char* place, int next) {
        return UnityThing{.id = id,
                          .name = "Spot",
                          .place = place,
                          .components = {unityScript(fmt::format("  next: {{fileID: {}}}\n", next))}}
            .text();
    };
    static const std::map<std::string, std::string> all{
        {"container", things + ann("guard", {{12, "route", "", 101}})},
        {"array", things + plainAnn("  stops:\n  - {fileID: 401}\n  - {fileID: 301}\n  - {fileID: 201}\n")},
        {"overridden array", things + ann("guard", {{12, "stops.Array.data[0]", "", 401},
                                                    {12, "stops.Array.size", "3"},
                                                    {12, "stops.Array.data[1]", "", 301},
                                                    {12, "stops.Array.data[2]", "", 201},
                                                    {12, "stops.Array.data[3]", "", 101}})},
        {"chain", link(100, "1, y: 0, z: -1", 202) + link(200, "4, y: 0, z: -1", 302) +
                      link(300, "4, y: 0, z: -3", 102) + ann("guard", {{12, "route", "", 102}})},
        {"vectors",
         plainAnn("  waypoints:\n  - {x: 1, y: 0, z: -1}\n  - {x: 4, y: 0, z: -1}\n  - {x: 4, y: 0, z: -3}\n")},
        {"own children", ann("sentry", {{41, "m_LocalPosition.x", "3"}})}};
    return all;
}

QString refusalOf(const std::filesystem::path& scene)
{
    try {
        importLevel(scene);
        return {};
    } catch (const FileError& error) {
        return QString::fromStdString(error.diagnostic().text());
    }
}

} // namespace patrol::test
