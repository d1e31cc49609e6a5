#include "core/geometry/angle.h"
#include "core/model/lookup.h"
#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/panel_driver.h"
#include "tests/ui/support/test_environment.h"
#include "ui/canvas/routes/route_labels.h"

#include <QLabel>
#include <QTest>
#include <QToolBar>

#include <optional>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr const char* yard = R"("bounds": {"x": -20, "y": -15, "width": 40, "height": 30},
    "walls": [{"points": [[-18, 12], [18, 12]], "closed": false}])";

constexpr const char* twoWatchmen = R"("bounds": {"x": -20, "y": -15, "width": 40, "height": 30},
    "guards": [{"name": "Ann", "position": [0, 0], "behaviour": "watchman"},
               {"name": "Bob", "position": [-15, 10], "behaviour": "watchman"}])";

QString guardsOf(Editor& editor)
{
    QStringList guards;
    for (const Guard& guard : editor.level().guards)
        guards << QString::fromStdString(guard.name + ":" + guard.behaviour);
    return guards.join(u' ');
}

QString rangesOf(Editor& editor)
{
    return QString("%1 %2").arg(editor.world().guard(0).cone.range).arg(editor.world().guard(1).cone.range);
}

void drawRoute(Editor& editor, double y)
{
    editor.key(Qt::Key_P);
    editor.clickEach({{-10, y}, {10, y}});
    editor.key(Qt::Key_Return);
}

} // namespace

