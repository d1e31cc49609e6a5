#include "core/exchange/exchange.h"
#include "core/formats/files/files.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cmath>
#include <ctime>
#include <fstream>
#include <random>
#include <utility>

namespace patrol::bench {

namespace {

namespace fs = std::filesystem;

class ScratchProject {
public:
    ScratchProject() : m_root(fs::temp_directory_path() / fmt::format("patrol-scenes-{}", std::random_device()())) {}
    ScratchProject(const ScratchProject&) = delete;
    ScratchProject& operator=(const ScratchProject&) = delete;
    ~ScratchProject()
    {
        std::error_code ignored;
        fs::remove_all(m_root, ignored);
    }

    fs::path write(const std::string& name, std::string_view bytes) const
    {
        fs::create_directories((m_root / name).parent_path());
        std::ofstream(m_root / name, std::ios::binary) << bytes;
        return m_root / name;
    }

private:
    fs::path m_root;
};

constexpr int wallsPerRoom = 8;
constexpr int pointsPerRoom = 4;

/// Rooms in rows of 100, each with its walls, and with a guard who refers to a folder of waypoints.
fs::path writeGodotRooms(const ScratchProject& project, int rooms)
{
    project.write("project.godot", "");
    project.write("guard.gd", "extends CharacterBody3D\n@export var route: Node3D\n@export var speed := 2.0\n");
    project.write("guard.tscn", "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://guard.gd\" id=\"1\"]\n"
                                "[node name=\"Guard\" type=\"CharacterBody3D\"]\nscript = ExtResource(\"1\")\n");
    std::string text = "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"res://guard.tscn\" id=\"1\"]\n"
                       "[sub_resource type=\"BoxShape3D\" id=\"box\"]\nsize = Vector3(1, 4, 1)\n"
                       "[node name=\"Level\" type=\"Node3D\"]\n";
    int id = 1'000'000'000;
    const auto node = [&](const std::string& name, const char* what, const std::string& parent, double x, double z) {
        text += fmt::format("\n[node name=\"{}\" parent=\"{}\" unique_id={} {}]\n"
                            "transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, {}, 0, {})\n",
                            name, parent, ++id, what, x, z);
    };
    for (int index = 0; index < rooms; ++index) {
        const std::string room = fmt::format("Room{}", index);
        node(room, "type=\"Node3D\"", ".", index % 100 * 10, std::floor(index / 100.0) * 10);
        for (int wall = 0; wall < wallsPerRoom; ++wall) {
            node(fmt::format("Wall{}", wall), "type=\"StaticBody3D\"", room, wall * 1.125, 0);
            node("CollisionShape3D", "type=\"CollisionShape3D\"", fmt::format("{}/Wall{}", room, wall), 0, 0.25);
            text += "shape = SubResource(\"box\")\n";
        }
        node("Beat", "type=\"Node3D\"", room, 2, 2);
        for (int point = 0; point < pointsPerRoom; ++point)
            node(fmt::format("Marker{}", point), "type=\"Marker3D\"", room + "/Beat", point % 2 * 4.5, point * 1.25);
        node("Guard", "node_paths=PackedStringArray(\"route\") instance=ExtResource(\"1\")", room, 2, 2);
        text += "route = NodePath(\"../Beat\")\n";
    }
    return project.write("level.tscn", text);
}

/// The same with every field that Unity writes, but with no renderers, which are most of a real scene and cost nothing.
fs::path writeUnityRooms(const ScratchProject& project, int rooms)
{
    const std::string header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
    const std::string common = "  m_ObjectHideFlags: 0\n  m_CorrespondingSourceObject: {fileID: 0}\n"
                               "  m_PrefabInstance: {fileID: 0}\n  m_PrefabAsset: {fileID: 0}\n";
    std::string text = header;
    int id = 1'000'000'000;
    const auto object = [&](const char* name, int father, double x, double z) {
        id += 10;
        text += fmt::format(
            "--- !u!1 &{0}\nGameObject:\n{2}  serializedVersion: 6\n  m_Component:\n  - component: {{fileID: {1}}}\n"
            "  m_Layer: 0\n  m_Name: {3}\n  m_TagString: Untagged\n  m_Icon: {{fileID: 0}}\n  m_NavMeshLayer: 0\n"
            "  m_StaticEditorFlags: 0\n  m_IsActive: 1\n--- !u!4 &{1}\nTransform:\n{2}  m_GameObject: {{fileID: {0}}}\n"
            "  m_LocalRotation: {{x: 0, y: 0, z: 0, w: 1}}\n  m_LocalPosition: {{x: {5}, y: 0, z: {6}}}\n"
            "  m_LocalScale: {{x: 1, y: 1, z: 1}}\n  m_Children: []\n  m_Father: {{fileID: {4}}}\n  m_RootOrder: 0\n"
            "  m_LocalEulerAnglesHint: {{x: 0, y: 0, z: 0}}\n",
            id, id + 1, common, name, father, x, z);
        return id + 1;
    };
    const auto component = [&](const char* type, const char* name, const char* fields) {
        text += fmt::format("--- !u!{} &{}\n{}:\n{}  m_GameObject: {{fileID: {}}}\n{}", type, id + 2, name, common, id,
                            fields);
    };
    const int guard = object("Guard", 0, 2, 2);
    component("114", "MonoBehaviour", "  route: {fileID: 0}\n  speed: 2\n");
    project.write("ProjectSettings/ProjectVersion.txt", "");
    project.write("Assets/Guard.prefab", std::exchange(text, header));
    project.write("Assets/Guard.prefab.meta", "guid: abc\n");
    for (int index = 0; index < rooms; ++index) {
        const int room = object("Room", 0, index % 100 * 10, std::floor(index / 100.0) * 10);
        for (int wall = 0; wall < wallsPerRoom; ++wall) {
            object("Wall", room, wall * 1.125, 0);
            component("65", "BoxCollider",
                      "  m_Material: {fileID: 0}\n  m_IsTrigger: 0\n  m_Enabled: 1\n  serializedVersion: 2\n"
                      "  m_Size: {x: 1, y: 4, z: 1}\n  m_Center: {x: 0, y: 0, z: 0}\n");
        }
        const int beat = object("Beat", room, 2, 2);
        for (int point = 0; point < pointsPerRoom; ++point)
            object("Marker", beat, point % 2 * 4.5, point * 1.25);
        text += fmt::format(
            "--- !u!1001 &{}\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: {}}}\n"
            "    m_Modifications:\n    - target: {{fileID: {}, guid: abc, type: 3}}\n      propertyPath: route\n"
            "      value: \n      objectReference: {{fileID: {}}}\n  m_SourcePrefab: {{fileID: 100100000, guid: abc, "
            "type: 3}}\n",
            id += 10, room, guard + 1, beat);
    }
    return project.write("Assets/Level.unity", text);
}

void timeImport(benchmark::State& state, const fs::path& scene, std::int64_t rooms)
{
    for ([[maybe_unused]] const auto iteration : state) {
        const Level level = importLevel(scene).level;
        if (std::ssize(level.routes) != rooms || std::ssize(level.walls) != wallsPerRoom * rooms)
            state.SkipWithError("the scene was misread");
    }
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(fs::file_size(scene)));
}

void importGodotScene(benchmark::State& state)
{
    const ScratchProject project;
    timeImport(state, writeGodotRooms(project, static_cast<int>(state.range())), state.range());
}

void importUnityScene(benchmark::State& state)
{
    const ScratchProject project;
    timeImport(state, writeUnityRooms(project, static_cast<int>(state.range())), state.range());
}

/// What an import may add for the other assets: reading the start of every .meta file.
double millisecondsToScan(const fs::path& folder)
{
    const std::clock_t start = std::clock();
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".meta")
            benchmark::DoNotOptimize(readFileStart(entry.path(), 128));
    }
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Ten rooms. A fifth of the other assets are prefabs, whose .meta files must be opened. The rest of the files are
/// hard links, since making 100,000 takes minutes on some disks.
void importAmongAssets(benchmark::State& state)
{
    constexpr int perFolder = 200;
    const ScratchProject project;
    const fs::path scene = writeUnityRooms(project, 10);
    fs::path model;
    for (int asset = 0; asset < state.range(); ++asset) {
        const bool isPrefab = asset % 5 == 0;
        const std::string name = fmt::format("{}.{}", asset, isPrefab ? "prefab" : "png");
        const std::string meta = fmt::format("fileFormatVersion: 2\nguid: {:032x}\n", asset);
        if (isPrefab)
            model = project.write(fmt::format("Assets/{}/{}.meta", asset / perFolder, name), meta);
        else
            fs::create_hard_link(model, model.parent_path() / (name + ".meta"));
        fs::create_hard_link(model, model.parent_path() / name);
    }
    timeImport(state, scene, 10);
    state.counters["meta_scan_ms"] = millisecondsToScan(scene.parent_path());
}

BENCHMARK(importGodotScene)->Name("import/godot")->Arg(100)->Arg(1000)->Arg(4000)->Unit(benchmark::kMillisecond);
BENCHMARK(importUnityScene)->Name("import/unity")->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(importAmongAssets)
    ->Name("import/unity-among-assets")
    ->Arg(0)
    ->Arg(50'000)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

} // namespace

} // namespace patrol::bench
