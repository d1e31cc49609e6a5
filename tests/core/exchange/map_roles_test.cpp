#include "core/exchange/exchange.h"
#include "core/exchange/roles/role_words.h"
#include "core/formats/level_file.h"
#include "tests/core/exchange/maps.h"

#include <QTest>

#include <fmt/format.h>

using namespace patrol;
using namespace patrol::test;

class MapRolesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyWholeWordsCount();
    void classBeatsNameWhichBeatsLayer();
    void solidAndOpaqueBlockApart();
    void guardDrawnAsLineIsItsOwnRoute();
    void guardsFindTheirRoutes();
    void routesGetGuardsOnlyIfNoneIsLinked();
    void markersMakeRoutes();
    void likeliestPlayerIsTaken();
    void patternsReplaceGuessing();
    void choicesOverrideOneLabel();
    void namesComeOutUnique();
};

namespace {

std::string lineObject(const char* attributes, const char* inside = "")
{
    return fmt::format(R"(<object x="16" y="16" {}>{}<polyline points="0,0 32,0"/></object>)", attributes, inside);
}

std::string objectWith(const char* attributes, const char* property)
{
    return fmt::format("<object {}><properties><property {}/></properties></object>", attributes, property);
}

QString countsText(const Level& level)
{
    return QString("%1 walls, %2 routes, %3 guards")
        .arg(level.walls.size())
        .arg(level.routes.size())
        .arg(level.guards.size());
}

constexpr const char* markedTiles = R"(<tileset firstgid="1">
    <tile id="0"><properties><property name="solid" value="true"/><property name="opaque" value="true"/></properties></tile>
    <tile id="1"><properties><property name="solid" value="true"/><property name="opaque" value="false"/></properties></tile>
    <tile id="2"><properties><property name="solid" value="false"/><property name="opaque" value="true"/></properties></tile>
    <tile id="3" type="water"/></tileset>
    <layer name="ground" width="5" height="1"><data encoding="csv">1,2,3,4,2</data></layer>
    <layer name="path" width="5" height="1"><data encoding="csv">0,0,0,0,3</data></layer>)";

} // namespace

void MapRolesTest::onlyWholeWordsCount()
{
    const std::vector<std::pair<const char*, Role>> cases{
        {"Enemy Paths", Role::Route},  {"waypoints", Role::Route},   {"EnemySpawn", Role::Guard},
        {"NPCs", Role::Guard},         {"NPCSpawner", Role::Guard},  {"mainPlayer", Role::Player},
        {"spawnpoint2", Role::Player}, {"player_exit", Role::Goal},  {"COLLISIONS", Role::Wall},
        {"player wall", Role::Wall},   {"wall patrol", Role::Route}, {"isOpaque", Role::SightWall},
        {"doorway", Role::None},       {"wallpaper", Role::None},    {"rockrespawnpoint", Role::None},
        {"sway", Role::None},          {"no collision", Role::None}, {"", Role::None}};
    for (const auto& [text, role] : cases)
        QVERIFY2(roleInWords(text).ofLine == role, text);
}

void MapRolesTest::classBeatsNameWhichBeatsLayer()
{
    QCOMPARE(countsText(levelOfTmx(objectLayer("Routes", lineObject(R"(name="guard" class="wall")")))),
             "1 walls, 0 routes, 0 guards");
    QCOMPARE(countsText(levelOfTmx(objectLayer("Routes", lineObject(R"(name="wall")")))),
             "1 walls, 0 routes, 0 guards");
    QCOMPARE(countsText(levelOfTmx(objectLayer("Walls", lineObject(R"(name="path")")))), "0 walls, 1 routes, 1 guards");
    QCOMPARE(countsText(levelOfTmx(objectLayer("Guards", R"(<object name="Patrol1"/><object type="PatrolGuard"/>)"))),
             "0 walls, 0 routes, 2 guards");
}

void MapRolesTest::solidAndOpaqueBlockApart()
{
    QCOMPARE(wallPicture(levelOfTmx(markedTiles), {0, 0, 5, 1}), "#ms.#");
    QCOMPARE(wallPicture(levelOfTmx(markedTiles, {.patterns = {{Role::Wall, {"solid"}}}}), {0, 0, 5, 1}), "##..#");
    const Level solidLayer = levelOfTmx(R"(<layer width="2" height="1"><properties>
        <property name="solid" value="true"/></properties><data encoding="csv">0,9</data></layer>)");
    QCOMPARE(wallPicture(solidLayer, {0, 0, 2, 1}), ".#");
}

void MapRolesTest::guardDrawnAsLineIsItsOwnRoute()
{
    const Level level = levelOfTmx(objectLayer("things", R"(
        <object type="guard" x="16" y="16"><polygon points="0,0 32,0 32,32"/></object>
        <object type="guard"><polyline points="0,0 32,0 32,32 0,0"/></object>
        <object type="guard"><polyline points="0,0 32,0"/></object>
        <object type="spawner" x="32" y="32" width="16" height="16"/>)"),
                                   {.offset = {0.5, 0.5}});
    QCOMPARE(linksText(level), "Patrol1:Route1 Patrol2:Route2 Patrol3:Route3");
    QCOMPARE(placesText(level.routes[0]), "1.5,1.5 3.5,1.5 3.5,3.5");
    QCOMPARE(placesText(level.routes[1]), "0.5,0.5 2.5,0.5 2.5,2.5");
    QCOMPARE(level.routes[1].mode, RouteMode::Loop);
    QCOMPARE(level.routes[2].mode, RouteMode::PingPong);
    QCOMPARE(level.guards[0].behaviour, "sentry");
    QCOMPARE(level.guards[0].speed, 2);
    QCOMPARE(level.player.value().position, (Vec2{2.5, 2.5}));
    QCOMPARE(level.player.value().speed, 4);
}

