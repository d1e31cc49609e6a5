#include "core/formats/level/level_file.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/panel_driver.h"
#include "tests/ui/support/test_environment.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QTest>
#include <QTimer>

#include <chrono>
#include <optional>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr const char* yardFile = "yard.patrol.json";
constexpr const char* doomedFlag = "--edit-until-killed";

QByteArray levelWithPlayerAt(int x)
{
    return R"({"format": "patrol-level", "version": 1, "player": {"position": [)" + QByteArray::number(x) + ", 0]}}";
}

QString playerStart(Editor& editor)
{
    return editor.level().player ? textOf(editor.level().player->position) : QString();
}

void openAndEditYard(const TestEnvironment& environment, Editor& editor)
{
    editor.window().open(environment.write(yardFile, levelWithPlayerAt(10)));
    editor.drag({10, 0}, {20, 20});
}

int editUntilKilled(const QString& folder)
{
    const TestEnvironment environment(folder);
    Editor editor;
    openAndEditYard(environment, editor);
    // In case whoever should kill it has died first.
    QTimer::singleShot(std::chrono::minutes(2), qApp, &QApplication::quit);
    return QApplication::exec();
}

} // namespace

class KeepingWorkTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

    QString savedStart(const QString& name = yardFile) const
    {
        return textOf(parseLevel(m_environment->read(name).toStdString()).level.player.value().position);
    }

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void aLevelIsSavedAndOpenedAgain()
    {
        const QString name = QString::fromUtf8("庭院 & co.patrol.json");
        Editor editor;
        editor.key(Qt::Key_P);
        editor.clickEach({{0, 0}, {20, 0}, {20, 20}, {0, 0}});
        QVERIFY(editor.window().isWindowModified());
        m_environment->expectFileDialog(name);
        editor.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(editor.window().windowTitle().startsWith(name));

        editor.key(Qt::CTRL | Qt::Key_N);
        QVERIFY(editor.level() == Level());
        m_environment->expectFileDialog(name);
        editor.key(Qt::CTRL | Qt::Key_O);
        QCOMPARE(textOf(editor.level().routes.at(0)), "0,0 20,0 20,20");
        m_environment->expectFileDialog("copy");
        editor.key(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QCOMPARE(m_environment->read("copy.patrol.json"), m_environment->read(name));

        Editor later;
        const QList<QAction*> recent = later.action("recent").menu()->actions();
        QCOMPARE(recent.size(), 2);
        QCOMPARE(recent[0]->text(), "copy.patrol.json");
        later.choose(*recent[1]);
        QCOMPARE(later.parts().file.file().title(), name);
    }

    void savingTakesInAValueThatIsStillBeingTyped()
    {
        Editor editor;
        openAndEditYard(*m_environment, editor);
        typeOver(fieldBox(editor.window(), "position"), "33", Qt::Key_End);
        editor.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(savedStart(), "33,20");
    }

    void unsavedEditsAreAskedAbout()
    {
        Editor editor;
        openAndEditYard(*m_environment, editor);
        for (const char* command : {"new", "museum", "close-window"}) {
            m_environment->expectMessage(QMessageBox::Cancel);
            editor.choose(command);
            QCOMPARE(playerStart(editor), "20,20");
            QVERIFY(editor.window().isVisible());
        }
        m_environment->expectMessage(QMessageBox::Discard);
        editor.choose("new");
        QCOMPARE(savedStart(), "10,0");

        openAndEditYard(*m_environment, editor);
        m_environment->expectMessage(QMessageBox::Save);
        QVERIFY(editor.window().close());
        QCOMPARE(savedStart(), "20,20");
    }

    void cancellingSaveAsKeepsTheWindowOpen()
    {
        Editor editor;
        editor.choose("randomise-again");
        m_environment->expectMessage(QMessageBox::Save);
        m_environment->expect([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        QVERIFY(!editor.window().close());
    }

    void everyExampleOpensAsAnUnchangedCopy()
    {
        Editor editor;
        for (QAction* example : editor.action("examples").menu()->actions()) {
            const Level before = editor.level();
            editor.choose(*example);
            QVERIFY2(editor.level() != before, qPrintable(example->text()));
            QVERIFY(editor.parts().file.file().path().isEmpty() && !editor.window().isWindowModified());
        }
    }

    void aBadFileLeavesTheLevelAsItWas_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("place");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("too new") << QByteArray(R"({"format": "patrol-level", "version": 99})") << "version";
        QTest::newRow("dangling")
            << QByteArray(R"({"format": "patrol-level", "version": 1, "guards": [{"name": "a", "route": "b"}]})")
            << "guards[0].route";
    }

    void aBadFileLeavesTheLevelAsItWas()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, place);
        Editor editor;
        openAndEditYard(*m_environment, editor);
        m_environment->expectMessage(); // With no question about the edits first.
        editor.window().open(m_environment->write("bad.patrol.json", bytes));
        const QString& message = m_environment->lastMessage();
        QVERIFY2(message.contains("bad.patrol.json") && message.contains(place), qPrintable(message));
        QCOMPARE(playerStart(editor), "20,20");
        QCOMPARE(editor.undoSteps(), 1);
        QCOMPARE(editor.parts().file.file().title(), yardFile);
    }

    void aFailedSaveKeepsTheEdits()
    {
        QVERIFY(QDir(m_environment->path()).mkdir("stick"));
        Editor editor;
        editor.window().open(m_environment->write("stick/yard.patrol.json", levelWithPlayerAt(10)));
        editor.drag({10, 0}, {20, 20});
        QVERIFY(QDir(m_environment->path()).rename("stick", "unplugged"));

        m_environment->expectMessage(QMessageBox::Save);
        m_environment->expectMessage();
        QVERIFY(!editor.window().close());
        QVERIFY(m_environment->lastMessage().contains("could not be saved"));
        QCOMPARE(playerStart(editor), "20,20");
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(savedStart("unplugged/yard.patrol.json"), "10,0");
    }

    void aLevelThatCouldNotBeReadBackIsNotWritten()
    {
        Editor editor;
        openAndEditYard(*m_environment, editor);
        editor.parts().document.edit("Pass a Limit", [](Level& level) { level.tickRate = 5000; });
        m_environment->expectMessage();
        editor.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(m_environment->read(yardFile), levelWithPlayerAt(10));
    }

    void aChangeOnDiskReloadsAsAStepOrAsks()
    {
        Editor editor;
        editor.window().open(m_environment->write(yardFile, levelWithPlayerAt(10)));
        m_environment->write(yardFile, levelWithPlayerAt(11));
        QTRY_COMPARE(playerStart(editor), "11,0");
        QVERIFY(!editor.window().isWindowModified());
        editor.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(playerStart(editor), "10,0");

        m_environment->write(yardFile, levelWithPlayerAt(12));
        QTRY_VERIFY(editor.messages().contains("changed on disk"));
        QCOMPARE(playerStart(editor), "10,0");
        editor.answerMessage("Reload");
        QCOMPARE(playerStart(editor), "12,0");

        m_environment->write(yardFile, "<<<<<<< a merge conflict");
        QTRY_VERIFY(editor.messages().contains("could not be reloaded"));
        QCOMPARE(playerStart(editor), "12,0");
        QVERIFY(editor.window().isWindowModified());
    }

    void aDeletedFileCountsAsUnsavedUntilItIsLetGo()
    {
        Editor editor;
        editor.window().open(m_environment->write(yardFile, levelWithPlayerAt(10)));
        QVERIFY(QFile::remove(m_environment->path(yardFile)));
        QTRY_VERIFY(editor.window().isWindowModified());
        m_environment->expectMessage(QMessageBox::Discard);
        editor.choose("new");
        QVERIFY(!editor.window().isWindowModified());
    }

    void aFileThatGoesAndComesBackIsReloaded()
    {
        Editor editor;
        editor.window().open(m_environment->write(yardFile, levelWithPlayerAt(10)));
        QVERIFY(QFile::remove(m_environment->path(yardFile)));
        QTRY_VERIFY(editor.messages().contains("moved or deleted"));
        m_environment->write(yardFile, levelWithPlayerAt(11));
        QTRY_COMPARE(playerStart(editor), "11,0");
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(!editor.messages().contains("moved or deleted"));
    }

    void aDroppedFileOpens()
    {
        Editor editor;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_environment->write(yardFile, levelWithPlayerAt(10)))});
        const QPoint middle = editor.window().rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window().windowHandle(), &enter);
        QApplication::sendEvent(editor.window().windowHandle(), &drop);
        QTRY_COMPARE(playerStart(editor), "10,0");
    }

    void editsAreRecoveredAfterTheProcessIsKilled()
    {
        QProcess doomed;
        doomed.start(QApplication::applicationFilePath(), {doomedFlag, m_environment->path()});
        QTRY_COMPARE_WITH_TIMEOUT(m_environment->recoveryCopies().size(), 1, 60'000);
        Editor editor;
        editor.window().offerRecovery();
        QCOMPARE(editor.messages(), ""); // Its owner is still alive.
        doomed.kill();
        QVERIFY(doomed.waitForFinished());

        editor.window().offerRecovery();
        QTRY_VERIFY(editor.messages().contains(yardFile));
        editor.answerMessage("Recover");
        QCOMPARE(playerStart(editor), "20,20");
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(m_environment->recoveryCopies().size(), 1);
        QCOMPARE(savedStart(), "10,0");
        editor.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(savedStart(), "20,20");
        QCOMPARE(m_environment->recoveryCopies(), QStringList());
    }
};

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == doomedFlag)
        return editUntilKilled(QApplication::arguments().value(2));
    KeepingWorkTest suite;
    return QTest::qExec(&suite, argc, argv);
}

#include "keeping_work_test.moc"
