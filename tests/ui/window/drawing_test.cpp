#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/panel_driver.h"
#include "tests/ui/support/test_environment.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QSet>
#include <QTest>

#include <algorithm>
#include <optional>

using namespace patrol;
using namespace patrol::test;

class DrawingTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void theFirstPointClosesALoopThatComesWithAGuard()
    {
        Editor editor;
        QCOMPARE(editor.notice(), "An empty level");
        editor.key(Qt::Key_P);
        editor.clickEach({{0, 0}, {20, 0}, {20, 20}, {0, 0}});
        QCOMPARE(editor.level().routes.size(), 1U);
        QCOMPARE(textOf(editor.level().routes[0]), "0,0 20,0 20,20");
        QCOMPARE(editor.level().routes[0].mode, RouteMode::Loop);
        QCOMPARE(editor.level().guards.at(0).name, "Patrol1");
        QCOMPARE(editor.level().guards[0].route, editor.level().routes[0].name);
        QCOMPARE(editor.notice(), "");
        editor.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.level() == Level());
    }

    void enterARightClickOrADoubleClickEndsAnOpenRoute()
    {
        Editor editor;
        editor.key(Qt::Key_P);
        editor.clickEach({{0, 0}, {20, 0}});
        editor.key(Qt::Key_Return);
        editor.clickEach({{0, 10}, {20, 10}});
        editor.click({40, 40}, {}, Qt::RightButton);
        editor.click({0, 20});
        editor.doubleClick({20, 20});
        QCOMPARE(editor.undoSteps(), 3);
        for (int i = 0; const Route& route : editor.level().routes) {
            QCOMPARE(textOf(route), QString("0,%1 20,%1").arg(10 * i++));
            QCOMPARE(route.mode, RouteMode::PingPong);
        }
    }

    void backspaceTakesBackAPointAndEscCancels()
    {
        Editor editor;
        editor.key(Qt::Key_P);
        editor.clickEach({{0, 0}, {20, 0}, {30, 30}});
        editor.key(Qt::Key_Backspace);
        editor.click({20, 20});
        editor.key(Qt::Key_Return);
        QCOMPARE(textOf(editor.level().routes.at(0)), "0,0 20,0 20,20");

        editor.clickEach({{-10, -10}, {-30, -10}});
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.undoSteps(), 1);
        QVERIFY(editor.action("route").isChecked());
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.action("select").isChecked());
    }

    void aHalfDrawnRouteIsKeptByWhateverComesNext_data()
    {
        QTest::addColumn<QKeySequence>("next");
        for (const char* keys : {"Y", "V", "P", "F5", "R", "Ctrl+S"})
            QTest::newRow(keys) << QKeySequence(keys);
    }

    void aHalfDrawnRouteIsKeptByWhateverComesNext()
    {
        QFETCH(QKeySequence, next);
        Editor editor;
        editor.key(Qt::Key_P);
        editor.clickEach({{0, 0}, {20, 0}, {20, 20}});
        if (next == QKeySequence("Ctrl+S"))
            m_environment->expectFileDialog("first");
        editor.key(next[0]);
        QCOMPARE(editor.level().routes.size(), 1U);
        QCOMPARE(textOf(editor.level().routes[0]), "0,0 20,0 20,20");
        QCOMPARE(editor.parts().playback.isPlaying(), next == QKeySequence("F5") || next == QKeySequence("R"));
        QCOMPARE(editor.window().isWindowModified(), next != QKeySequence("Ctrl+S"));
    }

    void aHalfDrawnRouteOutlastsAnotherEditButAStrayClickIsDropped()
    {
        Editor editor;
        editor.key(Qt::Key_P);
        editor.click({-30, -30});
        editor.key(Qt::Key_P);
        QCOMPARE(editor.undoSteps(), 0);
        editor.clickEach({{0, 0}, {20, 0}});
        editor.key(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        editor.click({20, 20});
        editor.key(Qt::Key_Return);
        QCOMPARE(textOf(editor.level().routes.at(1)), "0,0 20,0 20,20");
    }

    void aNewLevelStartsWithTheSelectTool()
    {
        Editor editor;
        editor.key(Qt::Key_P);
        editor.clickEach({{0, 0}, {20, 0}});
        m_environment->expectMessage(QMessageBox::Discard);
        editor.key(Qt::CTRL | Qt::Key_N);
        editor.click({0, 0});
        QVERIFY(editor.action("select").isChecked());
        QCOMPARE(editor.notice(), "An empty level");
    }

    void wallsAndZonesAreDrawn()
    {
        Editor editor;
        editor.key(Qt::Key_B);
        editor.click({0, 0}); // No size, so no wall.
        editor.drag({-20, -20}, {-40, -30});
        editor.key(Qt::Key_N);
        editor.clickEach({{0, 0}, {20, 0}, {20, 20}, {0, 0}});
        editor.key(Qt::Key_L);
        chooseOption(editor.window(), "newWallBlocks", "sight");
        editor.focus();
        editor.click({-40, 30});
        editor.click({-10, 33}, Qt::ShiftModifier);
        editor.key(Qt::Key_Return);
        editor.key(Qt::Key_Z);
        editor.clickEach({{30, -40}, {40, -40}, {40, -30}});
        editor.key(Qt::Key_Return);

        const std::vector<Wall>& walls = editor.level().walls;
        QCOMPARE(walls.size(), 3U);
        QCOMPARE(textOf(walls[0]), "-40,-30 -20,-30 -20,-20 -40,-20");
        QCOMPARE(textOf(walls[1]), "0,0 20,0 20,20");
        QCOMPARE(textOf(walls[2]), "-40,30 -10,30");
        QVERIFY(walls[0].closed && walls[1].closed && !walls[2].closed);
        QCOMPARE(walls[1].blocks, Blocks::Both);
        QCOMPARE(walls[2].blocks, Blocks::Sight);
        QCOMPARE(textOf(editor.level().zones.at(0)), "30,-40 40,-40 40,-30");
        QCOMPARE(editor.undoSteps(), 4);
    }

    void thePlayerTheGoalGuardsAndVehiclesArePlaced()
    {
        Editor editor(R"("routes": [{"name": "beat", "points": [[0, -30], [20, -30]]}])");
        editor.key(Qt::Key_Y);
        editor.clickEach({{-10, 10}, {-40, 40}});
        editor.key(Qt::Key_H);
        editor.drag({0, 0}, {10, 5});
        editor.key(Qt::Key_G);
        editor.drag({-20, -20}, {-20, 0});
        editor.click({20, -30});
        editor.key(Qt::Key_O);
        editor.click({30, 30});
        editor.key(Qt::Key_V);
        const Vec2 rim = editor.handle("Resize Goal");
        editor.drag(rim, {35, 30});

        const Level& level = editor.level();
        QCOMPARE(textOf(level.player.value().position), "-40,40");
        QCOMPARE(textOf(level.vehicles.at(0).velocity), "10,5");
        QCOMPARE(textOf(level.guards.at(0).position.value()), "-20,-20");
        QCOMPARE(level.guards[0].heading.value(), 90.0);
        QCOMPARE(level.guards.at(1).route, "beat");
        QCOMPARE(level.guards[1].start, 1);
        QCOMPARE(textOf(level.goal.value().position), "30,30");
        QCOMPARE(level.goal->radius, 5.0);
        QCOMPARE(editor.undoSteps(), 7);
    }

    void pointsSnapToTheGridAndToPointsUnlessCtrlIsHeld()
    {
        Editor editor(R"("walls": [{"points": [[12.25, 12.25], [40, 12.25]], "closed": false}])");
        editor.choose("grid-step-5");
        const auto placed = [&](Vec2 place, Qt::KeyboardModifiers modifiers = {}) {
            editor.click(place, modifiers);
            return editor.level().player.value().position;
        };
        editor.key(Qt::Key_Y);
        QCOMPARE(textOf(placed({-18, -22})), "-20,-20");
        QCOMPARE(textOf(placed({12, 12})), "12.25,12.25");
        QVERIFY(distance(placed({-18, -22}, Qt::ControlModifier), {-18, -22}) < 0.3);
        editor.choose("snap-points");
        QCOMPARE(textOf(placed({12, 12})), "10,10");
        editor.choose("snap-grid");
        QVERIFY(distance(placed({-18, -22}), {-18, -22}) < 0.3);
        QCOMPARE(textOf(placed({-18, -22}, Qt::ControlModifier)), "-20,-20");
    }

    void theViewZoomsAtThePointerPansAndFits()
    {
        Editor editor;
        const ui::Viewport fitted = editor.view();
        const auto drift = [&](Vec2 place, QPointF pixel) {
            return (editor.view().toScreen(place) - pixel).manhattanLength();
        };
        editor.turnWheel({20, 10}, 4, Qt::ControlModifier);
        QVERIFY(editor.view().scale > 1.5 * fitted.scale);
        QVERIFY(drift({20, 10}, fitted.toScreen(Vec2{20, 10})) < 0.01);

        const QPointF target = editor.view().toScreen(Vec2{10, 0});
        editor.drag({20, 10}, {10, 0}, {}, Qt::MiddleButton);
        QVERIFY(drift({20, 10}, target) <= 2);
        const QPointF next = editor.view().toScreen(Vec2{30, 20});
        editor.key(Qt::Key_B);
        editor.hold(Qt::Key_Space);
        editor.drag({20, 10}, {30, 20});
        editor.letGo(Qt::Key_Space);
        QVERIFY(drift({20, 10}, next) <= 2);
        QCOMPARE(editor.undoSteps(), 0);

        editor.key(Qt::Key_F);
        QVERIFY(editor.view() == fitted);
    }

    void theStatusBarExplainsEachTool()
    {
        Editor editor;
        QSet<QString> hints;
        for (const Qt::Key key : {Qt::Key_V, Qt::Key_P, Qt::Key_G, Qt::Key_B, Qt::Key_L, Qt::Key_Y, Qt::Key_O}) {
            editor.key(key);
            hints << editor.reading("hint");
        }
        QCOMPARE(hints.size(), 7);
        editor.key(Qt::Key_P);
        editor.click({0, 0});
        QVERIFY(editor.reading("hint").contains("Backspace"));
    }

    void randomiseAddsMoreGuardsEachTimeAndFollowsItsSeed()
    {
        const auto randomise = [this](Editor& editor, int seed) {
            m_environment->expect([seed](QDialog& dialog) {
                typeNumber(dialog, "count", 3);
                typeNumber(dialog, "corners", 5);
                typeNumber(dialog, "seed", seed);
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            editor.key(Qt::CTRL | Qt::Key_R);
        };
        Editor editor;
        randomise(editor, 7);
        const std::vector<Route> first = editor.level().routes;
        QCOMPARE(first.size(), 3U);
        QCOMPARE(first[0].points.size(), 5U);

        editor.key(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QCOMPARE(editor.level().guards.at(5).name, "Patrol6");
        QVERIFY(textOf(editor.level().routes.at(3)) != textOf(first[0]));

        editor.key(Qt::CTRL | Qt::Key_Z, 2);
        randomise(editor, 7);
        QCOMPARE(textOf(editor.level().routes.at(2)), textOf(first[2]));
        editor.key(Qt::CTRL | Qt::Key_Z);
        randomise(editor, 8);
        QVERIFY(textOf(editor.level().routes.at(2)) != textOf(first[2]));
    }

    void randomiseKeepsItsRangesFoldedUntilAsked()
    {
        Editor editor;
        m_environment->expect([](QDialog& dialog) {
            const auto boxesInView = [&] {
                return std::ranges::count_if(dialog.findChildren<QAbstractSpinBox*>(), &QWidget::isVisible);
            };
            QCOMPARE(boxesInView(), 3);
            QTest::mouseClick(&widgetInView(dialog, "unfold-ranges"), Qt::LeftButton);
            QCOMPARE(boxesInView(), 11);
            typeNumber(dialog, "Guard's speed: least", 7);
            typeNumber(dialog, "Guard's speed: greatest", 7);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.key(Qt::CTRL | Qt::Key_R);
        QCOMPARE(editor.level().guards.at(0).speed, 7);
    }

    void randomiseSaysWhenThereIsNoRoom()
    {
        Editor editor(R"("walls": [{"points": [[-60, -60], [60, -60], [60, 60], [-60, 60]]}])");
        editor.choose("randomise-again");
        QVERIFY2(editor.messages().contains("room for 0"), qPrintable(editor.messages()));
        QCOMPARE(editor.undoSteps(), 0);
    }
};

QTEST_MAIN(DrawingTest)
#include "drawing_test.moc"
