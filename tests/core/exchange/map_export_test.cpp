#include "core/formats/files/files.h"
#include "core/formats/json/json_text.h"
#include "core/formats/level/level_file.h"
#include "tests/core/exchange/maps.h"
#include "tests/core/formats/refusal.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

class MapExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void levelComesBackFromTiledMap_data();
    void levelComesBackFromTiledMap();
    void levelComesBackThroughRealTiled_data() { levelComesBackFromTiledMap_data(); }
    void levelComesBackThroughRealTiled();
    void mapWithoutIdsKeepsLinksThroughRealTiled();
    void coordinatesComeBackExactly();
    void editsInTiledAreTakenWithCare();
    void intoXmlTouchesNothingElse();
    void intoJsonReplacesLayerInItsGroup();
    void intoOwnSourceSupersedesItsPatrols();
    void sameOptionsGiveSamePatrolsAfterInto();
    void foreignMapIsNeverReplaced();
    void waypointsComeBackFromCsv();
    void failureLeavesTheFileAlone();
};

namespace {

Level fullLevel()
{
    return parseLevel(R"({"format": "patrol-level", "version": 1, "name": "Yard <&>", "seed": 18446744073709551615,
        "tickRate": 30, "bounds": {"x": -10, "y": -5.5, "width": 30, "height": 20},
        "player": {"position": [-4, 4], "speed": 6, "route": "post"}, "goal": {"position": [4, -4], "radius": 2},
        "walls": [{"name": "hut", "points": [[2, 2], [8, 2], [8, 8]], "blocks": "sight"},
                  {"points": [[0, 0], [1, 0]], "closed": false}],
        "zones": [{"name": "nook", "points": [[0, 0], [1, 0], [1, 1]]}],
        "routes": [{"name": "=1+1", "mode": "once", "properties": {"mode": "mine", "tags": [1, 2], "rank": 3},
                    "points": [[0, 0], {"at": [10, 0], "wait": [1, 2.5], "look": 90, "speed": 0.5}, [0, 0]]},
                   {"name": "post", "points": [{"at": [-3, 1.25], "wait": 2}]},
                   {"name": " \"wall\", unused", "mode": "random", "points": [[1, 1], [2, 2], [3, 1]]}],
        "behaviours": [{"name": "dozy", "sight": {"range": 3}, "states": [{"name": "nap", "do": "stand"}]}],
        "guards": [{"name": "Åsa", "route": "=1+1", "behaviour": "dozy", "speed": 1.5, "start": 1, "delay": 2, "reverse": true},
                   {"name": "post", "position": [5, 5], "heading": 45, "properties": {"note": "two\nlines"}},
                   {"name": "Bo", "route": "post", "position": [-3, 1.25], "behaviour": "sentry"}],
        "vehicles": [{"name": "dog", "position": [0, 0], "steering": [{"type": "seek", "target": "Bo"}]}]})")
        .level;
}

/// Without what an import adds, and with properties in one order, since Tiled sorts them.
std::string comparableText(Level level)
{
    level.source.reset();
    for (Wall& wall : level.walls)
        wall.imported = false;
    forEachEntity(level, [](Entity& entity) { std::ranges::sort(entity.extras.properties, {}, &JsonMember::key); });
    return levelText(level);
}

std::string patrolsText(const Level& level)
{
    return comparableText({.routes = level.routes, .behaviours = level.behaviours, .guards = level.guards});
}

bool resaveWithTiled(const std::filesystem::path& from, const std::filesystem::path& to, const MapFolder& home)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(folder, QString::fromStdString(toUtf8(home.path("home"))));
    QProcess tiled;
    tiled.setProcessEnvironment(environment);
    tiled.start("tiled", {"--export-map", to.extension() == ".tmx" ? "tmx" : "json",
                          QString::fromStdString(toUtf8(from)), QString::fromStdString(toUtf8(to))});
    return tiled.waitForFinished() && tiled.exitCode() == 0;
}

} // namespace

void MapExportTest::levelComesBackFromTiledMap_data()
{
    QTest::addColumn<QString>("name");
    QTest::newRow("XML") << "yard.tmx";
    QTest::newRow("JSON") << "yard.tmj";
}

void MapExportTest::levelComesBackFromTiledMap()
{
    QFETCH(QString, name);
    const MapFolder folder;
    exportLevel(fullLevel(), folder.path(name.toStdString()));
    const ImportedLevel back = importLevel(folder.path(name.toStdString()));
    QCOMPARE(warningsText(back.warnings), "");
    QCOMPARE(comparableText(back.level), comparableText(fullLevel()));
}

