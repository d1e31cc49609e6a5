#include "core/formats/level/level_file.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/run_patrol.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

/// Holds docs/tutorial.md to the level that its steps make.
class TutorialTest : public QObject {
    Q_OBJECT

    QString fileOf(const Level& level)
    {
        const QString file = m_folder.filePath("level.patrol.json");
        writeLevel(level, file.toStdString());
        return file;
    }

    /// As the tutorial words it.
    QString leewayOf(const Level& level)
    {
        const QJsonObject rating = runPatrol({"rate", fileOf(level), "--json"}).json();
        return QString("**%1 s, %2**").arg(rating["leeway"].toDouble()).arg(rating["grade"].toString());
    }

    static bool tutorialSays(const QString& words)
    {
        QFile page(sourceFile("docs/tutorial.md"));
        return page.open(QIODevice::ReadOnly) && QString::fromUtf8(page.readAll()).simplified().contains(words);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theLeewayIsAsStated()
    {
        const QString leeway = leewayOf(analysisSample("vault"));
        QCOMPARE(leeway, "**3.7 s, generous**");
        QVERIFY(tutorialSays(leeway));
    }

    void aSecondCameraMakesItAsHardAsStated()
    {
        Level level = analysisSample("vault");
        Guard camera = level.guards.back();
        camera.name = "Camera2";
        camera.position = Vec2{11, 2};
        camera.heading = 90;
        level.guards.push_back(camera);
        const QString leeway = leewayOf(level);
        QCOMPARE(leeway, "**0.65 s, fair**");
        QVERIFY(tutorialSays(leeway));
    }

    void theCurtainCuresTheOnlyProblem()
    {
        Level level = analysisSample("vault");
        QVERIFY(runPatrol({"check", fileOf(level)}).output.contains("0 errors, 0 warnings"));
        level.walls.pop_back();
        QVERIFY(runPatrol({"check", fileOf(level)}).output.contains("[spawn-seen]"));
    }

    void theStatedKeysGetThroughEvenWhenSloppy()
    {
        QVERIFY(tutorialSays("When the time shows 15 s"));
        const QString level = fileOf(analysisSample("vault"));
        for (const int start : {14 * 60, 15 * 60, 17 * 60}) {
            for (const int ticksRight : {54, 60, 69}) {
                QFile replay(m_folder.filePath("keys.replay.json"));
                QVERIFY(replay.open(QIODevice::WriteOnly));
                replay.write(QString(R"({"format": "patrol-replay", "version": 1,
                                         "inputs": [[%1, 1, 0], [%2, 1, -1], [%3, 1, 0]]})")
                                 .arg(start)
                                 .arg(start + ticksRight)
                                 .arg(start + 240)
                                 .toUtf8());
                replay.close();
                const QJsonObject run =
                    runPatrol({"simulate", level, "--replay", replay.fileName(), "--seconds", "30", "--json"}).json();
                QCOMPARE(run["outcome"], "escaped");
                QCOMPARE(run["timesNoticed"], 0);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TutorialTest)
#include "tutorial_test.moc"
