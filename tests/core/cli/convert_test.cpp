#include "core/formats/files/files.h"
#include "core/formats/level/level_file.h"
#include "tests/core/exchange/maps.h"
#include "tests/core/support/run_patrol.h"

#include <QJsonArray>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

class ConvertTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init();
    void summarySaysWhatWasTakenAndSkipped();
    void rolesAndOffsetAreUsedAndRemembered();
    void levelGoesToEveryFormat();
    void savedProfileServesEveryCommand();
    void guardsGoToATable();
    void badInputWritesNothing();

private:
    ProgramRun convert(const QStringList& arguments) const
    {
        return runPatrol(QStringList("convert") + arguments, QString::fromStdString(toUtf8(m_folder.path(""))));
    }

    MapFolder m_folder;
};

void ConvertTest::init()
{
    m_folder.write("a.tmx",
                   tmxWith(objectLayer("Walls", R"(<object width="16" height="16"/>)") +
                           objectLayer("Beats", R"(<object x="32" y="32"><polyline points="0,0 32,0"/></object>)")));
}

void ConvertTest::summarySaysWhatWasTakenAndSkipped()
{
    const ProgramRun run = convert({"a.tmx", "a.patrol.json"});
    QCOMPARE(run.status, 0);
    const QString summary = run.output.simplified();
    QVERIFY(summary.startsWith("walls layer \"Walls\": 1 object skipped layer \"Beats\": 1 object doubt "));
    QVERIFY(summary.contains("[unused-line]"));
    QVERIFY(summary.endsWith("Wrote a.patrol.json: 1 wall, 0 routes, 0 guards, no player, no goal"));
}

void ConvertTest::rolesAndOffsetAreUsedAndRemembered()
{
    const ProgramRun run =
        convert({"a.tmx", "a.patrol.json", "--routes", "bea*, typo", "--offset", "-0.5,0.5", "--json"});
    QCOMPARE(run.json()["guards"].toInt(), 1);
    QCOMPARE(run.json()["summary"].toArray().at(1).toObject()["role"].toString(), "routes");
    QVERIFY(run.errors.contains("\"typo\""));

    const Level level = readLevel(m_folder.path("a.patrol.json")).level;
    QCOMPARE(placesText(level.routes.at(0)), "1.5,2.5 3.5,2.5");
    QCOMPARE(restoredOptions(level.source.value().options).offset, (Vec2{-0.5, 0.5}));
}

void ConvertTest::levelGoesToEveryFormat()
{
    QCOMPARE(convert({"a.tmx", "a.patrol.json", "--routes", "beats"}).status, 0);
    const QList<QStringList> targets{{"b.patrol.json"}, {"b.tmx"}, {"b.tmj"}, {"b.csv"}, {"a.tmx", "--into", "a.tmx"}};
    for (const QStringList& target : targets) {
        QCOMPARE(convert(QStringList("a.patrol.json") + target).status, 0);
        QCOMPARE(placesText(importLevel(m_folder.path(target[0].toStdString())).level.routes.at(0)), "2,2 4,2");
    }
}

void ConvertTest::savedProfileServesEveryCommand()
{
    const auto run = [this](const QStringList& arguments) {
        return runPatrol(arguments, QString::fromStdString(toUtf8(m_folder.path(""))));
    };
    QVERIFY(run({"check", "a.tmx"}).output.contains("[unused-line]"));
    QVERIFY(run({"coverage", "a.tmx", "--seconds", "1"}).errors.contains("may be routes or walls"));

    QCOMPARE(convert({"a.tmx", "c.patrol.json", "--routes", "beats", "--mode", "loop", "--unit", "8", "--save-profile",
                      "p.json"})
                 .status,
             0);
    const Route route = readLevel(m_folder.path("c.patrol.json")).level.routes.at(0);
    QCOMPARE(placesText(route), "4,4 8,4");
    QCOMPARE(route.mode, RouteMode::Loop);
    QVERIFY(run({"check", "c.patrol.json"}).output.contains("[invented-guard]"));

    const ProgramRun check = run({"check", "a.tmx", "--profile", "p.json"});
    QCOMPARE(check.status, 0);
    QVERIFY(check.output.contains("profile p.json") && !check.output.contains("[unused-line]"));
    QCOMPARE(run({"simulate", "a.tmx", "--profile", "p.json", "--ticks", "9", "--json"}).json()["hash"],
             run({"simulate", "c.patrol.json", "--ticks", "9", "--json"}).json()["hash"]);
    QCOMPARE(run({"check", "a.tmx", "--profile", "c.patrol.json"}).status, 2);
}

void ConvertTest::guardsGoToATable()
{
    m_folder.write("g.patrol.json",
                   R"({"format": "patrol-level", "version": 2, "routes": [{"name": "r", "points": [[1, 2], [3, 4]]}],
        "guards": [{"name": "=a", "route": "r", "start": 1, "sight": {"angle": 30}}, {"name": "b", "position": [5, 6], "heading": 90}]})");
    for (int round = 0; round < 2; ++round)
        QCOMPARE(convert({"g.patrol.json", "g.guards.csv"}).status, 0);
    QVERIFY(readFile(m_folder.path("g.guards.csv"))
                .ends_with("\n'=a,r,3,4,classic,5,,1,0,false,10,30,0\nb,,5,6,classic,5,90,0,0,false,10,360,0\n"));
    QVERIFY(convert({"g.guards.csv", "h.patrol.json"}).errors.contains("table of guards"));
}

void ConvertTest::badInputWritesNothing()
{
    m_folder.write("cut.tmx", "<map><layer>");
    const ProgramRun run = convert({"cut.tmx", "cut.patrol.json"});
    QCOMPARE(run.status, 2);
    QVERIFY(run.errors.contains("cut.tmx: line 1"));
    QVERIFY(!std::filesystem::exists(m_folder.path("cut.patrol.json")));
    QCOMPARE(convert({"a.tmx", "a.png"}).status, 2);
}

QTEST_GUILESS_MAIN(ConvertTest)
#include "convert_test.moc"
