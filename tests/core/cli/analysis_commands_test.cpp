#include "core/formats/files/files.h"
#include "core/formats/level/level_file.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/run_patrol.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

private:
    std::filesystem::path pathOf(const QString& name) const { return m_folder.filePath(name).toStdU16String(); }
    QStringList linesOf(const QString& name) const
    {
        return QString::fromStdString(readFile(pathOf(name))).split('\n', Qt::SkipEmptyParts);
    }
    ProgramRun run(const QString& command) const { return runPatrol(command.split(' '), m_folder.path()); }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        Level level = crossing({0, -14, 24, 28}, {1, 0}, {23, 0});
        addSentry(level, {{12, -11}, {12, 12}}).name = "=1+1";
        level.guards[0].speed = 3;
        writeLevel(level, pathOf("open.json"));
        addWatcher(level, {12, 0}, 0, 50, 360);
        writeLevel(level, pathOf("watched.json"));
        writeLevel({}, pathOf("empty.json"));
    }

    void checkExitsByItsWorstFinding()
    {
        QCOMPARE(run("check open.json empty.json").status, 0);
        const ProgramRun errors = run("check open.json watched.json --json");
        QCOMPARE(errors.status, 1);
        const QJsonValue problem = errors.json()["problems"].toArray().at(0);
        QCOMPARE(problem["file"], "watched.json");
        QCOMPARE(problem["rule"], "spawn-seen");
        QCOMPARE(problem["severity"], "error");
        QCOMPARE(problem["subject"], "Guard2");

        const ProgramRun missing = run("check missing.json watched.json");
        QCOMPARE(missing.status, 2);
        QVERIFY(missing.errors.contains("missing.json"));
        QVERIFY(missing.output.contains("Guard2 sees the player's start"));
    }

    void coverageTellsWhenAPlaceIsSeen()
    {
        const QJsonObject answer =
            run("coverage watched.json --seconds 10 --cell 1 --at 3,3 --csv map.csv --json").json();
        QCOMPARE(answer["covered"], 1);
        QCOMPARE(answer["worstIdleness"], 0);
        QCOMPARE(answer["cell"], 1);
        QCOMPARE(answer["seen"].toArray().size(), 1);
        QCOMPARE(answer["seen"][0].toArray(), (QJsonArray{0, 10}));
        QCOMPARE(linesOf("map.csv").size(), 1 + 24 * 28);
        QCOMPARE(linesOf("map.csv")[1], "0.5,-13.5,1,0");
    }

    void sneakWritesAReplayThatEscapes()
    {
        const ProgramRun sneak = run("sneak open.json -o way.replay.json --json");
        QCOMPARE(sneak.status, 0);
        QCOMPARE(sneak.json()["result"], "found");
        const QJsonObject played = run("simulate open.json --replay way.replay.json --json").json();
        QCOMPARE(played["outcome"], "escaped");
        QCOMPARE(played["ticks"].toDouble() / 60, sneak.json()["seconds"].toDouble());
    }

    void sneakSaysNoWithoutWriting()
    {
        const ProgramRun sneak = run("sneak watched.json -o none.replay.json --json");
        QCOMPARE(sneak.status, 1);
        QCOMPARE(sneak.json()["result"], "none");
        QCOMPARE(sneak.json()["blockers"].toArray(), QJsonArray{"Guard2"});
        QVERIFY(!std::filesystem::exists(pathOf("none.replay.json")));
    }

    void trialBatchesJoinIntoOne()
    {
        const QJsonObject whole = run("trials open.json --runs 20 --first-seed 1 --csv whole.csv --json").json();
        QCOMPARE(whole["caught"].toInt() + whole["escaped"].toInt() + whole["timeout"].toInt(), 20);
        QCOMPARE(run("trials open.json --runs 8 --first-seed 1 --jobs 1 --csv a.csv").status, 0);
        QCOMPARE(run("trials open.json --runs 12 --first-seed 9 --jobs 3 --csv b.csv").status, 0);
        QCOMPARE(linesOf("a.csv") + linesOf("b.csv").mid(1), linesOf("whole.csv"));
        QVERIFY(linesOf("whole.csv").join("").contains("=1+1"));
        QVERIFY(!linesOf("whole.csv").join("").contains(",=1+1"));
    }

    void trialCanBeReplayed()
    {
        QCOMPARE(run("trials open.json --runs 1 --bot cautious --first-seed 4 --csv one.csv -o one.replay.json").status,
                 0);
        const QJsonObject played = run("simulate open.json --replay one.replay.json --json").json();
        QCOMPARE(linesOf("one.csv")[1].section(',', 2, 3),
                 QString("%1,%2").arg(played["outcome"].toString()).arg(played["ticks"].toInt()));
    }

    void trialsStateTheirSkillAndStarts()
    {
        const QJsonObject answer =
            run("trials open.json --runs 3 --bot person --skill expert --start-within 7 --json").json();
        QCOMPARE(answer["skill"].toString(), "expert");
        QCOMPARE(answer["startWithin"].toDouble(), 7.0);
        QVERIFY(answer["unnoticed"].toInt(99) <= answer["escaped"].toInt());
        QCOMPARE(run("trials open.json --runs 1 --json").json()["bot"].toString(), "rush");
        QCOMPARE(run("trials open.json --runs 1 --start-within -1").status, 2);
    }

    void impossibleQuestionsAreRefused()
    {
        for (const char* command : {"sneak empty.json", "trials empty.json --runs 1", "coverage open.json --cell 0.001",
                                    "sneak open.json --seconds 999999", "trials open.json --runs 0"}) {
            const ProgramRun refused = run(command);
            QCOMPARE(refused.status, 2);
            QVERIFY(!refused.errors.isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(AnalysisCommandsTest)
#include "analysis_commands_test.moc"
