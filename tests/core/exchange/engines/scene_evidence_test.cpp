#include "tests/core/exchange/engines/small_scenes.h"

#include <QTest>

#include <fmt/core.h>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::test::scenes;

class SceneEvidenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanSceneRaisesNoDoubt();
    void propsAndWaypointsNamedForGuardsAreNone();
    void whatScriptsDoTellsGuardsInAnyLanguage();
    void civiliansWhoSeeAreNoGuardsUntilTheyChase();
    void watcherThatIsNotTakenIsDoubted();
    void areasAreWallsOnlyWhereNothingElseIs();
    void anyStillBodyMakesAWall();
    void pickupsAreNoWalls();
    void solidRoundTheActorsIsNotFilled();
    void collisionMatrixLetsThePlayerThrough();
    void profileMakesAnyNodeAWall();
    void guardWhoDropsInIsOnItsFloor();
    void unreadGroundAndMissedWallsAreDoubted();
    void checkpointIsSafeWhereThePlayerReturns();
    void guardHasEachPropertyOnce();
    void waterUnderATerrainIsNoFloor();
    void bodyThatCarriesTheViewIsThePlayer();
    void boxInsideAModelIsNamedNotPlaced();
    void childOfAModelsPartIsNamedNotPlaced();
    void agentTakesTheWaypointsThatAreNoWalls();
    void thoseWhoShareTheGuardsScriptMayBeNone();
    void compositeSaysWhatIsATrigger();
    void instanceThatIsStoredWholeComesOnce();
    void sceneryWithAScriptAboutGuardsIsNone();
    void tilesLaidInPlayAreDoubted();
    void playerMayBeCalledAGuard();
    void wallMayHaveARectTransform();
};

namespace {

constexpr const char* chasing = "extends CharacterBody2D\nfunc chase():\n\tmove_and_slide()\n";
constexpr const char* box = "65 BoxCollider\n  m_Size: {x: 1, y: 2, z: 1}\n";
constexpr const char* trigger = "65 BoxCollider\n  m_IsTrigger: 1\n";
constexpr const char* agent = "195 NavMeshAgent\n";

} // namespace

void SceneEvidenceTest::cleanSceneRaisesNoDoubt()
{
    const GodotFolder project;
    const auto file =
        sceneWith({{"walker", chasing}, {"door", "extends CharacterBody2D\n"}},
                  folder("East", 1) + node("Guard", "CharacterBody2D:walker", 1, 1, "route = NodePath(\"../East\")") +
                      square("Wall", "StaticBody2D", 9, 9) + node("Wall/Sprite2D", "Sprite2D") +
                      node("Player", "CharacterBody2D", 5, 5) + square("Exit", "Area2D", 20, 5) +
                      node("Hatch", "CharacterBody2D:door", 12, 5),
                  project);
    QCOMPARE(doubtsText(importLevel(file, {.unit = 32, .mode = RouteMode::Loop})), "");
}

void SceneEvidenceTest::propsAndWaypointsNamedForGuardsAreNone()
{
    const UnityFolder project;
    const std::string guard = unityScriptOf(project, "Brain", "class Brain { void Go() { agent.SetDestination(at); } }",
                                            "  waypoints:\n  - {fileID: 101}\n  - {fileID: 201}\n");
    const std::string stop = unityScriptOf(project, "Stop", "class Stop { float waypointWait; }");
    const std::string chest = unityScriptOf(project, "Chest", "class Chest { float suspicion; }");
    const auto file = project.level(
        UnityThing{.id = 100, .name = "Guard 1 A", .place = "1, y: 0, z: -1", .components = {stop, trigger}}.text() +
        UnityThing{.id = 200, .name = "Guard 1 B", .place = "4, y: 0, z: -1", .components = {stop, trigger}}.text() +
        UnityThing{.id = 300, .name = "Uniform_Guard", .place = "9, y: 1, z: 0", .components = {chest, box}}.text() +
        UnityThing{.id = 500, .name = "Guard 1", .components = {guard, agent}}.text());
    const ImportedLevel imported = importLevel(file);
    QCOMPARE(walksText(imported.level), "Guard 1: 1,1 4,1");
    QCOMPARE(wallNames(imported.level), "Uniform_Guard");
    QVERIFY(doubts(imported, DoubtKind::UnusedObject, "Uniform_Guard"));
}