void MapRolesTest::guardsFindTheirRoutes()
{
    const std::string routes = lineObject(R"(id="1" name="east")") + lineObject(R"(id="2" name="7")") +
                               lineObject(R"(id="3" name="Bob")") + lineObject(R"(id="4" name="ann_path")") +
                               lineObject(R"(id="5" name="spare")");
    const std::string guards = objectWith(R"(name="a")", R"(name="follows" type="object" value="1")") +
                               objectWith(R"(name="b")", R"(name="Route" type="int" value="7")") +
                               objectWith(R"(name="c")", R"(name="beat" value="East")") +
                               objectWith(R"(name="d")", R"(name="pathId" type="int" value="3")") +
                               objectWith(R"(name="e")", R"(name="patrolSpeed" type="int" value="7")") +
                               objectWith(R"(name="f")", R"(name="route" value="west")") +
                               objectWith(R"(name="g")", R"(name="walks" type="object" value="9")") +
                               R"(<object name="Bob"/><object name="Ann"/>)";
    const ImportedLevel imported = importBytes(tmxWith(objectLayer("Enemies", guards) + objectLayer("Routes", routes) +
                                                       objectLayer("misc", lineObject(R"(id="9" name="loose")"))),
                                               FileFormat::TiledXml);
    QCOMPARE(linksText(imported.level), "a:east b:7 c:east d:Bob e: f: g:loose Bob:Bob Ann:ann_path");
    QCOMPARE(imported.warnings.size(), 1U);
    QVERIFY(warningsText(imported.warnings).contains("west"));
}

void MapRolesTest::routesGetGuardsOnlyIfNoneIsLinked()
{
    const std::string routes = objectLayer("Routes", lineObject(R"(name="a")") + lineObject(R"(name="b")"));
    QCOMPARE(linksText(levelOfTmx(routes + objectLayer("NPCs", R"(<object name="c"/>)"))), "c: Patrol1:a Patrol2:b");
    QCOMPARE(linksText(levelOfTmx(routes + objectLayer("NPCs", R"(<object name="b"/>)"))), "b:b");
}

void MapRolesTest::markersMakeRoutes()
{
    const Level level = levelOfTmx(objectLayer("Enemy Waypoints", R"(<object name="east 10" x="48"/>
        <object name="east 2" x="32"/><object name="gate" y="16"/><object name="well" y="32"/>)"));
    QCOMPARE(linksText(level), "Patrol1:Enemy Waypoints Patrol2:east");
    QCOMPARE(placesText(level.routes[0]), "0,1 0,2");
    QCOMPARE(placesText(level.routes[1]), "2,0 3,0");
}

void MapRolesTest::likeliestPlayerIsTaken()
{
    const Level level = levelOfTmx(objectLayer("SpawnPoints", R"(<object type="Coin" x="16"/>
        <object type="ItemSpawn" x="32"/><object name="player" x="48"/>)"));
    QCOMPARE(level.player.value().position, (Vec2{3, 0}));
}

void MapRolesTest::patternsReplaceGuessing()
{
    const std::string body = objectLayer("Walls", lineObject("")) +
                             objectLayer("Zäune 1", lineObject("") + lineObject("")) +
                             objectLayer("Rounds", lineObject(R"(type="guard")"));
    const ImportedLevel imported = importBytes(
        tmxWith(body), FileFormat::TiledXml, {.patterns = {{Role::Wall, {"ZÄ?NE*", "typo"}}, {Role::Route, {"r*s"}}}});
    QCOMPARE(countsText(imported.level), "2 walls, 1 routes, 1 guards");
    QVERIFY(warningsText(imported.warnings).contains("typo"));
    QCOMPARE(imported.summary.back().role, Role::Ignore);
    QCOMPARE(imported.summary.back().label.text, "Walls");
}

void MapRolesTest::choicesOverrideOneLabel()
{
    ImportOptions options{.offset = {0.5, 0}};
    options.chosen[{LabelKind::Class, "water"}] = Role::MovementWall;
    options.chosen[{LabelKind::Layer, "path"}] = Role::Ignore;
    QCOMPARE(wallPicture(levelOfTmx(markedTiles, options), {0, 0, 5, 1}), "#msmm");
    QCOMPARE(restoredOptions(savedOptions(options)), options);
}

void MapRolesTest::namesComeOutUnique()
{
    const Level level = levelOfTmx(objectLayer("things", R"(<object type="npc"/><object type="npc" name="Patrol1"/>
        <object type="npc" name="player"/><object type="npc" name="x"/><object type="npc" name="x"/>
        <object name="wall" width="5" height="5"/><object name="wall" width="5"/><object name="wall"/>)"));
    QCOMPARE(linksText(level), "Patrol2: Patrol1: player2: x: x2:");
    QCOMPARE(level.walls.size(), 2U);
    QVERIFY(!validateLevel(level));
}

QTEST_APPLESS_MAIN(MapRolesTest)
#include "map_roles_test.moc"
