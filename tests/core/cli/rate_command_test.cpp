#include "core/formats/level/level_file.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/run_patrol.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

class RateCommandTest : public QObject {
    Q_OBJECT

    /// A corridor whose camera is off for that long.
    QString corridor(double off)
    {
        Level level = crossing({0, -2, 30, 3}, {1, 0.5}, {29, 0.5});
        addLine(level, {-1, 0}, {31, 0}, Blocks::Movement);
        addBlinker(level, {15, -1}, 3.3, 4, off);
        addWatcher(level, {3, -1.9}, -90, 3, 30);
        const QString file = m_folder.filePath(QString("off-%1.patrol.json").arg(off));
        writeLevel(level, file.toStdString());
        return file;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void jsonHasTheRating()
    {
        const ProgramRun run = runPatrol({"rate", corridor(4), "--json"});
        const QJsonObject json = run.json();
        QCOMPARE(run.status, 0);
        QVERIFY(std::abs(json["leeway"].toDouble() - 1.2) < 0.11);
        QCOMPARE(json["grade"], "fair");
        QCOMPARE(json["clearance"], 0.3);
        QCOMPARE(json["span"], 120);
        QCOMPARE(json["bottleneck"]["guards"], QJsonArray{"Guard1"});
        QCOMPARE(json["bottleneck"]["at"].toArray().size(), 2);
        QCOMPARE(json["idleGuards"], QJsonArray{"Guard2"});
        QCOMPARE(json["ways"][0]["leeway"], json["leeway"]);
        QCOMPARE(json["ways"][0]["seconds"], json["seconds"]);
        QCOMPARE(json["ways"][0]["points"][0], (QJsonArray{1, 0.5}));
    }

    void noWayExitsWithOne()
    {
        const ProgramRun run = runPatrol({"rate", corridor(1), "--json"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.json()["leeway"].isNull());
        QCOMPARE(run.json()["grade"], "impossible");
        QCOMPARE(run.json()["blockers"], QJsonArray{"Guard1"});
    }

    void limitsDecideTheExitStatus()
    {
        const QString level = corridor(4);
        QCOMPARE(runPatrol({"rate", level, "--min-leeway", "1", "--max-leeway", "2"}).status, 0);
        QCOMPARE(runPatrol({"rate", level, "--min-leeway", "1.5"}).status, 1);
        QCOMPARE(runPatrol({"rate", level, "--max-leeway", "0.5"}).status, 1);
        QCOMPARE(runPatrol({"rate", level, "--min-leeway", "2", "--max-leeway", "1"}).status, 2);
    }

    void againstGivesTheChange()
    {
        const QJsonObject json = runPatrol({"rate", corridor(4), "--against", corridor(6), "--json"}).json();
        QCOMPARE(json["against"]["grade"], "generous");
        QCOMPARE(json["against"]["change"]["leeway"], -1);
        QVERIFY(runPatrol({"rate", corridor(4), "--against", corridor(6)}).output.contains("-1.00"));
    }

    void seedsAreSummedUp()
    {
        const QJsonObject json = runPatrol({"rate", corridor(4), "--seeds", "3", "--json"}).json();
        QCOMPARE(json["seeds"]["each"].toArray().size(), 3);
        QCOMPARE(json["seeds"]["worst"], json["leeway"]);
        QCOMPARE(json["seeds"]["noWay"], 0);
    }

    void wayWrittenEscapes()
    {
        const QString level = corridor(4);
        const QString replay = m_folder.filePath("way.replay.json");
        QCOMPARE(runPatrol({"rate", level, "-o", replay}).status, 0);
        QCOMPARE(runPatrol({"simulate", level, "--replay", replay, "--json"}).json()["outcome"], "escaped");
        QCOMPARE(runPatrol({"rate", level, "-o", level}).status, 2);
    }

    void sneakTakesAMarginAndAClearance()
    {
        const QJsonObject json =
            runPatrol({"sneak", corridor(4), "--margin", "1", "--clearance", "0.2", "--json"}).json();
        QCOMPARE(json["result"], "found");
        QCOMPARE(json["margin"], 1);
        QCOMPARE(json["clearance"], 0.2);
        QCOMPARE(runPatrol({"sneak", corridor(4), "--margin", "2"}).status, 1);
    }
};

QTEST_GUILESS_MAIN(RateCommandTest)
#include "rate_command_test.moc"