void SceneEvidenceTest::whatScriptsDoTellsGuardsInAnyLanguage()
{
    const UnityFolder project;
    unityScriptOf(project, "Figur", "class Figur { void Update() { transform.position += schritt; } }");
    const std::string script = unityScriptOf(project, "Aufseher", "class Aufseher : Figur {}",
                                             "  runde:\n  - {fileID: 201}\n  - {fileID: 101}\n");
    const ImportedLevel imported = importLevel(
        project.level(unityPlaces() + UnityThing{.id = 500, .name = "Otto", .components = {script, box}}.text()));
    QCOMPARE(walksText(imported.level), "Otto: 4,1 1,1");
    QVERIFY(doubts(imported, DoubtKind::GuessedRole, "Otto"));
}

void SceneEvidenceTest::civiliansWhoSeeAreNoGuardsUntilTheyChase()
{
    const GodotFolder project;
    const auto file = sceneWith({{"walker", chasing}, {"looker", "extends CharacterBody2D\nvar sight_angle\n"}},
                                node("Guard", "CharacterBody2D:walker") + node("Npc1", "CharacterBody2D:looker") +
                                    node("Npc2", "CharacterBody2D:walker"),
                                project);
    const ImportedLevel imported = importLevel(file);
    QCOMPARE(walksText(imported.level), "Guard; Npc2");
    QVERIFY(doubts(imported, DoubtKind::UnusedObject, "Npc1"));
}

void SceneEvidenceTest::watcherThatIsNotTakenIsDoubted()
{
    const GodotFolder project;
    const auto file = sceneWith({{"walker", chasing}, {"looker", "extends Sprite2D\nfunc can_see():\n\tpass\n"}},
                                node("Guard", "CharacterBody2D:walker") + node("Owl", "Sprite2D:looker") +
                                    node("WallCamera", "Sprite2D:looker"),
                                project);
    const ImportedLevel imported = importLevel(file);
    QCOMPARE(walksText(imported.level), "Guard; WallCamera");
    QCOMPARE(imported.level.guards[1].behaviour, "securityCamera");
    QVERIFY(doubts(imported, DoubtKind::UnusedObject, "Owl"));
}

void SceneEvidenceTest::areasAreWallsOnlyWhereNothingElseIs()
{
    const GodotFolder project;
    const ImportedLevel alone = importLevel(sceneWith({}, square("Wall", "Area2D", 1, 1), project));
    QCOMPARE(wallNames(alone.level), "Wall");
    QVERIFY(doubts(alone, DoubtKind::GuessedRole, "Wall"));

    const ImportedLevel beside =
        importLevel(sceneWith({}, square("FakeWall", "Area2D", 1, 1) + square("Rock", "StaticBody2D", 9, 9), project));
    QCOMPARE(wallNames(beside.level), "Rock");
    QVERIFY(doubts(beside, DoubtKind::UnusedObject, "FakeWall"));
}

void SceneEvidenceTest::anyStillBodyMakesAWall()
{
    const GodotFolder project;
    const ImportedLevel imported =
        importLevel(sceneWith({},
                              square("Wall1", "CharacterBody2D", 1, 1) + square("Wall2", "RigidBody2D", 5, 1) +
                                  square("Crate", "RigidBody2D", 9, 1),
                              project));
    QCOMPARE(wallNames(imported.level), "Wall1 Wall2");
    QVERIFY(doubts(imported, DoubtKind::UnusedObject, "Crate"));
}

void SceneEvidenceTest::pickupsAreNoWalls()
{
    const UnityFolder project;
    const std::string taken =
        unityScriptOf(project, "Taken", "class Taken { void OnCollisionEnter() { Destroy(gameObject); } }");
    const auto file = project.level(
        UnityThing{.id = 100, .name = "Coin", .place = "1, y: 1, z: 0", .components = {taken, box}}.text() +
        UnityThing{.id = 200, .name = "Glass", .place = "4, y: 1, z: 0", .components = {taken, box}}.text());
    QCOMPARE(wallNames(importLevel(file).level), "Glass");
}

void SceneEvidenceTest::solidRoundTheActorsIsNotFilled()
{
    const GodotFolder project;
    const auto file = sceneWith(
        {{"walker", chasing}},
        folder("East", 1) + node("Guard", "CharacterBody2D:walker", 1, 1, "route = NodePath(\"../East\")") +
            node("Player", "CharacterBody2D", 2, 2) + square("Limits", "StaticBody2D", 0, 0, "scale = Vector2(9, 9)"),
        project);
    const ImportedLevel imported = importLevel(file);
    QCOMPARE(wallNames(imported.level), "");
    QVERIFY(doubts(imported, DoubtKind::GuessedRole, "Limits"));
}

