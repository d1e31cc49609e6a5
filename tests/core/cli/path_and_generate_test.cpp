#include "core/formats/level/level_file.h"
#include "tests/core/support/run_patrol.h"
#include "tests/core/support/wall_layouts.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

class PathAndGenerateTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    ProgramRun run(const QString& line) const { return runPatrol(line.split(' '), m_folder.path()); }
    std::filesystem::path file(const char* name) const { return m_folder.filePath(name).toStdU16String(); }

private Q_SLOTS:
    void initTestCase()
    {
        Level level;
        level.walls = {boxWall(-2, -4, 4, 9), thinWall({{30, -50}, {30, 50}})};
        level.player.emplace().radius = 1;
        level.player->position = {-30, 0};
        writeLevel(level, file("yard.patrol.json"));
    }

    void pathGoesRoundAWall()
    {
        const ProgramRun result = run("path yard.patrol.json --from -5,0 --to 5,0 --radius 0 --json");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.json()["found"].toBool(), true);
        QCOMPARE(result.json()["length"].toDouble(), 14.0);
        const QJsonArray corners{QJsonArray{-5, 0}, QJsonArray{-2, -4}, QJsonArray{2, -4}, QJsonArray{5, 0}};
        QCOMPARE(result.json()["points"].toArray(), corners);
        QVERIFY(run("path yard.patrol.json --from -5,0 --to 5,0 --radius 0").output.contains("14.000"));
    }

    void pathIsForThePlayerUnlessTold()
    {
        const QJsonObject answer = run("path yard.patrol.json --from -5,0 --to 5,0 --json").json();
        QCOMPARE(answer["radius"].toDouble(), 1.0);
        QVERIFY(answer["length"].toDouble() > 16);
    }

    void pathSaysWhyThereIsNone()
    {
        for (const auto& [end, reason] : {std::pair{"0,0", "inside a wall"}, std::pair{"2.5,0", "too near"},
                                          std::pair{"60,0", "bounds"}, std::pair{"40,0", "every way"}}) {
            const ProgramRun result = run(QString("path yard.patrol.json --from -5,0 --json --to ") + end);
            QCOMPARE(result.status, 1);
            QCOMPARE(result.json()["found"], QJsonValue(false));
            QVERIFY(result.json()["reason"].toString().contains(reason));
        }
    }

    void generateIsRepeatable()
    {
        QCOMPARE(run("generate --guards 5 --sides 7 --seed 9 -o a.patrol.json").status, 0);
        QCOMPARE(run("generate --guards 5 --sides 7 --seed 9 -o b.patrol.json --json").json()["added"].toInt(), 5);
        const Level level = readLevel(file("a.patrol.json")).level;
        QVERIFY(level == readLevel(file("b.patrol.json")).level);
        QCOMPARE(level.guards.at(4).name, "Patrol5");
        QCOMPARE(level.routes.at(4).points.size(), 7U);
    }

    void generateAddsToALevelWithinTheRanges()
    {
        QCOMPARE(run("generate --guards 2 --into yard.patrol.json -o more.patrol.json").status, 0);
        QCOMPARE(run("generate --guards 1 --into more.patrol.json -o more.patrol.json --size 3 --x -45,-44 --y 10 "
                     "--speed 2 --behaviour sentry")
                     .status,
                 0);
        const Level level = readLevel(file("more.patrol.json")).level;
        QCOMPARE(level.walls.size(), 2U);
        QCOMPARE(level.guards.at(2).speed, 2.0);
        QCOMPARE(level.guards.at(2).behaviour, "sentry");
        for (const Waypoint& waypoint : level.routes.at(2).points)
            QVERIFY(Rect(-45, 10, 4, 3).contains(waypoint.at));
    }

    void generateRefusesAndWritesNothing()
    {
        for (const auto& [arguments, cause] :
             {std::pair{"--sides 9", "--sides"}, std::pair{"--size 5,2", "lesser"},
              std::pair{"--behaviour ghost", "ghost"}, std::pair{"--into yard.patrol.json --x 35", "no room"}}) {
            const ProgramRun result = run(QString("generate --guards 1 -o never.patrol.json ") + arguments);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
            QVERIFY(!QFile::exists(m_folder.filePath("never.patrol.json")));
        }
    }
};

QTEST_GUILESS_MAIN(PathAndGenerateTest)
#include "path_and_generate_test.moc"
