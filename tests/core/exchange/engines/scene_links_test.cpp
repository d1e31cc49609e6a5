#include "core/exchange/update/map_update.h"
#include "tests/core/exchange/engines/small_scenes.h"

#include <QTest>

#include <fmt/core.h>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::test::scenes;

class SceneLinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dictionaryTiesGuardsToRoutes();
    void managersRecordsTieGuardsToRoutes();
    void managersListsPairOffInOrder();
    void looseWaypointsAreShared();
    void freeRoutesGoBySettingNameAndPlace();
    void guardBesideItsTiedLikeStands();
    void folderOfRoutesIsNotOne();
    void onePlaceIsNoRoute();
    void targetIsNoEndOfTheWay();
    void vectorsAndScriptsHoldRoutes();
    void assetsHoldRoutes();
    void switchedOffGuardStands();
    void soundsPathIsNoRoute();
    void profileSaysWhoWalksWhat();
    void guardsPatternSparesRoutesAndWalls();
    void lightsOutlineIsNoRoute();
    void riderStartsOnItsCurve();
    void ruleWakesNoInactiveTwin();
    void ownChildIsTheFarEnd();
    void parentHandsOutItsRoutesInOrder();
    void ownChildIsNotSoughtElsewhere();
    void groupOfMarkersNeedsNoTellingName();
    void recordsHoldPlacesButEasingsDoNot();
    void smallVectorFarFromItsGuardIsAnOffset();
    void followerThatAGuardRunsAfterIsNone();
    void variableThatLeftTheScriptIsStale();
    void enumeratorIsNoFlagForLooping();
    void markerInARuleStandsForItself();
};

namespace {

constexpr const char* patrolling = "extends CharacterBody2D\nfunc patrol():\n\tmove_and_slide()\n";
constexpr const char* walker = "CharacterBody2D:walker";

} // namespace

void SceneLinksTest::dictionaryTiesGuardsToRoutes()
{
    const GodotFolder project;
    const auto file =
        sceneWith({{"walker", patrolling}, {"table", "extends Node\n"}},
                  folder("East", 1) + folder("West", 5) + node("Guard1", walker, 1, 1) + node("Guard2", walker, 1, 5) +
                      node("Table", "Node:table", 0, 0,
                           "beats = {\nNodePath(\"../Guard1\"): [NodePath(\"../West/B\"), NodePath(\"../East/A\")]\n}\n"
                           "routes = [{\"who\": NodePath(\"../Guard2\"), \"path\": NodePath(\"../East\")}]"),
                  project);
    const ImportedLevel imported = importLevel(file);
    QCOMPARE(walksText(imported.level), "Guard1: 4,5 1,1; Guard2: 1,1 4,1");
    QVERIFY(!doubts(imported, DoubtKind::GuessedLink, "Guard"));
}

void SceneLinksTest::managersRecordsTieGuardsToRoutes()
{
    const UnityFolder project;
    const std::string manager = unityScriptOf(project, "Director", "class Director {}",
                                              "  posts:\n  - guard: {fileID: 501}\n    waypoints:\n"
                                              "    - {fileID: 201}\n    - {fileID: 101}\n");
    const Level level =
        importLevel(project.level(unityPlaces() + unityFigure("Guard", "") +
                                  UnityThing{.id = 600, .name = "Director", .components = {manager}}.text()))
            .level;
    QCOMPARE(walksText(level), "Guard: 4,1 1,1");
}

void SceneLinksTest::managersListsPairOffInOrder()
{
    const GodotFolder project;
    const auto file =
        sceneWith({{"walker", patrolling}, {"table", "extends Node\n"}},
                  folder("East", 1) + folder("West", 5) + node("Guard1", walker, 1, 1) + node("Guard2", walker, 1, 5) +
                      node("Table", "Node:table", 0, 0,
                           "staff = [NodePath(\"../Guard1\"), NodePath(\"../Guard2\")]\n"
                           "routes = [NodePath(\"../West\"), NodePath(\"../East\")]"),
                  project);
    QCOMPARE(linksText(importLevel(file).level), "Guard1:West Guard2:East");
}

