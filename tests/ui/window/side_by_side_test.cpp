#include "core/formats/files/files.h"
#include "tests/core/exchange/maps.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/test_environment.h"
#include "tests/ui/support/tile_sheet.h"
#include "ui/document/conversions.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QTreeWidget>

#include <fmt/format.h>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

namespace {

struct Vault {
    int goalX = 104;
    int playerY = 72;
    int wallWidth = 16;
    const char* image = "sheet.png";

    QByteArray text() const
    {
        return QByteArray::fromStdString(tmxWith(
            fmt::format(R"(<imagelayer name="art"><image source="{}"/></imagelayer>)", image) +
            objectLayer("walls", fmt::format(R"(<object id="1" x="0" y="0" width="{}" height="16"/>)", wallWidth)) +
            objectLayer("things", fmt::format(R"(<object id="2" type="player" x="24" y="{}"><point/></object>)"
                                              R"(<object id="3" type="goal" x="{}" y="72"><point/></object>)",
                                              playerY, goalX))));
    }
};

/// A window on a map, beside "another editor" that saves it.
struct SideBySide {
    TestEnvironment environment;
    Editor editor;
    QDialog* dialog = nullptr;

    SideBySide()
    {
        tileSheet(128, 96).save(environment.path("sheet.png"));
        save({});
        editor.parts().document.reset(importLevel(toPath(environment.path("vault.tmx"))).level);
    }

    void inDialog(const std::function<void()>& open, const std::function<void()>& steps)
    {
        bool isDone = false;
        environment.expect([&](QDialog& shown) {
            dialog = &shown;
            steps();
            isDone = true;
        });
        open();
        QTRY_VERIFY(isDone);
        editor.focus();
    }

    /// By replacing the file, as Tiled does.
    void save(const Vault& vault) const
    {
        writeFile(toPath(environment.path("vault.tmx")), vault.text().toStdString(), Replace::Anything);
    }

    QByteArray map() const { return environment.read("vault.tmx"); }
    void dragGoalTo(double x) { editor.drag(editor.level().goal->position, {x, 4.5}); }
    bool showsArt() { return editor.parts().canvas.scene.overlays().showsArt(); }

    QString listed() const
    {
        QStringList lines{dialog->findChild<QLabel*>("summary")->text()};
        for (QTreeWidgetItemIterator row(dialog->findChild<QTreeWidget*>()); *row != nullptr; ++row)
            lines << (*row)->text(0);
        return lines.join('\n');
    }

    QAbstractButton* button(const char* name) const { return dialog->findChild<QAbstractButton*>(name); }
    void press(const char* name) const { QTest::mouseClick(button(name), Qt::LeftButton, {}, {8, 8}); }
};

} // namespace

class SideBySideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsChangesBeforeWritingThem()
    {
        SideBySide both;
        both.dragGoalTo(5.5);
        both.editor.parts().document.edit("Add",
                                          [](Level& level) { level.walls.push_back({.points = {{3, 1}, {4, 1}}}); });
        both.inDialog([&] { both.editor.key(Qt::CTRL | Qt::Key_U); },
                      [&] {
                          QTRY_VERIFY(both.listed().contains("To be written to the map (1)\ngoal"));
                          QVERIFY(both.listed().contains("no place for"));
                          QCOMPARE(both.map(), Vault().text());

                          both.press("update");
                      });
        QCOMPARE(both.map(), Vault{.goalX = 88}.text());
        QCOMPARE(both.editor.level().walls.size(), 2U);

        both.inDialog([&] { both.editor.choose("updateMap"); },
                      [&] {
                          QTRY_VERIFY(both.listed().startsWith("There is nothing to write"));
                          QVERIFY(!both.button("update")->isEnabled());
                      });
    }

    void takesInEachSaveAndKeepsOwnEdits()
    {
        SideBySide both;
        both.dragGoalTo(5.5);
        both.save({.playerY = 56});
        QTRY_COMPARE(textOf(both.editor.level().player->position), "1.5,3.5");
        both.save({.playerY = 56, .wallWidth = 160});
        QTRY_COMPARE(boundsOf(both.editor.level().walls.at(0)).width, 10.0);
        QCOMPARE(textOf(both.editor.level().goal->position), "5.5,4.5");
        QCOMPARE(both.editor.undoSteps(), 3);
        QCOMPARE(both.editor.messages(), "");
    }

    void saveWaitsForTheDragToEnd()
    {
        SideBySide both;
        QTRY_VERIFY(both.showsArt());
        both.editor.press({6.5, 4.5});
        both.editor.moveTo({5.5, 4.5});
        both.save({.playerY = 56, .image = "gone.png"});
        QTRY_VERIFY(!both.showsArt());
        QVERIFY(both.editor.parts().document.inGesture());
        both.editor.release({5.5, 4.5});
        QTRY_COMPARE(textOf(both.editor.level().player->position), "1.5,3.5");
        QCOMPARE(textOf(both.editor.level().goal->position), "5.5,4.5");
    }

    void conflictIsAsked_data()
    {
        QTest::addColumn<QByteArray>("side");
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<int>("inMap");
        QTest::addColumn<QString>("inLevel");
        QTest::newRow("level") << QByteArray("levelWins") << QByteArray("update") << 88 << "5.5,4.5";
        QTest::newRow("map") << QByteArray("mapWins") << QByteArray("update") << 56 << "3.5,4.5";
        QTest::newRow("not written") << QByteArray("levelWins") << QByteArray("takeIn") << 56 << "5.5,4.5";
    }

    void conflictIsAsked()
    {
        QFETCH(QByteArray, side);
        QFETCH(QByteArray, command);
        QFETCH(int, inMap);
        QFETCH(QString, inLevel);
        SideBySide both;
        both.dragGoalTo(5.5);
        both.save({.goalX = 56});
        QTRY_VERIFY(both.editor.messages().contains("that you have changed too"));
        QCOMPARE(textOf(both.editor.level().goal->position), "5.5,4.5");

        both.inDialog([&] { both.editor.answerMessage("Review…"); },
                      [&] {
                          QTRY_VERIFY(both.listed().contains("Changed in both"));
                          QVERIFY(!both.button(command)->isEnabled());
                          both.press(side);
                          QTRY_VERIFY(both.button(command)->isEnabled());
                          both.press(command);
                      });
        QCOMPARE(both.map(), Vault{.goalX = inMap}.text());
        QCOMPARE(textOf(both.editor.level().goal->position), inLevel);
    }

    void openDialogFollowsASave()
    {
        SideBySide both;
        both.dragGoalTo(5.5);
        both.inDialog([&] { both.editor.choose("updateMap"); },
                      [&] {
                          QTRY_VERIFY(both.listed().contains("To be written"));
                          both.save({.playerY = 56});
                          QTRY_VERIFY(both.listed().contains("To be taken in"));
                          both.press("update");
                      });
        QCOMPARE(both.map(), (Vault{.goalX = 88, .playerY = 56}.text()));
    }

    void changesFromBeforeOpeningAreOnlyOffered()
    {
        SideBySide both;
        const Level saved = both.editor.level();
        both.save({.playerY = 56});
        both.editor.parts().document.reset(saved);
        QTRY_VERIFY(both.editor.messages().contains("has changed since"));
        QCOMPARE(both.editor.undoSteps(), 0);
        both.editor.answerMessage("Take In");
        QTRY_COMPARE(textOf(both.editor.level().player->position), "1.5,3.5");
    }

    void artFollowsTheMenuAndTheMap()
    {
        SideBySide both;
        QTRY_VERIFY(both.showsArt());
        const auto canvas = [&] { return both.editor.parts().canvas.view.grab().toImage(); };
        const QImage usual = canvas();
        both.editor.choose(*both.editor.action("map-art").menu()->actions().back());
        QVERIFY(shareDiffering(usual, canvas()) > 0.3);

        both.save({.image = "gone.png"});
        QTRY_VERIFY(both.editor.messages().contains("gone.png"));
        QVERIFY(!both.showsArt());
        QCOMPARE(both.editor.undoSteps(), 0);
    }
};

QTEST_MAIN(SideBySideTest)
#include "side_by_side_test.moc"