void SceneEvidenceTest::collisionMatrixLetsThePlayerThrough()
{
    const UnityFolder project;
    project.write("ProjectSettings/DynamicsManager.asset",
                  "  m_LayerCollisionMatrix: fdffffff" + std::string(248, 'f') + "\n");
    std::string curtain =
        UnityThing{.id = 200, .name = "Curtain", .place = "4, y: 1, z: 0", .components = {box}}.text();
    curtain.insert(curtain.find("  m_Name"), "  m_Layer: 1\n");
    const Level level =
        importLevel(project.level(
                        UnityThing{.id = 100, .name = "Rock", .place = "1, y: 1, z: 0", .components = {box}}.text() +
                        curtain +
                        UnityThing{.id = 300, .name = "Player", .place = "9, y: 1, z: 0", .components = {box}}.text()))
            .level;
    QCOMPARE(wallPicture(level, {0.5, -0.5, 4, 1}), "#..s");
}

void SceneEvidenceTest::profileMakesAnyNodeAWall()
{
    const GodotFolder godot;
    const auto scene =
        sceneWith({},
                  square("Rock", "StaticBody2D", 20, 1) + square("Fence", "Area2D", 1, 1) + node("Art", "Node2D") +
                      node("Art/Block", "Polygon2D", 5, 1, "polygon = PackedVector2Array(0, 0, 32, 0, 32, 32)") +
                      square("Statue", "CharacterBody2D", 9, 1),
                  godot);
    const ImportedLevel named = importLevel(scene, {.patterns = {{Role::Wall, {"Fence", "Art", "Statue"}}}});
    QCOMPARE(wallNames(named.level), "Fence Block Statue");
    QCOMPARE(warningsText(named.warnings), "");
    QCOMPARE(wallNames(importLevel(scene, {.chosen = {{{LabelKind::Name, "Fence"}, Role::Wall}}}).level), "Rock Fence");

    const UnityFolder unity;
    const std::string cube =
        "33 MeshFilter\n  m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}\n";
    const auto file =
        unity.level(UnityThing{.id = 100, .name = "Hedge", .place = "1, y: 1, z: 0", .components = {cube}}.text() +
                    UnityThing{.id = 200, .name = "Beam", .place = "4, y: 9, z: 0", .components = {box}}.text());
    QCOMPARE(wallNames(importLevel(file).level), "");
    QCOMPARE(wallNames(importLevel(file, {.patterns = {{Role::Wall, {"Hedge", "Beam"}}}}).level), "Hedge Beam");
}

void SceneEvidenceTest::guardWhoDropsInIsOnItsFloor()
{
    const UnityFolder project;
    const auto file = project.level(
        UnityThing{.id = 100,
                   .name = "Floor",
                   .place = "0, y: -1, z: 0",
                   .components = {"65 BoxCollider\n  m_Size: {x: 20, y: 2, z: 20}\n"}}
            .text() +
        UnityThing{.id = 500, .name = "Guard", .place = "0, y: 3, z: 0", .components = {unityScript(""), agent}}
            .text());
    QVERIFY(!doubts(importLevel(file), DoubtKind::Unread, "Guard"));
    QCOMPARE(importLevel(file, {.floor = 0}).level.guards.size(), 1U);
}

void SceneEvidenceTest::unreadGroundAndMissedWallsAreDoubted()
{
    const UnityFolder project;
    const ImportedLevel imported = importLevel(
        project.level(UnityThing{.id = 100, .name = "Hills", .components = {"154 TerrainCollider\n"}}.text() +
                      UnityThing{.id = 200, .name = "Wall", .place = "4, y: 2.5, z: 0", .components = {box}}.text()));
    QVERIFY(doubts(imported, DoubtKind::Unread, "Hills"));
    QVERIFY(doubts(imported, DoubtKind::UnusedObject, "Wall"));
}

void SceneEvidenceTest::checkpointIsSafeWhereThePlayerReturns()
{
    const GodotFolder project;
    const Level level = importLevel(sceneWith({{"checkpoint", "extends Area2D\n"}},
                                              square("Checkpoint", "Area2D:checkpoint", 5, 5) +
                                                  node("Checkpoint/SpawnPoint", "Marker2D", 3, 0),
                                              project))
                            .level;
    QCOMPARE(placesText(level.zones.at(0).points), "7.7,4.7 8.3,4.7 8.3,5.3 7.7,5.3");
}