void MapExportTest::levelComesBackThroughRealTiled()
{
    if (QStandardPaths::findExecutable("tiled").isEmpty())
        QSKIP("Tiled is not installed");
    QFETCH(QString, name);
    const MapFolder folder;
    const auto resaved = folder.path(name.endsWith("tmx") ? "resaved.json" : "resaved.tmx");
    exportLevel(fullLevel(), folder.path(name.toStdString()));
    QVERIFY(resaveWithTiled(folder.path(name.toStdString()), resaved, folder));
    QCOMPARE(comparableText(importLevel(resaved).level), comparableText(fullLevel()));

    exportInto(fullLevel(), resaved, resaved);
    QVERIFY(resaveWithTiled(resaved, folder.path("last.tmx"), folder));
    QCOMPARE(patrolsText(importLevel(folder.path("last.tmx")).level), patrolsText(fullLevel()));
}

void MapExportTest::mapWithoutIdsKeepsLinksThroughRealTiled()
{
    if (QStandardPaths::findExecutable("tiled").isEmpty())
        QSKIP("Tiled is not installed");
    const MapFolder folder;
    const auto map = folder.write(
        "old.tmx", tmxWith(objectLayer("Routes", "<object name='old'><polyline points='0,0 9,9'/></object>"),
                           "orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'"));
    exportInto(fullLevel(), map, map);
    QVERIFY(resaveWithTiled(map, folder.path("new.tmx"), folder));
    QCOMPARE(linksText(importLevel(folder.path("new.tmx")).level), "Åsa:=1+1 post: Bo:post Patrol1:old");
}

void MapExportTest::coordinatesComeBackExactly()
{
    const MapFolder folder;
    Random random(1, "points");
    Level level;
    level.routes.push_back({{.name = "odd"}});
    for (int count = 0; count < 50; ++count)
        level.routes[0].points.push_back({.at = {random.between(-50, 50) / 3, random.between(-1, 1) / 7}});
    for (const char* name : {"a.tmx", "a.tmj", "a.csv"}) {
        exportLevel(level, folder.path(name));
        QCOMPARE(importLevel(folder.path(name)).level.routes.at(0).points, level.routes[0].points);
    }
}

void MapExportTest::editsInTiledAreTakenWithCare()
{
    const MapFolder folder;
    exportLevel(fullLevel(), folder.path("a.tmx"));
    QString text = QString::fromStdString(readFile(folder.path("a.tmx")));
    text.replace(R"(value="dozy")", R"(value="gone")").replace(R"(value="1.5")", R"(value="-1")");
    text.replace(R"(name="start" type="int" value="1")", R"(name="start" type="int" value="9")");

    const ImportedLevel back = importBytes(text.toStdString(), FileFormat::TiledXml);
    QCOMPARE(back.warnings.size(), 2U);
    QCOMPARE(back.level.guards.at(0).behaviour, "sentry");
    QCOMPARE(back.level.guards.at(0).start, 2);
    QVERIFY(!validateLevel(back.level));
}

void MapExportTest::intoXmlTouchesNothingElse()
{
    const MapFolder folder;
    const std::string head =
        "<?xml version='1.0'?>\r\n<!-- mine -->\r\n<map width='4' height='4' tilewidth='10' tileheight='20' ";
    const std::string body = ">\r\n\t<objectgroup id='1' name='Patrols'><object id='7' type='exit'/></objectgroup>\r\n";
    const auto map =
        folder.write("a.tmx", head + "nextlayerid='2' nextobjectid='8'" + body + "</map>\r\n<!-- </map> -->");

    exportInto(fullLevel(), map, map);
    const std::string once = readFile(map);
    QVERIFY(once.starts_with(head + "nextlayerid='3' nextobjectid='14'" + body));
    QVERIFY(once.ends_with("</objectgroup>\r\n</map>\r\n<!-- </map> -->"));
    QVERIFY(once.find("name=\"Patrols2\"") != std::string::npos);
    QVERIFY(once.find("points=\"0,0 100,0 0,0\"") != std::string::npos);
    QCOMPARE(patrolsText(importLevel(map).level), patrolsText(fullLevel()));

    exportInto(fullLevel(), map, map);
    QCOMPARE(readFile(map), once);
    exportInto({}, map, map);
    QVERIFY(importLevel(map).level.routes.empty());
}

void MapExportTest::intoJsonReplacesLayerInItsGroup()
{
    const MapFolder folder;
    const auto map = folder.write("a.json", R"({"orientation": "isometric", "width": 4, "height": 4, "tilewidth": 64,
        "tileheight": 32, "mine": [1.0], "layers": [{"type": "group", "offsetx": 32, "layers": [
            {"type": "objectgroup", "id": 5, "name": "AI", "properties": [{"name": "editorLayer", "value": "patrols"}]}]}]})");
    exportInto(fullLevel(), map, map);

    Warnings warnings;
    const Json written = parseJson(readFile(map), {}, warnings);
    QCOMPARE(compactJson(written["mine"]), "[1.0]");
    QCOMPARE(written["layers"].items().size(), 1U);
    QCOMPARE(written["layers"].items()[0]["layers"].items().at(0)["name"].text(), "AI");
    QCOMPARE(patrolsText(importLevel(map).level), patrolsText(fullLevel()));
}

