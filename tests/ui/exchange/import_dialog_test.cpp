#include "core/formats/files/files.h"
#include "tests/core/exchange/maps.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/exchange/exchange_actions.h"
#include "ui/exchange/import/import_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTest>
#include <QTimer>
#include <QToolBar>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

namespace {

/// A bare window with the actions on a toolbar.
struct ExchangeWindow {
    MapFolder folder;
    Document document;
    QToolBar window;
    ExchangeActions& actions = *new ExchangeActions(document, &window);

    ExchangeWindow()
    {
        window.addActions(actions.exportActions() << actions.importAction() << actions.reimportAction());
        QObject::connect(&actions, &ExchangeActions::levelImported, &document, &Document::reset);
        window.show();
    }

    void click(const char* action)
    {
        QTest::mouseClick(window.widgetForAction(window.findChild<QAction*>(action)), Qt::LeftButton);
    }

    /// Answers the file dialog that the action opens.
    void click(const char* action, const std::filesystem::path& file)
    {
        QTimer::singleShot(0, &window, [file] {
            auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
            name->setText(toQString(toUtf8(file)));
            QTest::keyClick(name, Qt::Key_Return);
        });
        click(action);
    }

    ImportDialog& import(const std::filesystem::path& file)
    {
        click("import", file);
        return dynamic_cast<ImportDialog&>(*QApplication::activeModalWidget());
    }

    std::filesystem::path writeMap(const char* rocks = "") const
    {
        return folder.write(
            "cave.tmx", tmxWith(objectLayer("Rocks", std::string(rocks) + "<object width='32' height='32'/>") +
                                objectLayer("Routes", "<object x='48' y='48'><polyline points='0,0 32,0'/></object>")));
    }
};

void pickRole(const QDialog& dialog, const QString& label, const QString& role)
{
    for (QComboBox* box : dialog.findChildren<QComboBox*>()) {
        if (box->accessibleName() != "Role of " + label)
            continue;
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < box->count() && box->currentText() != role; ++step)
            QTest::keyClick(box, Qt::Key_Down);
    }
}

void pressButton(const QDialog& dialog, const char* name)
{
    QTest::mouseClick(dialog.findChild<QPushButton*>(name), Qt::LeftButton);
}

QString countsIn(const QDialog& dialog)
{
    return dialog.findChild<QLabel*>("counts")->text();
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QStandardPaths::setTestModeEnabled(true);
    }

    void previewFollowsRolesAndOffset()
    {
        ExchangeWindow editor;
        ImportDialog& dialog = editor.import(editor.writeMap());
        QTRY_VERIFY(countsIn(dialog).startsWith("Walls: 0"));
        const QImage before = dialog.findChild<QWidget*>("preview")->grab().toImage();

        pickRole(dialog, "Rocks", "Walls, sight only");
        QTRY_VERIFY(countsIn(dialog).startsWith("Walls: 1"));
        QVERIFY(dialog.findChild<QWidget*>("preview")->grab().toImage() != before);

        QVERIFY(dialog.findChild<QPlainTextEdit*>("messages")->toPlainText().contains("corner"));

        // With no pause before the click, the level must still have this last change.
        pressButton(dialog, "centre");
        QTest::keyClick(dialog.findChild<QDoubleSpinBox*>("offsetX"), Qt::Key_Up);
        pressButton(dialog, "open");
        QCOMPARE(placesText(editor.document.level().routes.at(0)), "4,3.5 6,3.5");
        QCOMPARE(editor.document.level().walls.at(0).blocks, Blocks::Sight);
    }

    void escapeChangesNothing()
    {
        ExchangeWindow editor;
        QTest::keyClick(&editor.import(editor.writeMap()), Qt::Key_Escape);
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        QVERIFY(editor.document.level() == Level());
    }

    void addingIsOneUndoStep()
    {
        ExchangeWindow editor;
        const auto sheet = editor.folder.write("a.csv", "route,x,y\ngate,1,2\n");
        pressButton(editor.import(sheet), "add");
        pressButton(editor.import(sheet), "add");
        QCOMPARE(linksText(editor.document.level()), "Patrol1:gate Patrol2:gate2");
        editor.document.undoStack().undo();
        QCOMPARE(linksText(editor.document.level()), "Patrol1:gate");
    }

    void userPicksLdtkLevel()
    {
        ExchangeWindow editor;
        ImportDialog& dialog = editor.import(
            editor.folder.write("a.ldtk", "{\"levels\": [{\"identifier\": \"Hall\", \"pxWid\": 16, \"pxHei\": 16},"
                                          "{\"identifier\": \"Lost\", \"externalRelPath\": \"lost.ldtkl\"},"
                                          "{\"identifier\": \"Yard\", \"pxWid\": 64, \"pxHei\": 32}]}"));
        QTest::keyClick(dialog.findChild<QComboBox*>("level"), Qt::Key_Down);
        QVERIFY(dialog.findChild<QPlainTextEdit*>("messages")->toPlainText().contains("lost.ldtkl"));
        QVERIFY(!dialog.findChild<QPushButton*>("open")->isEnabled());

        QTest::keyClick(dialog.findChild<QComboBox*>("level"), Qt::Key_Down);
        QTRY_VERIFY(dialog.findChild<QPushButton*>("open")->isEnabled());
        pressButton(dialog, "open");
        QCOMPARE(editor.document.level().name, "Yard");
        QCOMPARE(editor.document.level().bounds, (Rect{0, 0, 4, 2}));
    }

    void reimportFollowsTheMapAndCanBeUndone()
    {
        ExchangeWindow editor;
        QVERIFY(!editor.actions.reimportAction()->isEnabled());
        ImportDialog& dialog = editor.import(editor.writeMap());
        pickRole(dialog, "Rocks", "Walls");
        pressButton(dialog, "open");
        const Level before = editor.document.level();

        editor.writeMap("<object x='96' width='16' height='16'/>");
        editor.click("reimportWalls");
        QCOMPARE(editor.document.level().walls.size(), 2U);
        QVERIFY(editor.document.level().guards == before.guards);
        editor.document.undoStack().undo();
        QVERIFY(editor.document.level() == before);
    }

    void eachExportWritesItsFile()
    {
        ExchangeWindow editor;
        editor.document.reset(importBytes("route,x,y\ngate,1,2\n", FileFormat::WaypointCsv).level);
        const auto map = editor.folder.write("mine.tmx", tmxWith(""));
        QSignalSpy reports(&editor.actions, &ExchangeActions::reported);
        for (const auto& [action, typed] :
             {std::pair("exportTiled", "new"), {"exportCsv", "new"}, {"exportInto", "mine.tmx"}}) {
            editor.click(action, editor.folder.path(typed));
        }
        QCOMPARE(reports.size(), 3);
        for (const auto& file : {editor.folder.path("new.tmx"), editor.folder.path("new.csv"), map})
            QCOMPARE(linksText(importLevel(file).level), "Patrol1:gate");
    }

    void brokenMapGivesMessage()
    {
        ExchangeWindow editor;
        QString message;
        QTimer::singleShot(0, &editor.window, [&] {
            message = dynamic_cast<QMessageBox&>(*QApplication::activeModalWidget()).text();
            QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
        });
        editor.actions.importFile(toQString(toUtf8(editor.folder.write("cut.tmx", "<map><layer>"))));
        QVERIFY(message.contains("cut.tmx: line 1"));
        QVERIFY(editor.document.level() == Level());
    }
};

QTEST_MAIN(ImportDialogTest)
#include "import_dialog_test.moc"
