#include "tests/core/support/run_patrol.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

using namespace patrol::test;

class ExampleLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noneHasAProblem()
    {
        const QFileInfoList examples = QDir(sourceFile("resources/examples")).entryInfoList({"*.patrol.json"});
        QVERIFY(examples.size() >= 6);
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

    void museumCanBePassedUnseenButNotByRushing()
    {
        const QString museum = sourceFile("resources/examples/museum.patrol.json");
        QCOMPARE(runPatrol({"sneak", museum, "--json"}).json()["result"], "found");
        QVERIFY(runPatrol({"trials", museum, "--runs", "40", "--json"}).json()["caught"].toInt() >= 36);
    }
};

QTEST_GUILESS_MAIN(ExampleLevelsTest)
#include "example_levels_test.moc"