void SceneLinksTest::looseWaypointsAreShared()
{
    const GodotFolder project;
    const auto file = sceneWith({{"walker", patrolling}},
                                node("Waypoint2", "Marker2D", 4, 1) + node("Waypoint1", "Marker2D", 1, 1) +
                                    node("Lamp", "Marker2D", 9, 9) + node("Guard1", walker) + node("Guard2", walker),
                                project);
    ImportedLevel imported = importLevel(file);
    QCOMPARE(walksText(imported.level), "Guard1: 1,1 4,1; Guard2: 1,1 4,1");
    QCOMPARE(imported.level.routes.size(), 1U);
    QVERIFY(doubts(imported, DoubtKind::GuessedLink, "Guard2"));

    imported.level.routes[0].points[0].at = {2, 2};
    QVERIFY(planUpdate(imported.level).leftOut.empty());
    imported.level.routes[0].points.push_back({{7, 7}});
    QVERIFY(!planUpdate(imported.level).leftOut.empty());
}

void SceneLinksTest::freeRoutesGoBySettingNameAndPlace()
{
    const GodotFolder project;
    const auto file = sceneWith({{"walker", patrolling}},
                                folder("Route1", 1) + folder("Route2", 9) + folder("NorthRoute", 20) +
                                    node("GuardA", walker, 1, 1, "route_id = 2") + node("NorthGuard", walker, 1, 1) +
                                    node("GuardB", walker, 2, 3),
                                project);
    QCOMPARE(linksText(importLevel(file).level), "GuardA:Route2 NorthGuard:NorthRoute GuardB:Route1");
}

void SceneLinksTest::guardBesideItsTiedLikeStands()
{
    const GodotFolder project;
    const auto file =
        sceneWith({{"walker", patrolling}},
                  folder("Route1", 1) + folder("Route2", 5) +
                      node("Guard1", walker, 1, 1, "route = NodePath(\"../Route1\")") + node("Guard2", walker, 1, 5),
                  project);
    const ImportedLevel imported = importLevel(file);
    QCOMPARE(linksText(imported.level), "Guard1:Route1 Guard2:");
    QVERIFY(doubts(imported, DoubtKind::RouteWithoutGuard, "Route2"));
}

void SceneLinksTest::folderOfRoutesIsNotOne()
{
    const GodotFolder project;
    const auto file = sceneWith({{"walker", patrolling}},
                                node("Routes", "Node2D") + folder("Routes/East", 1) + folder("Routes/West", 9) +
                                    node("Guard", walker, 1, 8, "routes = NodePath(\"../Routes\")"),
                                project);
    const ImportedLevel imported = importLevel(file);
    QCOMPARE(walksText(imported.level), "Guard: 1,9 4,9");
    QVERIFY(doubts(imported, DoubtKind::GuessedLink, "Guard"));
}

void SceneLinksTest::onePlaceIsNoRoute()
{
    const GodotFolder project;
    const auto file =
        sceneWith({{"walker", patrolling}},
                  node("Guard", walker, 3, 3, "points = [NodePath(\"Tip\")]") + node("Guard/Tip", "Marker2D"), project);
    QCOMPARE(walksText(importLevel(file).level), "Guard");
}

void SceneLinksTest::targetIsNoEndOfTheWay()
{
    const UnityFolder project;
    const auto file = project.level(
        unityPlaces() + UnityThing{300, "Bait", "9, y: 0, z: 0"}.text() +
        unityFigure("Guard", "  target: {fileID: 301}\n  leftPoint: {fileID: 101}\n  rightPoint: {fileID: 201}\n"));
    QCOMPARE(walksText(importLevel(file).level), "Guard: 1,1 4,1");
}

void SceneLinksTest::vectorsAndScriptsHoldRoutes()
{
    const GodotFolder project;
    const auto file = sceneWith(
        {{"ends", "extends CharacterBody2D\n@export var point_a := Vector2(32, 32)\n@export var point_b: Vector2\nvar "
                  "patrolling\n"},
         {"listed", "extends CharacterBody2D\nvar waypoints = [Vector2(32, 64),\n Vector2(-32, 64.0)]\n"},
         {"offsets", "extends CharacterBody2D\nfunc f():\n\tfor p in waypoints:\n\t\tgo(start_position + p)\n"}},
        node("Guard1", "CharacterBody2D:ends", 1, 1, "point_b = Vector2(128, 32)") +
            node("Guard2", "CharacterBody2D:listed", 1, 2) +
            node("Guard3", "CharacterBody2D:offsets", 5, 5, "waypoints = [Vector2(32, 0), Vector2(0, 32)]"),
        project);
    Level level = importLevel(file).level;
    QCOMPARE(walksText(level), "Guard1: 1,1 4,1; Guard2: 1,2 -1,2; Guard3: 6,5 5,6");
    level.routes.at(1).points[0].at = {3, 3};
    QVERIFY(planUpdate(level).edited.files.empty());
    QVERIFY(!planUpdate(level).leftOut.empty());
}

