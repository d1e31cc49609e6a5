#include "core/formats/level/level_file.h"
#include "tests/core/formats/refusal.h"
#include "tests/core/support/run_patrol.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/canvas/picture.h"

#include <QApplication>
#include <QDir>
#include <QStandardPaths>
#include <QSysInfo>
#include <QTest>
#include <QXmlStreamReader>

#include <optional>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr const char* yardFile = "levels/yard.patrol.json";
constexpr const char* oddlyNamed = "\"name\": \"<b>Tom & \\\"Jerry\\\"</b> &amp; <title>?\"";
constexpr const char* smallDiskVariable = "PATROL_SMALL_DISK";

QByteArray levelWithPlayerAt(int x)
{
    return R"({"format": "patrol-level", "version": 1, "player": {"position": [)" + QByteArray::number(x) + ", 0]}}";
}

QString playerStart(Editor& editor)
{
    return editor.level().player ? textOf(editor.level().player->position) : QString();
}

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void fillDisk(const QString& file)
{
    QFile filler(file);
    QVERIFY(filler.open(QIODevice::Append | QIODevice::Unbuffered));
    for (int block = 0; block < 1024; ++block) {
        if (filler.write(QByteArray(4096, 'x')) <= 0)
            return;
    }
    QFAIL("The disk is not small");
}

} // namespace

class ReplacingWorkTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

    Level saved(const QString& name = yardFile) const
    {
        return parseLevel(m_environment->read(name).toStdString()).level;
    }
    QString savedStart(const QString& name = yardFile) const { return textOf(saved(name).player.value().position); }

    void openAndEditYard(Editor& editor) const
    {
        editor.window().open(m_environment->path(yardFile));
        editor.drag({10, 0}, {20, 20});
    }

    /// As a checkout does it. The watch stays with the old folder.
    void replaceFolder(const QByteArray& level) const
    {
        const QDir top(m_environment->path());
        QVERIFY(QDir(top).rename("levels", "old") && top.mkdir("levels"));
        m_environment->write(yardFile, level);
    }

    /// What an editor leaves that died with the player moved to 30,0, `seconds` after the level was saved.
    void leaveRecoveryCopy(int seconds) const
    {
        const QString folder = recoveryFolder();
        QVERIFY(QDir().mkpath(folder));
        m_environment->write(folder + "/a.origin", m_environment->path(yardFile).toUtf8());
        m_environment->write(folder + "/a.lock", "2147483647\ngone\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        QFile copy(m_environment->write(folder + "/a.patrol.json", levelWithPlayerAt(30)));
        QVERIFY(copy.open(QIODevice::ReadWrite));
        const QDateTime savedAt = QFileInfo(m_environment->path(yardFile)).lastModified();
        QVERIFY(copy.setFileTime(savedAt.addSecs(seconds), QFile::FileModificationTime));
    }

private Q_SLOTS:
    void init()
    {
        m_environment.emplace();
        QVERIFY(QDir(m_environment->path()).mkdir("levels"));
        m_environment->write(yardFile, levelWithPlayerAt(10));
    }
    void cleanup() { m_environment.reset(); }

    void saveAsReplacesOnlyALevel()
    {
        Editor editor;
        const auto saveAs = [&](const QString& name) {
            m_environment->expect([file = m_environment->path(name)](QDialog& dialog) { enterFileName(dialog, file); });
            m_environment->expectMessage(QMessageBox::Yes); // The file dialog's own question.
        };
        const QByteArray map = R"({"tilewidth": 8, "layers": []})";
        saveAs(m_environment->write("map.json", map));
        m_environment->expectMessage();
        editor.key(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY2(m_environment->lastMessage().contains("Tiled map"), qPrintable(m_environment->lastMessage()));
        QCOMPARE(m_environment->read("map.json"), map);

        saveAs(yardFile);
        editor.focus();
        editor.key(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(!saved().player);
    }

    void saveAsksBeforeReplacingAChangeOnDisk()
    {
        Editor editor;
        openAndEditYard(editor);
        replaceFolder(levelWithPlayerAt(11));
        m_environment->expectMessage(QMessageBox::Cancel);
        editor.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(m_environment->lastMessage().contains("changed on disk"));
        QCOMPARE(savedStart(), "11,0");
        QTRY_VERIFY(editor.messages().contains("changed on disk"));

        m_environment->expectMessage(QMessageBox::Save);
        m_environment->expectMessage(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());

        m_environment->expectMessage(QMessageBox::Yes);
        editor.choose("save");
        QCOMPARE(savedStart(), "20,20");
        editor.choose("save"); // With no question.
    }

    void bothVersionsCanBeKept()
    {
        Editor editor;
        openAndEditYard(editor);
        replaceFolder("<<<<<<< HEAD");
        m_environment->expectMessage(QMessageBox::Save);
        m_environment->expectFileDialog("mine.patrol.json");
        editor.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(savedStart("mine.patrol.json"), "20,20");
        QCOMPARE(m_environment->read(yardFile), "<<<<<<< HEAD");
    }

    void keepMyEditsIsNotAskedTwice()
    {
        Editor editor;
        openAndEditYard(editor);
        m_environment->write(yardFile, levelWithPlayerAt(11));
        QTRY_VERIFY(editor.messages().contains("changed on disk"));
        editor.answerMessage("Keep My Edits");
        editor.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(savedStart(), "20,20");
    }

    void aHalfDrawnRouteIsAskedAbout()
    {
        Editor editor;
        editor.window().open(m_environment->path(yardFile));
        editor.key(Qt::Key_P);
        editor.clickEach({{0, 20}, {20, 20}, {20, 30}});
        for (const char* command : {"new", "museum", "close-window"}) {
            m_environment->expectMessage(QMessageBox::Cancel);
            editor.choose(command);
            QVERIFY(editor.window().isVisible());
        }
        m_environment->expectMessage(QMessageBox::Cancel);
        editor.window().open(m_environment->write("other.patrol.json", levelWithPlayerAt(1)));
        m_environment->write(yardFile, levelWithPlayerAt(11));
        QTRY_VERIFY(editor.messages().contains("changed on disk"));
        editor.answerMessage("Keep My Edits");

        m_environment->expectMessage(QMessageBox::Save);
        QVERIFY(editor.window().close());
        QCOMPARE(textOf(saved().routes.at(0)), "0,20 20,20 20,30");
    }

    void recoveringOverNewerWorkAsksAndCanBeUndone()
    {
        leaveRecoveryCopy(-60);
        Editor editor;
        openAndEditYard(editor);
        editor.window().offerRecovery();
        QTRY_VERIFY(editor.messages().contains("did not close properly"));
        editor.key(Qt::CTRL | Qt::Key_S);

        m_environment->expectMessage(QMessageBox::Cancel);
        editor.answerMessage("Recover");
        QVERIFY(m_environment->lastMessage().contains("newer work"));
        QCOMPARE(playerStart(editor), "20,20");

        m_environment->expectMessage(QMessageBox::Yes);
        editor.answerMessage("Recover");
        QCOMPARE(playerStart(editor), "30,0");
        QCOMPARE(savedStart(), "20,20");
        editor.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(playerStart(editor), "20,20");
        QVERIFY(!editor.window().isWindowModified());
    }

    void recoveredEditsDoNotReplaceADamagedFileUnasked()
    {
        m_environment->write(yardFile, "<<<<<<< HEAD");
        leaveRecoveryCopy(60);
        Editor editor;
        editor.window().offerRecovery();
        QTRY_VERIFY(editor.messages().contains("yard.patrol.json"));
        editor.answerMessage("Recover");
        QCOMPARE(playerStart(editor), "30,0");
        m_environment->expectMessage(QMessageBox::Cancel);
        editor.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(m_environment->read(yardFile), "<<<<<<< HEAD");
    }

    void recoveringOnAFullDiskKeepsTheCopy()
    {
        const QString disk = qEnvironmentVariable(smallDiskVariable);
        if (disk.isEmpty()) {
            // Again, in a namespace where this user may mount a small file system that nobody else sees.
            const QStringList onSmallDisk{
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                QString(R"(mount -t tmpfs -o size=64k tmpfs "$0" && %1="$0" exec "$@")").arg(smallDiskVariable),
                m_environment->path("levels")};
            if (runProgram("unshare", onSmallDisk + QStringList{"true"}).status != 0)
                QSKIP("No file system can be mounted here.");
            const ProgramRun run = runProgram("unshare", onSmallDisk + QStringList{QApplication::applicationFilePath(),
                                                                                   QTest::currentTestFunction()});
            QVERIFY2(run.status == 0, qPrintable(run.output));
            return;
        }

        qputenv("XDG_DATA_HOME", QFile::encodeName(disk));
        leaveRecoveryCopy(60);
        // Or clearing the stale lock would make room.
        std::filesystem::create_hard_link((recoveryFolder() + "/a.lock").toStdU16String(),
                                          (disk + "/link").toStdU16String());
        fillDisk(disk + "/filler");
        for (int crashes = 0; crashes < 2; ++crashes) {
            Editor editor;
            editor.window().offerRecovery();
            QTRY_VERIFY(editor.messages().contains("yard.patrol.json"));
            editor.answerMessage("Recover");
            QCOMPARE(playerStart(editor), "30,0");
            QVERIFY(!editor.messages().contains("yard.patrol.json"));
            QTRY_VERIFY_WITH_TIMEOUT(editor.messages().contains("disk is full"), 30'000);
            QCOMPARE(m_environment->recoveryCopies().size(), 1);
        }
    }

    void aPictureReplacesOnlyAnEarlierPicture()
    {
        Editor editor;
        for (const char* name : {"a.png", "a.svg"}) {
            const auto write = [&] { ui::exportPicture(m_environment->path(name), editor.world()); };
            QCOMPARE(refusalOf(write), "accepted");
            QCOMPARE(refusalOf(write), "accepted");
            m_environment->write(name, R"(<?xml version="1.0"?><svg><g id="my drawing"/></svg>)");
            QVERIFY(refusalOf(write).contains("was not replaced"));
        }
        const QString plan = m_environment->path("plan.png");
        ui::exportPicture(plan, editor.world());
        editor.parts().document.edit("Trace",
                                     [&](Level& level) { level.backdrop.emplace().image = plan.toStdString(); });
        QVERIFY(refusalOf([&] { ui::exportPicture(plan, editor.world()); }).contains("backdrop"));
    }

    void anSvgKeepsItsTitle()
    {
        Editor editor(oddlyNamed);
        ui::exportPicture(m_environment->path("a.svg"), editor.world());
        QXmlStreamReader xml(m_environment->read("a.svg"));
        QVERIFY(xml.readNextStartElement() && xml.readNextStartElement());
        QCOMPARE(xml.readElementText(), "<b>Tom & \"Jerry\"</b> &amp; <title>?");
    }
};

QTEST_MAIN(ReplacingWorkTest)
#include "replacing_work_test.moc"
