#include "tests/core/exchange/engines/projects.h"

#include <QTest>

#include <fmt/core.h>

using namespace patrol;
using namespace patrol::test;

class UnityImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void routesAreFoundByReferences();
    void spotLightIsTheCone();
    void overridesReachIntoNestedVariants();
    void solidsAreCutAtTheFloor();
    void flatCollidersAndTilesAreWalls();
    void whatCannotBeReadIsNamed();
    void badScenesAreRefused();
};

namespace {

std::string thingWith(int id, const std::string& place, const std::string& component)
{
    return UnityThing{.id = id, .name = "Thing", .place = place, .components = {component}}.text();
}

} // namespace

void UnityImportTest::routesAreFoundByReferences()
{
    const UnityFolder project;
    for (const auto& [name, text] : unityConventions()) {
        const Level level = importLevel(project.level(text)).level;
        QVERIFY2(level.guards.size() == 1 && level.routes.size() == 1, name.c_str());
        QCOMPARE(level.guards[0].route, level.routes[0].name);
        QCOMPARE(level.guards[0].speed, 3);
        QCOMPARE(name.c_str() + placesText(level.routes[0]), name.c_str() + QString("1,1 4,1 4,3"));
    }
}

void UnityImportTest::spotLightIsTheCone()
{
    const Level level = importLevel(sampleMap("yard.unity")).level;
    QCOMPARE(linksText(level), "Guard:Beat Enemy:Enemy route");
    QCOMPARE(level.guards[0].sight.angle, 50);
    QCOMPARE(level.guards[0].sight.range, 6);
}

void UnityImportTest::overridesReachIntoNestedVariants()
{
    const UnityFolder project;
    project.asset("Box.prefab", "box",
                  thingWith(10, "0, y: 1, z: 0", "65 BoxCollider\n  m_Size: {x: 1, y: 2, z: 1}\n"));
    project.asset("Long.prefab", "long", UnityInstance{1000, "box", {{12, "m_Size.x", "3"}}}.text());
    project.asset("Pair.prefab", "pair",
                  UnityThing{.id = 10, .name = "Pair"}.text() + UnityInstance{2000, "long", {}, 11}.text() +
                      UnityInstance{4000, "long", {{11 ^ 1000, "m_LocalPosition.z", "-2"}}, 11}.text());
    UnityInstance pair{7,
                       "pair",
                       {{11, "m_LocalPosition.x", "1.5"},
                        {11, "m_LocalPosition.z", "-0.5"},
                        {12 ^ 1000 ^ 4000, "m_Size.x", "1"},
                        {999, "stale", "1"}}};
    QCOMPARE(wallPicture(importLevel(project.level(pair.text())).level, {0, 0, 3, 3}), "###/.../.#.");
    pair.removedComponents = fmt::format("[{{fileID: {}, guid: pair, type: 3}}]", 12 ^ 1000 ^ 2000);
    QCOMPARE(wallPicture(importLevel(project.level(pair.text())).level, {0, 0, 3, 3}), ".../.../.#.");
}

void UnityImportTest::solidsAreCutAtTheFloor()
{
    const UnityFolder project;
    const auto box = [](int x, double y, double height, const char* more = "") {
        return thingWith(100 + 10 * x, fmt::format("{}.5, y: {}, z: -0.5", x, y),
                         fmt::format("65 BoxCollider\n  m_Size: {{x: 1, y: {}, z: 1}}\n{}", height, more));
    };
    const auto file = project.level(
        thingWith(10, "0, y: 9.5, z: 0", "65 BoxCollider\n  m_Size: {x: 40, y: 1, z: 40}\n") +
        UnityThing{20, "Player", "1, y: 11, z: -4"}.text() + box(0, 11, 2) + box(1, 10.4, 0.8) + box(2, 10.1, 0.2) +
        box(3, 13, 1) + box(4, 11, 2, "  m_IsTrigger: 1\n") + box(5, 11, 2, "  m_Enabled: 0\n") +
        UnityThing{.id = 50,
                   .name = "Frozen",
                   .place = "8.5, y: 11, z: -0.5",
                   .components = {"65 BoxCollider\n", "54 Rigidbody\n  m_Constraints: 126\n"}}
            .text() +
        UnityThing{.id = 60,
                   .name = "Loose",
                   .place = "9.5, y: 11, z: -0.5",
                   .components = {"65 BoxCollider\n", "54 Rigidbody\n"}}
            .text() +
        thingWith(30, "6.5, y: 11.2, z: -0.5", "135 SphereCollider\n  m_Radius: 0.5\n") +
        thingWith(40, "7.5, y: 11, z: -0.5",
                  "136 CapsuleCollider\n  m_Radius: 0.4\n  m_Height: 2\n  m_Direction: 1\n"));
    QCOMPARE(wallPicture(importLevel(file).level, {0, 0, 10, 1}), "#m....###.");
    QCOMPARE(wallPicture(importLevel(file, {.floor = 12}).level, {0, 0, 8, 1}), "...#....");
}