void SceneLinksTest::assetsHoldRoutes()
{
    const GodotFolder godot;
    godot.write("beat.tres", "[gd_resource type=\"Resource\" format=3]\n[resource]\n"
                             "points = PackedVector2Array(32, 32, 128, 32)\n");
    const auto scene = godot.level("[ext_resource type=\"Resource\" path=\"res://beat.tres\" id=\"beat\"]\n"
                                   "[node name=\"Level\" type=\"Node2D\"]\n"
                                   "[node name=\"Ann\" parent=\".\" instance=ExtResource(\"guard\")]\n"
                                   "route = ExtResource(\"beat\")\n");
    QCOMPARE(walksText(importLevel(scene).level), "Ann: 1,1 4,1");

    const UnityFolder unity;
    unity.asset(
        "Beat.asset", "beat",
        "--- !u!114 &11400000\nMonoBehaviour:\n  waypoints:\n  - {x: 1, y: 0, z: -1}\n  - {x: 4, y: 0, z: -1}\n");
    const auto file = unity.level(unityFigure("Guard", "  route: {fileID: 11400000, guid: beat, type: 2}\n"));
    QCOMPARE(walksText(importLevel(file).level), "Guard: 1,1 4,1");
}

void SceneLinksTest::switchedOffGuardStands()
{
    const GodotFolder project;
    const auto guard = [](const char* name, const char* flag) {
        return node(name, walker, 1, 1,
                    fmt::format("route = NodePath(\"../East\")\nis_patrolling = {0}\nloop_patrol = {1}", flag,
                                std::string_view(name) == "Guard2"));
    };
    const auto importOf = [&](const char* first) {
        return importLevel(sceneWith({{"walker", patrolling}},
                                     folder("East", 1) + guard("Guard1", first) + guard("Guard2", "false"), project));
    };
    QCOMPARE(linksText(importOf("true").level), "Guard1:East Guard2:");
    QVERIFY(doubts(importOf("true"), DoubtKind::GuessedLink, "Guard2"));
    // A flag that nobody has on is set in play.
    QCOMPARE(linksText(importOf("false").level), "Guard1:East Guard2:East");
}

void SceneLinksTest::soundsPathIsNoRoute()
{
    const UnityFolder project;
    const auto file = project.level(unityFigure("Guard", "  Path: event:/Steps\n"));
    QCOMPARE(warningsText(importLevel(file).warnings), "");
}

void SceneLinksTest::profileSaysWhoWalksWhat()
{
    const GodotFolder project;
    const auto file = sceneWith({{"walker", patrolling}},
                                folder("East", 1) + folder("West", 5) + node("Cook", "Marker2D", 8, 8) +
                                    node("Guard1", walker, 0, 0, "route = NodePath(\"../East\")") +
                                    node("Guard2", walker, 2, 2) + node("Guard3", walker),
                                project);
    const auto importWith = [&](std::string_view rules) {
        return importLevel(file, parseProfile(fmt::format(R"({{"patrols": [{}]}})", rules), {}));
    };
    const auto walksWith = [&](std::string_view rules) { return walksText(importWith(rules).level); };
    const Level shared = importWith(R"({"guard": "Guard*", "route": "West"})").level;
    QCOMPARE(linksText(shared), "Guard1:West Guard2:West Guard3:West");
    QCOMPARE(shared.routes.size(), 1U);
    const QString mixed =
        walksWith(R"({"guard": "Guard1", "route": []}, {"guard": "Guard2", "route": [".", "West/B", [96, 32]]},
                          {"guard": "Guard*", "route": ["A[2]", "East/*"]})");
    QCOMPARE(mixed, "Guard1; Guard2: 2,2 4,5 3,1; Guard3: 1,5 1,1 4,1");
    const QString marker =
        walksWith(R"({"guard": "Cook", "route": "West"}, {"guard": "Guard1", "route": [], "map": "other"})");
    QCOMPARE(marker, "Cook: 1,5 4,5; Guard1: 1,1 4,1; Guard2; Guard3");

    const ImportedLevel turned = importWith(R"({"guard": "Guard*", "route": "East", "mode": "pingpong"})");
    QCOMPARE(turned.level.routes.at(0).mode, RouteMode::PingPong);
    QVERIFY(!doubts(turned, DoubtKind::GuessedLink, "Guard"));
    const ImportedLevel mistyped = importWith(R"({"guard": "Guard2", "route": "South"})");
    QVERIFY(warningsText(mistyped.warnings).contains("South"));
}