void SceneEvidenceTest::guardHasEachPropertyOnce()
{
    const UnityFolder project;
    const auto file = project.level(
        UnityThing{.id = 500, .name = "Guard", .components = {unityScript("  eye: 1\n"), agent, agent}}.text() +
        UnityThing{.id = 600, .name = "eye", .father = 501, .components = {unityScript("  blink: 1\n")}}.text());
    const Level level = importLevel(file).level;
    QStringList keys;
    for (const JsonMember& property : level.guards.at(0).extras.properties)
        keys << QString::fromStdString(property.key);
    QCOMPARE(keys.join(' '), "eye m_Speed");
}

void SceneEvidenceTest::waterUnderATerrainIsNoFloor()
{
    const UnityFolder project;
    const auto file =
        project.level(UnityThing{.id = 100,
                                 .name = "Water",
                                 .place = "0, y: -3, z: 0",
                                 .components = {"65 BoxCollider\n  m_Size: {x: 20, y: 0, z: 20}\n"}}
                          .text() +
                      UnityThing{.id = 200, .name = "Hedge", .place = "4, y: 1, z: 0", .components = {box}}.text() +
                      UnityThing{.id = 500, .name = "Guard", .components = {unityScript(""), agent}}.text());
    QCOMPARE(wallNames(importLevel(file).level), "Hedge");
}

void SceneEvidenceTest::bodyThatCarriesTheViewIsThePlayer()
{
    const UnityFolder project;
    std::string eyes = UnityThing{.id = 200, .name = "Eyes", .father = 101, .components = {"20 Camera\n"}}.text();
    eyes.insert(eyes.find("  m_Name"), "  m_TagString: MainCamera\n");
    const auto file = project.level(
        UnityThing{.id = 100, .name = "Ada", .place = "3, y: 0, z: -2", .components = {box, "54 Rigidbody\n"}}.text() +
        eyes);
    QCOMPARE(placesText({importLevel(file).level.player.value_or(Player()).position}), "3,2");
}

void SceneEvidenceTest::boxInsideAModelIsNamedNotPlaced()
{
    const UnityFolder project;
    project.write("Assets/Hall.fbx.meta", "guid: hall\n");
    const auto importWithBoxOn = [&](int part) {
        return importLevel(project.level(
            UnityInstance{1, "hall", {{7, "m_Name", "Hall"}, {8, "m_LocalPosition.y", "1"}}}.text() +
            fmt::format(
                "--- !u!1 &2 stripped\nGameObject:\n  m_CorrespondingSourceObject: {{fileID: {}, guid: hall}}\n"
                "  m_PrefabInstance: {{fileID: 1}}\n--- !u!65 &3\nBoxCollider:\n  m_GameObject: {{fileID: 2}}\n",
                part)));
    };
    QCOMPARE(wallNames(importWithBoxOn(7).level), "Hall");
    QCOMPARE(wallNames(importWithBoxOn(9).level), "");
    QVERIFY(doubts(importWithBoxOn(9), DoubtKind::Unread, "Hall.fbx"));
}

void SceneEvidenceTest::childOfAModelsPartIsNamedNotPlaced()
{
    const UnityFolder project;
    project.write("Assets/Hall.fbx.meta", "guid: hall\n");
    const UnityInstance hall{1, "hall", {{7, "m_Name", "Hall"}, {8, "m_LocalPosition.y", "1"}}};
    const auto importWithChildOf = [&](int part) {
        return importLevel(
            project.level(hall.text() + hall.standIn(2, part) +
                          UnityThing{.id = 100, .name = "Desk", .father = 2, .components = {box}}.text()));
    };
    QCOMPARE(wallNames(importWithChildOf(8).level), "Desk");
    QCOMPARE(wallNames(importWithChildOf(9).level), "");
    QVERIFY(doubts(importWithChildOf(9), DoubtKind::Unread, "Hall.fbx"));
}

void SceneEvidenceTest::agentTakesTheWaypointsThatAreNoWalls()
{
    const UnityFolder project;
    const std::string waypoints =
        UnityThing{.id = 100, .name = "Waypoint", .place = "1, y: 1, z: -1", .components = {box}}.text() +
        UnityThing{.id = 200, .name = "Waypoint (1)", .place = "4, y: 1, z: -1", .components = {box}}.text();
    QCOMPARE(wallNames(importLevel(project.level(waypoints)).level), "");
    const auto file = project.level(waypoints + UnityThing{.id = 500, .name = "Guard", .components = {agent}}.text());
    QCOMPARE(walksText(importLevel(file).level), "Guard: 1,1 4,1");
}

