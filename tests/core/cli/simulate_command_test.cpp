#include "core/formats/files/files.h"
#include "tests/core/support/run_patrol.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

class SimulateCommandTest : public QObject {
    Q_OBJECT

private:
    QString write(const char* name, const std::string& format, const std::string& members) const
    {
        const QString file = m_folder.filePath(name);
        writeFile(file.toStdU16String(), "{\"version\": 1, \"format\": \"" + format + "\", " + members + "}",
                  Replace::Anything);
        return file;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void reportsAMissionsEvents()
    {
        const QString level = m_folder.filePath("mission.patrol.json");
        writeFile(level.toStdU16String(), R"({"format": "patrol-level", "version": 2,
            "player": {"position": [0, 0], "speed": 6, "route": "r"}, "routes": [{"name": "r", "points": [[9, 0]]}],
            "items": [{"name": "key", "position": [0, 0], "noise": {"range": 3}}],
            "doors": [{"name": "vault", "points": [[4.05, -1], [4.05, 1]], "key": "key"}]})",
                  Replace::Anything);
        QStringList events;
        for (const auto& event : runPatrol({"simulate", level, "--json"}).json()["events"].toArray()) {
            const QJsonObject entry = event.toObject();
            events << entry["type"].toString() + ' ' + entry["item"].toString() + entry["door"].toString();
        }
        QCOMPARE(events.join(", "), "take key, noise key, open vault, close vault");
    }

    void reportsAReplaysEvents()
    {
        const QStringList arguments{"simulate", sourceFile("tests/core/simulation/samples/dodge.patrol.json"),
                                    "--replay", sourceFile("tests/core/simulation/samples/dodge.replay.json")};
        const ProgramRun run = runPatrol(arguments + QStringList{"--json"});
        QCOMPARE(run.status, 0);
        const QJsonObject report = run.json();
        QCOMPARE(report["outcome"], "caught");
        QCOMPARE(report["ticks"], 196);
        QCOMPARE(report["score"], 7);
        QCOMPARE(report["hash"].toString().size(), 16);
        QCOMPARE(report["events"].toArray().size(), 4);
        QCOMPARE(report["events"][1]["type"], "drop");
        QCOMPARE(report["events"][1]["guard"], "Patrol1");
        QCOMPARE(report["events"][1]["tick"], 74);
        QVERIFY(runPatrol(arguments).output.contains("Patrol2 caught the player"));
    }

    void runsToTheEndOfALongReplayUnlessGivenASpan()
    {
        const QString level =
            write("far.patrol.json", "patrol-level",
                  R"("tickRate": 1, "player": {"position": [0, 0], "speed": 1}, "goal": {"position": [9, 0]})");
        const QString replay = write("slow.replay.json", "patrol-replay", R"("ticks": 120, "inputs": [[100, 1, 0]])");
        QCOMPARE(runPatrol({"simulate", level, "--json"}).json()["ticks"], 60);
        QCOMPARE(runPatrol({"simulate", level, "--json", "--replay", replay}).json()["outcome"], "escaped");
        QCOMPARE(runPatrol({"simulate", level, "--json", "--replay", replay, "--seconds", "70"}).json()["outcome"],
                 "timeout");
    }

    void seedComesFromTheOptionThenTheReplay()
    {
        const QString replay = write("seeded.replay.json", "patrol-replay", R"("seed": 5, "inputs": [])");
        const auto hash = [](const QStringList& more) {
            const QStringList base{"simulate", sourceFile("resources/examples/flock.patrol.json"), "--ticks", "9",
                                   "--json"};
            return runPatrol(base + more).json()["hash"].toString();
        };
        QCOMPARE(hash({"--replay", replay}), hash({"--seed", "5"}));
        QCOMPARE(hash({"--replay", replay, "--seed", "1"}), hash({}));
        QVERIFY(hash({"--seed", "5"}) != hash({}));
    }

    void traceHasEveryoneFromTickZero()
    {
        const QString level =
            write("all.patrol.json", "patrol-level", R"("tickRate": 1, "player": {"position": [40, 40]},
            "guards": [{"name": "a,b", "position": [1, 2], "heading": 90}],
            "vehicles": [{"name": "v", "position": [0.1, 0], "velocity": [0.2, 0]}])");
        const QString trace = m_folder.filePath("trace.csv");
        QCOMPARE(runPatrol({"simulate", level, "--ticks", "1", "--trace", trace}).status, 0);
        QCOMPARE(readFile(trace.toStdU16String()), "tick,name,x,y,heading,state\n"
                                                   "0,player,40,40,0,\n"
                                                   "0,\"a,b\",1,2,90,patrolling\n"
                                                   "0,v,0.1,0,0,\n"
                                                   "1,player,40,40,0,\n"
                                                   "1,\"a,b\",1,2,90,patrolling\n"
                                                   "1,v,0.30000000000000004,0,0,\n");
    }
};

QTEST_GUILESS_MAIN(SimulateCommandTest)
#include "simulate_command_test.moc"