void MapExportTest::intoOwnSourceSupersedesItsPatrols()
{
    const MapFolder folder;
    const auto map =
        folder.write("a.tmx", tmxWith(objectLayer("Guards", R"(<object><polygon points="0,0 16,0"/></object>)")));
    exportInto(fullLevel(), map, folder.path("b.tmx"));
    QCOMPARE(importLevel(folder.path("b.tmx")).level.guards.size(), 4U);

    Level level = importLevel(map).level;
    level.guards.at(0).speed = 3;
    exportInto(level, map, map);
    QCOMPARE(patrolsText(importLevel(map).level), patrolsText(level));
}

void MapExportTest::sameOptionsGiveSamePatrolsAfterInto()
{
    const MapFolder folder;
    const auto map =
        folder.write("a.tmx", tmxWith(objectLayer("Beats", R"(<object><polygon points="0,0 16,0"/></object>)")));
    ImportOptions options{.patterns = {{Role::Route, {"beats"}}}, .offset = {0.5, 0.5}};
    Level level = importLevel(map, options).level;
    level.routes.at(0).points.at(1).at.x = 4.5;
    for (int round = 0; round < 2; ++round) {
        exportInto(level, map, map);
        const ImportedLevel again = importLevel(map, options);
        QCOMPARE(placesText(again.level.routes.at(0)), "0.5,0.5 4.5,0.5");
        QCOMPARE(linksText(again.level), "Patrol1:Route1");
        QVERIFY(warningsText(again.warnings).contains("stands in"));
        level = importLevel(map).level;
    }

    exportLevel(level, folder.path("a.patrol.json"));
    exportInto(importLevel(folder.path("a.patrol.json"), {.offset = {-0.5, -0.5}}).level, map, map);
    QCOMPARE(placesText(importLevel(map, options).level.routes.at(0)), "0.5,0.5 4.5,0.5");

    options.chosen[{LabelKind::Layer, "Patrols"}] = Role::Ignore;
    const Level original = importLevel(map, options).level;
    QCOMPARE(original.routes.size(), 1U);
    QCOMPARE(placesText(original.routes[0]), "0.5,0.5 1.5,0.5");
}

void MapExportTest::foreignMapIsNeverReplaced()
{
    const MapFolder folder;
    const std::string json = R"({"tilewidth": 8, "layers": [{"type": "objectgroup", "name": "art"}]})";
    const std::vector<std::pair<const char*, std::string>> maps{{"a.tmx", tmxWith(objectLayer("art", ""))},
                                                                {"a.tmj", json},
                                                                {"a.json", json},
                                                                {"ldtk.json", R"({"jsonVersion": "1.5.3"})"}};
    for (const auto& [name, text] : maps) {
        const auto file = folder.write(name, text);
        QVERIFY2(refusalOf([&] { exportLevel(fullLevel(), file); }).contains("--into"), name);
        QCOMPARE(readFile(file), text);
    }

    for (const char* name : {"ours.tmx", "ours.tmj", "ours.json"}) {
        exportLevel(fullLevel(), folder.path(name));
        exportLevel({}, folder.path(name));
        QVERIFY(importLevel(folder.path(name)).level.guards.empty());
    }
}

void MapExportTest::waypointsComeBackFromCsv()
{
    const MapFolder folder;
    Level level = fullLevel();
    exportLevel(level, folder.path("a.csv"));
    QVERIFY(readFile(folder.path("a.csv"))
                .starts_with("route,x,y,wait,look,speed,mode\n'=1+1,0,0,0,,1,once\n'=1+1,10,0,1..2.5,90,0.5,once\n"));

    const Level back = importLevel(folder.path("a.csv")).level;
    QVERIFY(!back.source);
    level.routes[0].extras = {};
    QCOMPARE(comparableText({.routes = back.routes}), comparableText({.routes = level.routes}));
}

void MapExportTest::failureLeavesTheFileAlone()
{
    const MapFolder folder;
    const auto output = folder.write("out.tmj", "precious");
    QVERIFY(refusalOf([&] {
                exportInto(fullLevel(), folder.write("cut.tmj", "{\"layers\": ["), output);
            }).contains("cut.tmj"));
    QVERIFY(refusalOf([&] { exportInto(fullLevel(), folder.write("a.tmx", tmxWith("")), output); }).contains(".tmx"));
    QCOMPARE(readFile(output), "precious");
    QVERIFY(refusalOf([&] { exportLevel(fullLevel(), folder.path("a.ldtk")); }).contains(".patrol.json"));
    QVERIFY(!std::filesystem::exists(folder.path("a.ldtk")));
}

QTEST_GUILESS_MAIN(MapExportTest)
#include "map_export_test.moc"