void SceneEvidenceTest::thoseWhoShareTheGuardsScriptMayBeNone()
{
    const GodotFolder project;
    const auto figure = [](const char* name, const char* what) {
        return node(name, what, 1, 1, "route = NodePath(\"../East\")");
    };
    const auto file =
        sceneWith({{"guard_walk", "extends CharacterBody2D\n"},
                   {"unit", "extends CharacterBody2D\nfunc _input(event: InputEvent):\n\tpass\n"}},
                  folder("East", 1) + figure("Guard", "CharacterBody2D:guard_walk") + node("Guard/Vision", "Area2D") +
                      figure("Prisoner", "CharacterBody2D:guard_walk") + node("Zombie", "CharacterBody2D:unit"),
                  project);
    const ImportedLevel imported = importLevel(file);
    QCOMPARE(linksText(imported.level), "Guard:East");
    QVERIFY(doubts(imported, DoubtKind::UnusedObject, "Prisoner"));
    QVERIFY(doubts(imported, DoubtKind::UnusedObject, "Zombie"));
}

void SceneEvidenceTest::compositeSaysWhatIsATrigger()
{
    const UnityFolder project;
    const auto thing = [](int id, const char* name, int isTrigger) {
        return UnityThing{.id = id,
                          .name = name,
                          .components = {"61 BoxCollider2D\n  m_UsedByComposite: 1\n",
                                         fmt::format("66 CompositeCollider2D\n  m_IsTrigger: {}\n", isTrigger)}}
            .text();
    };
    QCOMPARE(wallNames(importLevel(project.level(thing(100, "Carpet", 1) + thing(200, "Rock", 0))).level), "Rock");
}

void SceneEvidenceTest::instanceThatIsStoredWholeComesOnce()
{
    const UnityFolder project;
    const UnityThing stored{
        .id = 500, .name = "Guard", .components = {unityScript("")}, .more = "  m_PrefabInstance: {fileID: 1}\n"};
    QCOMPARE(walksText(importLevel(project.level(UnityInstance{1, "guard"}.text() + stored.text())).level), "Guard");
}

void SceneEvidenceTest::sceneryWithAScriptAboutGuardsIsNone()
{
    const GodotFolder project;
    const auto file =
        sceneWith({{"walker", chasing},
                   {"guard_noise", "extends Node2D\nvar destination\n"},
                   {"door", "extends CharacterBody2D\n"}},
                  node("Guard", "CharacterBody2D:walker", 9, 9) + node("Grounds", "Node2D:guard_noise") +
                      square("Grounds/Rock", "StaticBody2D", 1, 1) + square("RedDoor", "CharacterBody2D:door", 5, 1),
                  project);
    const Level level = importLevel(file).level;
    QCOMPARE(walksText(level), "Guard");
    QCOMPARE(wallNames(level), "Rock");
    QCOMPARE(level.doors.size(), 1U);
}

void SceneEvidenceTest::tilesLaidInPlayAreDoubted()
{
    const GodotFolder project;
    const auto file = sceneWith({{"level", "extends Node2D\nfunc _ready():\n\t$Walls.set_cell(at, 0)\n"}},
                                node("Walls", "TileMapLayer"), project);
    QVERIFY(doubts(importLevel(file), DoubtKind::Unread, "Level"));
}

void SceneEvidenceTest::playerMayBeCalledAGuard()
{
    const UnityFolder project;
    const std::string keys = unityScriptOf(project, "Steering", "class Steering { float x = Input.GetAxis(\"x\"); }");
    const Level level =
        importLevel(project.level(UnityThing{.id = 100, .name = "PlayerGuard", .components = {keys, box}}.text()))
            .level;
    QVERIFY(level.guards.empty() && level.player);
}

void SceneEvidenceTest::wallMayHaveARectTransform()
{
    const UnityFolder project;
    std::string wall = UnityThing{.id = 100,
                                  .name = "Wall",
                                  .components = {"61 BoxCollider2D\n"},
                                  .more = "  m_AnchoredPosition: {x: 2.5, y: -0.5}\n"}
                           .text();
    wall.replace(wall.find("!u!4 "), 5, "!u!224 ");
    QCOMPARE(wallPicture(importLevel(project.level(wall)).level, {0, 0, 4, 1}), "..#.");
}

QTEST_APPLESS_MAIN(SceneEvidenceTest)
#include "scene_evidence_test.moc"
