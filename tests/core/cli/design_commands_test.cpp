#include "core/formats/level/level_file.h"
#include "tests/core/support/design_levels.h"
#include "tests/core/support/run_patrol.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

class DesignCommandsTest : public QObject {
    Q_OBJECT

    /// On the level, writing to out().
    ProgramRun run(const QString& command, const Level& level, const QStringList& options)
    {
        const QString file = m_folder.filePath("in.patrol.json");
        QFile::remove(out());
        writeLevel(level, file.toStdString());
        return runPatrol(QStringList{command, file, "-o", out(), "--json", "--effort", "quick"} + options);
    }

    QString out() const { return m_folder.filePath("out.patrol.json"); }
    QJsonValue figure(const QString& command, const char* key) const
    {
        return runPatrol({command, out(), "--json"}).json().value(key);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aDesignsFiguresAreThoseOfTheSavedLevel()
    {
        const ProgramRun design = run("design", threeRooms(), {"--guards", "3", "--cameras", "1", "--leeway", "1"});
        const QJsonObject json = design.json();
        QCOMPARE(design.status, 0);
        QCOMPARE(json["met"], true);
        QCOMPARE(json["added"], 4);
        QCOMPARE(json["leeway"], figure("rate", "leeway"));
        QCOMPARE(json["covered"], figure("coverage", "covered"));
        QCOMPARE(runPatrol({"check", out()}).status, 0);
    }

    void aTuningsFiguresAreThoseOfTheSavedLevel()
    {
        const ProgramRun tune = run("tune", threeGuardedRooms(), {"--leeway", "3"});
        const QJsonObject json = tune.json();
        QCOMPARE(tune.status, 0);
        QCOMPARE(json["leeway"], figure("rate", "leeway"));
        QVERIFY(json["before"].toDouble() < json["leeway"].toDouble());
        QCOMPARE(json["changes"][0].toObject().keys(), (QStringList{"field", "from", "subject", "text", "to"}));
    }

    void whatIsNotMetExitsWithOneAndStillWrites()
    {
        Level level = threeGuardedRooms();
        level.goal.reset();
        for (const auto& [command, options] :
             {std::pair{"design", QStringList{"--guards", "1", "--leeway", "1"}}, {"tune", {"--leeway", "1"}}}) {
            const ProgramRun missed = run(command, level, options);
            const QJsonObject json = missed.json();
            QCOMPARE(missed.status, 1);
            QVERIFY(json["met"] == false && json["leeway"].isNull());
            QVERIFY(json["shortfalls"][0].toString().contains("goal"));
            QVERIFY(QFile::exists(out()));
        }
    }

    void badUsageWritesNothing()
    {
        for (const QStringList& options : {QStringList{"--guards", "2"},
                                           {"--guards", "0", "--leeway", "1"},
                                           {"--guards", "2", "--leeway", "11"},
                                           {"--guards", "2", "--leeway", "1", "--from", "1,1"},
                                           {"--guards", "2", "--leeway", "1", "--behaviour", "nobody"}}) {
            QCOMPARE(run("design", threeRooms(), options).status, 2);
            QVERIFY(!QFile::exists(out()));
        }
    }
};

QTEST_GUILESS_MAIN(DesignCommandsTest)
#include "design_commands_test.moc"