/// Adding guards, cameras and doorways, and the handles of a guard's senses.
class GuardToolsTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void amongWallsEveryNewGuardIsAWatchman()
    {
        Editor editor(yard);
        drawRoute(editor, 0);
        editor.key(Qt::Key_V);
        editor.click({5, 0});
        editor.choose("add-guard");
        editor.key(Qt::Key_G);
        editor.click({0, -8});
        editor.key(Qt::Key_C);
        editor.clickEach({{-10, 0}, {15, -10}});
        editor.choose("randomise-again");
        QCOMPARE(guardsOf(editor), "Patrol1:watchman Patrol2:watchman Patrol3:watchman Camera1:securityCamera "
                                   "Camera2:securityCamera Patrol4:watchman");
        QVERIFY(editor.level().guards[3].route.empty());
        QVERIFY(std::abs(editor.level().guards[5].speed - 2.5) <= 0.25);
    }

    void anOpenFieldKeepsClassicUntilItHasAWall()
    {
        Editor editor;
        drawRoute(editor, 0);
        editor.key(Qt::Key_C);
        editor.click({20, 20});
        editor.key(Qt::Key_B);
        editor.drag({-30, -30}, {-20, -20});
        drawRoute(editor, 10);
        QCOMPARE(guardsOf(editor), "Patrol1:classic Camera1:camera Patrol2:watchman");
    }

    void aChosenBehaviourStays()
    {
        Editor editor(yard);
        editor.key(Qt::Key_G);
        chooseOption(editor.window(), "newGuardBehaviour", "sentry");
        editor.focus();
        editor.clickEach({{0, 0}, {10, 0}});
        QCOMPARE(guardsOf(editor), "Patrol1:sentry Patrol2:sentry");
    }

    void aNewWatchmanRunsDownThePlayer_data()
    {
        QTest::addColumn<QString>("player");
        QTest::newRow("placed afterwards") << QString();
        QTest::newRow("with the file's default speed") << QString(R"(, "player": {"position": [0, 0]})");
    }

    void aNewWatchmanRunsDownThePlayer()
    {
        QFETCH(const QString, player);
        Editor editor(yard + player.toStdString());
        editor.key(Qt::Key_G);
        editor.click({-18, 0});
        editor.key(Qt::Key_Y);
        editor.click({-15, 0});

        // The player bolts when the chase begins, and must be caught in flight, short of the far side.
        World world = editor.world();
        const auto isChased = [&] { return world.guard(0).behaviour->states[world.guard(0).state].name == "chasing"; };
        while (world.outcome() == Outcome::Running && world.tick() < 600)
            world.step(isChased() ? Vec2{1, 0} : Vec2{});
        QCOMPARE(world.outcome(), Outcome::Caught);
        QVERIFY(world.player()->position.x > -13 && world.player()->position.x < 10);
    }

    void aCameraIsOfferedNoSpeed()
    {
        Editor editor(yard);
        editor.key(Qt::Key_G);
        editor.click({0, 0});
        settlePanels();
        QCOMPARE(widgetsInView(editor.parts().inspector, "speed").size(), 1);
        editor.key(Qt::Key_C);
        editor.click({10, 0});
        settlePanels();
        QVERIFY(widgetsInView(editor.parts().inspector, "speed").isEmpty());
        const auto* section = editor.parts().inspector.findChild<QWidget*>("guard-section");
        QCOMPARE(section->findChild<QLabel*>()->text(), "Camera");
    }

    void aConeHandleChangesAllUnlessShiftIsHeld()
    {
        Editor editor(twoWatchmen);
        editor.click({0, 0});
        editor.drag(editor.handle("Set Sight Range"), {10, 0});
        QCOMPARE(rangesOf(editor), "10 10");
        editor.drag(editor.handle("Set Sight Range"), {5, 0}, Qt::ShiftModifier);
        QCOMPARE(rangesOf(editor), "5 10");
        QCOMPARE(editor.level().guards[0].sight.keepRange, 7.0);

        // Its own range is now what the handle stands on, and what it edits.
        QVERIFY(distance(editor.handle("Set Sight Range"), {5, 0}) < 0.01);
        editor.drag(editor.handle("Set Sight Range"), {12, 0});
        QCOMPARE(rangesOf(editor), "12 10");
    }

    void theToolbarKeepsConeHandlesToOneGuard()
    {
        Editor editor(twoWatchmen);
        editor.click({0, 0});
        chooseOption(editor.window(), "coneHandleScope", "only this guard");
        editor.focus();
        editor.drag(editor.handle("Set Sight Angle"), directionOf(15) * 7);
        QCOMPARE(editor.world().guard(0).cone.angle, 30.0);
        QCOMPARE(editor.world().guard(1).cone.angle, 80.0);
        QVERIFY(editor.level().behaviours.empty());
    }

    void aConeHandleEditsTheStateThatSetsIt()
    {
        Editor editor(twoWatchmen);
        editor.parts().document.edit("", [](Level& level) {
            level.behaviours.push_back(*findBehaviour(level, "watchman"));
            level.behaviours[0].states[0].sight.range = 4;
        });
        QCOMPARE(rangesOf(editor), "4 4");
        editor.click({0, 0});
        editor.drag(editor.handle("Set Sight Range"), {6, 0});
        QCOMPARE(rangesOf(editor), "6 6");
        QCOMPARE(editor.level().behaviours[0].sight.range, 7.0);
    }

    void aSweepHandleMovesOneEndOfOneCamera()
    {
        Editor editor(yard);
        editor.key(Qt::Key_C);
        editor.drag({0, 0}, {0, 5});
        editor.key(Qt::Key_V);
        editor.world();
        editor.drag(editor.handle("Set Sweep End"), {-5, -5});
        QCOMPARE(editor.level().guards[0].arc, 180.0);
        QCOMPARE(editor.level().guards[0].heading, 135.0);
        QVERIFY(editor.level().behaviours.empty());

        // A quarter of its period on, it looks where the handle was dropped.
        World world = editor.world();
        while (world.tick() < 120)
            world.step();
        QVERIFY(std::abs(angleOf(world.guard(0).cone.facing) + 135) < 0.01);
    }

    void oneDragCutsADoorway()
    {
        Editor editor(yard);
        editor.key(Qt::Key_K);
        editor.drag({0, 0}, {0, 5});
        editor.press({4, 10});
        editor.moveTo({4, 14});
        editor.key(Qt::Key_Escape);
        editor.release({4, 14});
        QCOMPARE(editor.undoSteps(), 0);

        editor.drag({4, 10}, {4, 14});
        QCOMPARE(textOf(editor.level().walls.at(0)), "-18,12 3,12");
        QCOMPARE(textOf(editor.level().walls.at(1)), "5,12 18,12");
        QCOMPARE(editor.undoSteps(), 1);
    }

    void deletingARouteRecoloursTheRest()
    {
        Editor editor(R"("bounds": {"x": -20, "y": -15, "width": 40, "height": 30},
            "routes": [{"name": "a", "points": [[-18, -12], [-14, -12]]}, {"name": "b", "points": [[10, 12], [18, 12]]}])");
        const auto arrowColour = [&] {
            const QImage canvas = editor.parts().canvas.view.viewport()->grab().toImage();
            return canvas.pixelColor(editor.view().toScreen(Vec2{14, 12}).toPoint());
        };
        settlePanels();
        QCOMPARE(arrowColour(), ui::coloursOf(editor.window().palette()).ofRoute(1));
        editor.click({-16, -12});
        editor.key(Qt::Key_Delete);
        QCOMPARE(arrowColour(), ui::coloursOf(editor.window().palette()).ofRoute(0));
    }

    void theBehaviourEditorLeavesTheMapMostOfItsSize()
    {
        Editor editor(twoWatchmen);
        settlePanels();
        const double scale = editor.view().scale;
        editor.key(Qt::CTRL | Qt::Key_B);
        settlePanels();
        const auto* bar = editor.parts().behaviours.findChild<QToolBar*>();
        QVERIFY(bar->widgetForAction(bar->actions().constLast())->isVisible());
        QVERIFY2(editor.view().scale >= 0.8 * scale, qPrintable(QString::number(editor.view().scale / scale)));
    }

    void manyWaitsAreWordedOnlyForTheSelectedGuard()
    {
        Editor editor;
        editor.choose("bank");
        const auto waitsWorded = [&] {
            QImage image(1, 1, QImage::Format_RGB32);
            QPainter painter(&image);
            const ui::Frame frame{painter, editor.view(), ui::coloursOf(ui::Theme::Light), {}};
            ui::LabelLayout labels(frame);
            ui::addRouteLabels(frame, editor.level(), editor.selection(), labels);
            return std::ranges::count_if(labels.place(),
                                         [](const auto& each) { return each.label.text.startsWith("wait"); });
        };
        QCOMPARE(waitsWorded(), 0);
        editor.click(editor.world().guard(0).position);
        QCOMPARE(waitsWorded(), 2);
        editor.key(Qt::Key_Escape);
        editor.turnWheel(editor.world().guard(0).position, 6, Qt::ControlModifier);
        QVERIFY(waitsWorded() > 0);
    }
};

QTEST_MAIN(GuardToolsTest)
#include "guard_tools_test.moc"