void SceneLinksTest::guardsPatternSparesRoutesAndWalls()
{
    const GodotFolder project;
    const auto file =
        sceneWith({{"walker", patrolling}},
                  folder("SentinelBeat", 1) + square("SentinelBox", "StaticBody2D", 9, 9) + node("Staff", "Node2D") +
                      node("Staff/Sentinel", walker, 0, 0, "route = NodePath(\"../../SentinelBeat\")"),
                  project);
    for (const char* pattern : {"Sentinel*", "Staff", "Staff/*"}) {
        const ImportedLevel imported = importLevel(file, {.patterns = {{Role::Guard, {pattern}}}});
        QCOMPARE(linksText(imported.level), "Sentinel:SentinelBeat");
        QCOMPARE(wallNames(imported.level), "SentinelBox");
        QCOMPARE(warningsText(imported.warnings), "");
    }
}

void SceneLinksTest::lightsOutlineIsNoRoute()
{
    const UnityFolder project;
    const std::string light = "114 MonoBehaviour\n  m_Script: {fileID: 11500000, guid: package, type: 3}\n"
                              "  m_Path:\n  - {x: 1, y: 0, z: 0}\n  - {x: 0, y: 0, z: 1}\n";
    const std::string script = unityScript("  nodes:\n  - {fileID: 101}\n  - {fileID: 201}\n");
    const auto file =
        project.level(unityPlaces() + UnityThing{.id = 500, .name = "Guard", .components = {light, script}}.text());
    QCOMPARE(walksText(importLevel(file).level), "Guard: 1,1 4,1");
}

void SceneLinksTest::riderStartsOnItsCurve()
{
    const GodotFolder project;
    std::string text = godotConventions().at("carried");
    text.insert(text.find("\n[node name=\"Ann\""), "position = Vector2(900, 900)\n");
    QCOMPARE(placesText({importLevel(project.level(text)).level.guards.at(0).position.value_or(Vec2())}), "1,1");
}

void SceneLinksTest::ruleWakesNoInactiveTwin()
{
    const UnityFolder project;
    std::string twin = UnityThing{.id = 600, .name = "Guard", .components = {unityScript("")}}.text();
    twin.replace(twin.find("m_IsActive: 1"), 13, "m_IsActive: 0");
    const auto file = project.level(unityPlaces() + twin + unityFigure("Guard", ""));
    QCOMPARE(walksText(importLevel(file, {.patrols = {{"Guard", {"B", "A"}}}}).level), "Guard: 4,1 1,1");
}

void SceneLinksTest::ownChildIsTheFarEnd()
{
    const GodotFolder project;
    const auto file = sceneWith({{"walker", std::string(patrolling) + "\tfar = $Goal.global_position\n"}},
                                node("Guard", walker, 1, 1) + node("Guard/Goal", "Sprite2D", 3, 0), project);
    QCOMPARE(walksText(importLevel(file).level), "Guard: 1,1 4,1");
}

void SceneLinksTest::parentHandsOutItsRoutesInOrder()
{
    const GodotFolder project;
    const auto guard = [](const std::string& name) {
        return node(name, walker, 9, 9, "target = NodePath(\"Hand\")") + node(name + "/Hand", "Node2D") +
               node(name + "/Hand/TargetA", "Marker2D") + node(name + "/Hand/TargetB", "Marker2D");
    };
    const auto file = sceneWith({{"walker", patrolling}, {"level", "extends Node2D\n"}},
                                "stops = [NodePath(\"West\"), NodePath(\"East\")]\n" + folder("East", 1) +
                                    folder("West", 5) + guard("GuardA") + guard("GuardB"),
                                project);
    const ImportedLevel imported = importLevel(file);
    QCOMPARE(linksText(imported.level), "GuardA:West GuardB:East");
    QVERIFY(doubts(imported, DoubtKind::GuessedLink, "GuardB"));
}

void SceneLinksTest::ownChildIsNotSoughtElsewhere()
{
    const GodotFolder project;
    const auto file = sceneWith(
        {{"walker", std::string(patrolling) + "\tvar own = get_node(\"Waypoints\")\n"}},
        folder("Waypoints", 1) + node("Guard2", walker, 9, 9) +
            node("Guard1", walker, 1, 1, "stops = [NodePath(\"../Waypoints/B\"), NodePath(\"../Waypoints/A\")]"),
        project);
    QCOMPARE(walksText(importLevel(file).level), "Guard2; Guard1: 4,1 1,1");
}

