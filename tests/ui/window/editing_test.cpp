#include "core/model/lookup.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/panel_driver.h"
#include "tests/ui/support/test_environment.h"

#include <QApplication>
#include <QClipboard>
#include <QImage>
#include <QMenu>
#include <QStatusBar>
#include <QTest>

#include <optional>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr const char* twoRoutes = R"(
    "walls": [{"points": [[-40, -40], [-20, -40], [-20, -20], [-40, -20]]}],
    "routes": [{"name": "round", "points": [[0, 0], {"at": [20, 0], "wait": 2}, [20, 20], [0, 20]]},
               {"name": "beat", "mode": "pingpong", "points": [[0, -30], [20, -30], [40, -30]]}],
    "guards": [{"name": "Ann", "route": "round"}, {"name": "Bob", "route": "beat"}])";

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void draggingMovesPointsRoutesAndThePlayerInOneStepEach()
    {
        Editor editor(twoRoutes + std::string(R"(, "player": {"position": [-30, 30]})"));
        const Level before = editor.level();
        editor.drag({20, 20}, {30, 25});
        QCOMPARE(textOf(editor.level().routes[0]), "0,0 20,0 30,25 0,20");
        editor.drag({0, 0}, {-10, 0}); // Through the guard who stands there.
        QCOMPARE(textOf(editor.level().routes[0]), "-10,0 20,0 30,25 0,20");
        editor.drag({10, -30}, {10, -40});
        QCOMPARE(textOf(editor.level().routes[1]), "0,-40 20,-40 40,-40");
        editor.drag({-30, 30}, {-20, 40});
        QCOMPARE(textOf(editor.level().player->position), "-20,40");
        QCOMPARE(editor.undoSteps(), 4);

        const Level after = editor.level();
        editor.key(Qt::CTRL | Qt::Key_Z, 4);
        QVERIFY(editor.level() == before);
        editor.key(Qt::CTRL | Qt::SHIFT | Qt::Key_Z, 4);
        QVERIFY(editor.level() == after);
    }

    void aDragThatIsTakenBackLeavesNoStep_data()
    {
        QTest::addColumn<int>("keys");
        QTest::newRow("Esc") << int(Qt::Key_Escape);
        QTest::newRow("undo") << (Qt::CTRL | Qt::Key_Z).toCombined();
        QTest::newRow("another tool") << int(Qt::Key_P);
    }

    void aDragThatIsTakenBackLeavesNoStep()
    {
        QFETCH(int, keys);
        Editor editor(twoRoutes);
        const Level before = editor.level();
        editor.press({20, 20});
        editor.moveTo({30, 30});
        QCOMPARE(textOf(editor.level().routes[0].points[2].at), "30,30");
        editor.key(QKeyCombination::fromCombined(keys));
        editor.release({35, 35});
        QVERIFY(editor.level() == before);
        QCOMPARE(editor.undoSteps(), 0);
    }

    void deletingInTheMiddleOfADragIsOneStep()
    {
        Editor editor(twoRoutes);
        editor.press({20, 20});
        editor.moveTo({30, 30});
        editor.key(Qt::Key_Delete);
        editor.release({35, 35});
        QCOMPARE(textOf(editor.level().routes[0]), "0,0 20,0 0,20");
        editor.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(textOf(editor.level().routes[0]), "0,0 20,0 20,20 0,20");
        QCOMPARE(editor.undoSteps(), 0);
    }

    void aDeletedRouteTakesItsGuard()
    {
        Editor editor(twoRoutes);
        editor.click({10, 20});
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.level().routes.size(), 1U);
        QCOMPARE(editor.level().guards.size(), 1U);
        QCOMPARE(editor.level().guards[0].name, "Bob");
    }

    void aPointKeepsItsDataThroughInsertAndReverse()
    {
        Editor editor(twoRoutes);
        editor.doubleClick({10, 0});
        QCOMPARE(textOf(editor.level().routes[0]), "0,0 10,0 20,0 20,20 0,20");
        QCOMPARE(editor.level().routes[0].points[2].wait.least, 2.0);
        editor.choose("reverse");
        QCOMPARE(textOf(editor.level().routes[0]), "0,0 0,20 20,20 20,0 10,0");
        QCOMPARE(editor.level().routes[0].points[3].wait.least, 2.0);
        QCOMPARE(editor.undoSteps(), 2);
    }

    void aBandAndShiftSelectPointsOfSeveralShapes()
    {
        Editor editor(twoRoutes);
        editor.drag({15, -35}, {25, 5});
        QCOMPARE(editor.selection().points.size(), 2U);
        editor.click({20, 20}, Qt::ShiftModifier);
        editor.click({20, 0}, Qt::ControlModifier);
        editor.drag({20, 20}, {25, 20});
        QCOMPARE(textOf(editor.level().routes[0]), "0,0 20,0 25,20 0,20");
        QCOMPARE(textOf(editor.level().routes[1]), "0,-30 25,-30 40,-30");

        const double step = editor.parts().canvas.scene.overlays().gridStep;
        editor.key(Qt::Key_Down);
        editor.key(Qt::SHIFT | Qt::Key_Left);
        QCOMPARE(textOf(editor.level().routes[0].points[2].at), textOf(Vec2{25 - 10 * step, 20 + step}));
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.selection().empty());
    }

    void altClickReachesBeneath()
    {
        Editor editor(twoRoutes);
        editor.click({0, 0});
        QVERIFY(editor.selection() == Selection::of(editor.level().guards[0].id));
        editor.click({0, 0}, Qt::AltModifier);
        QVERIFY(editor.selection().entities == std::set{editor.level().routes[0].id});
    }

    void hiddenAndLockedThingsAreOutOfReach()
    {
        Editor editor(R"("walls": [{"points": [[0, 0], [20, 0], [20, 20]], "locked": true},
                                   {"points": [[0, 0], [20, 0], [20, 20]], "hidden": true}])");
        editor.drag({15, 5}, {30, 30});
        editor.key(Qt::CTRL | Qt::Key_A);
        QVERIFY(editor.selection().empty());
        QCOMPARE(editor.undoSteps(), 0);
    }

    void theContextMenuActsOnWhatIsUnderThePointer()
    {
        Editor editor(twoRoutes);
        editor.click({20, -30}, {}, Qt::RightButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (const char* name : {"delete-points", "split", "extend-start", "extend-end", "reverse", "close-shape"})
            QVERIFY2(menu->actions().contains(&editor.action(name)), name);
        QVERIFY(!menu->actions().contains(&editor.action("open-shape")));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&editor.action("split")).center());
        QCOMPARE(textOf(editor.level().routes[1]), "0,-30 20,-30");
        QCOMPARE(textOf(editor.level().routes.back()), "20,-30 40,-30");
    }

    void shapesAreSplitJoinedExtendedClosedAndOpened()
    {
        Editor editor(twoRoutes);
        editor.click({20, -30});
        editor.choose("split");
        editor.click({30, -30}, Qt::ShiftModifier);
        editor.key(Qt::Key_J);
        QCOMPARE(editor.level().routes.size(), 2U);
        QCOMPARE(textOf(editor.level().routes[1]), "0,-30 20,-30 40,-30");

        editor.key(Qt::Key_E);
        editor.click({40, -10});
        editor.key(Qt::Key_Return);
        editor.key(Qt::SHIFT | Qt::Key_E);
        editor.clickEach({{-10, -30}, {-10, -10}});
        editor.key(Qt::Key_Return);
        QCOMPARE(textOf(editor.level().routes[1]), "-10,-10 -10,-30 0,-30 20,-30 40,-30 40,-10");
        QCOMPARE(editor.level().guards[1].start, 2);

        editor.choose("close-shape");
        QCOMPARE(editor.level().routes[1].mode, RouteMode::Loop);
        editor.key(Qt::Key_V);
        editor.click({40, -30});
        editor.choose("set-start");
        editor.choose("open-shape");
        QCOMPARE(textOf(editor.level().routes[1]), "40,-30 40,-10 -10,-10 -10,-30 0,-30 20,-30");
        QCOMPARE(editor.level().routes[1].mode, RouteMode::PingPong);
        QCOMPARE(editor.undoSteps(), 7);
    }

    void aSelectionIsRotatedScaledAndFlipped()
    {
        Editor editor(R"("walls": [{"points": [[0, 0], [20, 0], [20, 20]]}])");
        editor.click({15, 5});
        editor.key(Qt::Key_T);
        QCOMPARE(textOf(editor.level().walls[0]), "20,0 20,20 0,20");
        editor.choose("flip-across");
        QCOMPARE(textOf(editor.level().walls[0]), "0,0 0,20 20,20");
        editor.drag(editor.handle("Scale"), editor.handle("Scale") - Vec2{20, 10});
        QCOMPARE(textOf(editor.level().walls[0]), "-20,-10 -20,20 20,20");
        editor.drag(editor.handle("Rotate"), {0, 40});
        QCOMPARE(textOf(editor.level().walls[0]), "20,20 20,-10 -20,-10");

        m_environment->expect([](QDialog& dialog) {
            typeNumber(dialog, "Move right", 5);
            typeNumber(dialog, "Width", 50);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.key(Qt::CTRL | Qt::Key_T);
        QCOMPARE(textOf(editor.level().walls[0]), "15,20 15,-10 -5,-10");
        QCOMPARE(editor.undoSteps(), 5);
    }

    void handlesSetALookAndTheSight()
    {
        Editor editor(twoRoutes);
        editor.click({20, 0});
        editor.drag(editor.handle("Set Look"), {20, -15});
        QCOMPARE(editor.level().routes[0].points[1].looks.at(0), -90.0);

        editor.key(Qt::Key_Escape);
        editor.click({0, 0});
        editor.drag(editor.handle("Set Sight Range"), {15, 0});
        editor.drag(editor.handle("Set Sight Angle"), {15, 15});
        const Sight& sight = findBehaviour(editor.level(), "classic")->sight;
        QCOMPARE(sight.range, 15.0);
        QCOMPARE(sight.angle, 90.0);
        editor.key(Qt::CTRL | Qt::Key_Z, 2);
        QVERIFY(editor.level().behaviours.empty());
    }

    void cutPasteAndDuplicateKeepNamesApart()
    {
        Editor editor(twoRoutes);
        editor.click({10, 20});
        editor.key(Qt::CTRL | Qt::Key_D);
        QCOMPARE(editor.level().routes.size(), 3U);
        QCOMPARE(editor.level().guards.back().route, editor.level().routes.back().name);
        editor.key(Qt::CTRL | Qt::Key_X);
        QCOMPARE(editor.level().guards.size(), 2U);
        editor.moveTo({-30, 30});
        editor.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(textOf(editor.level().routes.back()), "-40,20 -20,20 -20,40 -40,40");
        QCOMPARE(faultIn(editor.level()), "");
        QCOMPARE(editor.undoSteps(), 3);

        QApplication::clipboard()->setText("a shopping list");
        editor.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(editor.undoSteps(), 3);
        QVERIFY(editor.window().statusBar()->currentMessage().contains("clipboard"));
    }

    void aGuardIsPastedIntoAnotherWindowWithItsRouteAndBehaviour()
    {
        Editor first(R"("routes": [{"name": "round", "points": [[0, 0], {"at": [20, 0], "wait": 2}]}],
            "behaviours": [{"name": "owl", "sight": {"range": 30}}],
            "guards": [{"name": "Ann", "route": "round", "behaviour": "owl", "properties": {"hat": true}}])");
        first.click({0, 0});
        first.key(Qt::CTRL | Qt::Key_C);
        Editor second(twoRoutes);
        second.key(Qt::CTRL | Qt::Key_V);

        QCOMPARE(faultIn(second.level()), "");
        QCOMPARE(second.level().guards.size(), 3U);
        const Guard& pasted = second.level().guards.back();
        QVERIFY(pasted.extras == first.level().guards[0].extras);
        QCOMPARE(findBehaviour(second.level(), pasted.behaviour)->sight.range, 30.0);
        QCOMPARE(findByName(second.level().routes, pasted.route)->points.size(), 2U);
        QCOMPARE(first.undoSteps(), 0);
    }

    void aFloorPlanIsFittedToTheBounds()
    {
        QImage plan(200, 100, QImage::Format_RGB32);
        plan.fill(Qt::red);
        QVERIFY(plan.save(m_environment->path("plan.png")));
        m_environment->write("broken.png", "no picture");
        Editor editor;

        m_environment->expectFileDialog("broken.png");
        m_environment->expectMessage();
        editor.choose("floor-plan");
        QVERIFY(m_environment->lastMessage().contains("broken.png"));
        QCOMPARE(editor.undoSteps(), 0);

        m_environment->expectFileDialog("plan.png");
        editor.choose("floor-plan");
        QCOMPARE(editor.level().backdrop.value().scale, 0.5);
        const auto redness = [&] {
            const QImage shown = editor.parts().canvas.view.grab().toImage();
            const QColor colour = shown.pixelColor(editor.view().toScreen(Vec2{-42.5, -42.5}).toPoint());
            return colour.red() - colour.blue();
        };
        QTRY_VERIFY(redness() > 60);
        editor.choose("remove-floor-plan");
        QTRY_VERIFY(redness() < 30);
    }

    void boundsAreFittedToTheContents()
    {
        Editor editor(twoRoutes);
        editor.choose("fit-bounds");
        QVERIFY(editor.level().bounds == (Rect{-40, -40, 80, 60}));
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