void UnityImportTest::flatCollidersAndTilesAreWalls()
{
    const UnityFolder project;
    project.asset("Stone.asset", "stone", "--- !u!114 &11400000\nMonoBehaviour:\n  m_ColliderType: 2\n");
    project.asset("Grass.asset", "grass", "--- !u!114 &11400000\nMonoBehaviour:\n  m_ColliderType: 0\n");
    const std::string tilemap = R"(1839735485 Tilemap
  m_Tiles:
  - first: {x: 0, y: -1, z: 0}
    second: {m_TileIndex: 0}
  - first: {x: 1, y: -1, z: 0}
    second: {m_TileIndex: 1}
  m_TileAssetArray:
  - m_Data: {fileID: 11400000, guid: stone, type: 2}
  - m_Data: {fileID: 11400000, guid: grass, type: 2}
)";
    const Level level =
        importLevel(
            project.level(
                UnityThing{.id = 10, .name = "Tiles", .components = {tilemap, "19719996 TilemapCollider2D\n"}}.text() +
                thingWith(20, "0, y: -2, z: 0",
                          "61 BoxCollider2D\n  m_Offset: {x: 1.5, y: 0.5}\n  m_Size: {x: 1, y: 1}\n") +
                thingWith(30, "2, y: 0, z: 0",
                          "60 PolygonCollider2D\n  m_Points:\n    m_Paths:\n    - - {x: 0, y: 0}\n      - {x: 1.5, y: "
                          "0}\n      - {x: 0, y: -1.5}\n") +
                thingWith(40, "0, y: -3, z: 0",
                          "68 EdgeCollider2D\n  m_Points:\n  - {x: 0, y: 0}\n  - {x: 4, y: -1}\n")))
            .level;
    QCOMPARE(wallPicture(level, {0, 0, 3, 2}), "#.#/.#.");
    QVERIFY(std::ranges::any_of(level.walls, [](const Wall& wall) { return placesText(wall.points) == "0,3 4,4"; }));
}

void UnityImportTest::whatCannotBeReadIsNamed()
{
    const UnityFolder project;
    project.write("Assets/Castle.fbx.meta", "guid: castle\n");
    project.write("Assets/Keep.fbx.meta", "guid: keep\nModelImporter:\n  meshes:\n    addColliders: 1\n");
    project.write("Assets/Hall.fbx.meta", "guid: hall\n");
    project.write("Assets/Rug.fbx.meta", "guid: rug\nModelImporter:\n  meshes:\n    addColliders: 0\n");
    const ImportedLevel imported = importLevel(project.level(
        thingWith(10, "0, y: 0, z: 0", "64 MeshCollider\n  m_Mesh: {fileID: 43, guid: castle, type: 3}\n") +
        UnityInstance{30, "keep"}.text() + UnityInstance{40, "rug"}.text() +
        UnityInstance{50, "hall", {{1, "m_StaticEditorFlags", "8"}}}.text() +
        UnityInstance{20, "lost", {{1, "m_Name", "Tower"}}}.text()));
    QVERIFY(warningsText(imported.warnings).contains("The prefab of \"Tower\" was not found"));
    QVERIFY(std::ranges::any_of(imported.doubts,
                                [](const Doubt& doubt) { return doubt.message.ends_with(": \"Tower\"."); }));
    QVERIFY(std::ranges::any_of(imported.doubts, [](const Doubt& doubt) {
        return doubt.message.find(R"(: "Castle.fbx", "Keep.fbx", "Hall.fbx".)") != std::string::npos;
    }));
}

void UnityImportTest::badScenesAreRefused()
{
    const UnityFolder project;
    QVERIFY(refusalOf(project.write("a.unity", std::string("\0\0\0\0\0\0\0\0\0\0\0\x16\0\0\0\0 2021.3", 23)))
                .contains("Force Text"));
    QVERIFY(refusalOf(project.level("--- !u!4 &1\nTransform:\n  m_Father: {fileID: 0]\n"))
                .contains("line 5: This is not valid YAML"));
    for (int depth = 0; depth < 30; ++depth) {
        std::string text = UnityThing{.id = 10, .name = "Box"}.text();
        for (int count = 0; count < 10; ++count)
            text += UnityInstance{100 + count, fmt::format("p{}", depth + 1), {}, 11}.text();
        project.asset(fmt::format("{}.prefab", depth), fmt::format("p{}", depth), text);
    }
    QVERIFY(refusalOf(project.path("Assets/0.prefab")).contains("limit of 500,000 objects"));
    project.asset("2.prefab", "p2", UnityInstance{1, "p0"}.text());
    QVERIFY(refusalOf(project.path("Assets/0.prefab")).contains("includes itself"));
}

QTEST_APPLESS_MAIN(UnityImportTest)
#include "unity_import_test.moc"
