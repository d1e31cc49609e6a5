#include "tests/core/support/run_patrol.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QSet>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace patrol::test;

class ExampleLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noneHasAProblem()
    {
        const QFileInfoList examples = QDir(sourceFile("resources/examples")).entryInfoList({"*.patrol.json"});
        QVERIFY(examples.size() >= 7);
        for (const QFileInfo& example : examples) {
            const ProgramRun run = runPatrol({"check", example.filePath(), "--json"});
            QCOMPARE(run.errors, "");
            QCOMPARE(run.json()["problems"], QJsonArray());
        }
    }

    void camerasAreNotThereToBeOutwitted()
    {
        const QString bank = sourceFile("tests/core/analysis/samples/bank.patrol.json");
        QCOMPARE(runPatrol({"simulate", bank, "--seconds", "1", "--json"}).json()["outwittable"].toInt(), 5);
    }

    void bankHasTwoWaysAndASecondOfLeeway()
    {
        const QString bank = sourceFile("resources/examples/bank.patrol.json");
        const QTemporaryDir folder;
        const QString replay = folder.filePath("way.replay.json");
        const QJsonObject rating = runPatrol({"rate", bank, "--seconds", "60", "-o", replay, "--json"}).json();
        QCOMPARE_GE(rating["leeway"].toDouble(), 0.8);
        QCOMPARE_LE(rating["leeway"].toDouble(), 1.3);
        QCOMPARE(rating["idleGuards"], QJsonArray());

        // The archive is north of the wall at y = 8, and the banking hall south of it.
        QSet<QString> rooms;
        for (const QJsonValue way : rating["ways"].toArray()) {
            QCOMPARE_GE(way["leeway"].toDouble(), 0.6);
            const QJsonArray points = way["points"].toArray();
            const auto inside =
                std::ranges::find_if(points, [](const QJsonValue& at) { return at[0].toDouble() > 16; });
            QVERIFY(inside != points.end());
            rooms << (inside->toArray()[1].toDouble() < 8 ? "archive" : "hall");
        }
        QCOMPARE(rooms, (QSet<QString>{"archive", "hall"}));
        QCOMPARE(runPatrol({"simulate", bank, "--replay", replay, "--json"}).json()["outcome"], "escaped");
    }

    void museumCanBePassedUnseenButNotByRushing()
    {
        const QString museum = sourceFile("resources/examples/museum.patrol.json");
        QCOMPARE(runPatrol({"sneak", museum, "--json"}).json()["result"], "found");
        QVERIFY(runPatrol({"trials", museum, "--runs", "40", "--json"}).json()["caught"].toInt() >= 36);
    }
};

QTEST_GUILESS_MAIN(ExampleLevelsTest)
#include "example_levels_test.moc"