void SceneLinksTest::groupOfMarkersNeedsNoTellingName()
{
    const GodotFolder project;
    std::string text = godotConventions().at("group");
    text.replace(text.find("patrol_group"), 12, "team");
    const ImportedLevel imported = importLevel(project.level(text));
    QCOMPARE(walksText(imported.level), "Ann: 1,1 4,1 4,3");
    QVERIFY(!doubts(imported, DoubtKind::GuessedLink, "Ann"));
}

void SceneLinksTest::recordsHoldPlacesButEasingsDoNot()
{
    const GodotFolder project;
    const auto file = project.level(
        "[sub_resource type=\"Resource\" id=\"a\"]\nwait = 1\n[sub_resource type=\"Resource\" id=\"b\"]\nposition = "
        "Vector2i(96, 0)\n"
        "[sub_resource type=\"Curve\" id=\"c\"]\n_data = [Vector2(0, 0), 0.0, Vector2(100, 100), 0.0]\n"
        "[node name=\"Level\" type=\"Node2D\"]\n"
        "[node name=\"Ann\" parent=\".\" instance=ExtResource(\"guard\")]\nstops = [SubResource(\"a\"), "
        "SubResource(\"b\")]\n"
        "[node name=\"Bo\" parent=\"Ann\" instance=ExtResource(\"guard\")]\nnotice_curve = SubResource(\"c\")\n");
    QCOMPARE(walksText(importLevel(file).level), "Ann: 0,0 3,0; Bo");
}

void SceneLinksTest::smallVectorFarFromItsGuardIsAnOffset()
{
    const GodotFolder project;
    const auto file =
        sceneWith({{"walker", patrolling}}, node("Guard", walker, 50, 50, "target = Vector2(-96, 0)"), project);
    QCOMPARE(walksText(importLevel(file).level), "Guard: 50,50 47,50");
}

void SceneLinksTest::followerThatAGuardRunsAfterIsNone()
{
    const GodotFolder project;
    project.write("pacer.gd", "extends PathFollow2D\nvar patrol_speed\n");
    std::string text =
        "[ext_resource type=\"Script\" path=\"res://pacer.gd\" id=\"pacer\"]\n" + godotConventions().at("follower");
    text.insert(text.find("\n[node name=\"Ann\""),
                "script = ExtResource(\"pacer\")\n[node name=\"Enemy\" type=\"Sprite2D\" parent=\"Line/Slider\"]\n");
    QCOMPARE(linksText(importLevel(project.level(text)).level), "Ann:Line");
}

void SceneLinksTest::variableThatLeftTheScriptIsStale()
{
    const GodotFolder project;
    const auto file = sceneWith({{"walker", "extends CharacterBody2D\n@export var speed = 2\n"}},
                                folder("East", 5) + node("Guard", walker, 0, 0, "route = NodePath(\"../East\")") +
                                    folder("Guard/Points", 1),
                                project);
    QCOMPARE(walksText(importLevel(file).level), "Guard: 1,1 4,1");
}

void SceneLinksTest::enumeratorIsNoFlagForLooping()
{
    const UnityFolder project;
    const auto importWith = [&](const char* source) {
        const std::string script =
            unityScriptOf(project, "Round", source,
                          "  patrolType: 1\n  route:\n  - {fileID: 101}\n  - {fileID: 201}\n  - {fileID: 301}\n");
        return importLevel(project.level(unityPlaces() + UnityThing{300, "C", "4, y: 0, z: -5"}.text() +
                                         UnityThing{.id = 500, .name = "Guard", .components = {script}}.text()));
    };
    const ImportedLevel known =
        importWith("class Round { enum Kind { Loop = 0, PingPong = 1 } public Kind patrolType; }");
    QCOMPARE(known.level.routes.at(0).mode, RouteMode::PingPong);
    QVERIFY(doubts(importWith("class Round { public Kind patrolType; }"), DoubtKind::GuessedMode, ""));
}

void SceneLinksTest::markerInARuleStandsForItself()
{
    const GodotFolder project;
    const auto file = sceneWith(
        {{"walker", patrolling}, {"stop", "extends Marker2D\n"}},
        folder("East", 1) + node("Guard", walker) +
            node("Bridge", "Marker2D:stop", 9, 9, "waypoints = [NodePath(\"../East/A\"), NodePath(\"../East/B\")]"),
        project);
    QCOMPARE(walksText(importLevel(file, {.patrols = {{"Guard", {"Bridge", "B"}}}}).level), "Guard: 9,9 4,1");
}

QTEST_APPLESS_MAIN(SceneLinksTest)
#include "scene_links_test.moc"
