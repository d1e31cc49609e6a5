#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/panel_driver.h"
#include "tests/ui/support/test_environment.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTest>

#include <optional>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr const char* room =
    R"("walls": [{"closed": false, "points": [[0, 0], [40, 0], [40, 40], [20, 40], [0, 40], [0, 0]]}])";

QString wallsOf(Editor& editor)
{
    QStringList walls;
    for (const Wall& wall : editor.level().walls)
        walls << textOf(wall);
    return walls.join(" | ");
}

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void aRoomStaysShutWhenItsFirstCornerIsEdited()
    {
        Editor editor(room);
        editor.click({10, 0});
        QVERIFY(!editor.action("extend-end").isEnabled());
        editor.drag({0, 0}, {-10, -10});
        QCOMPARE(wallsOf(editor), "-10,-10 40,0 40,40 20,40 0,40 -10,-10");
        editor.key(Qt::Key_Left);
        QCOMPARE(wallsOf(editor), "-10.5,-10 40,0 40,40 20,40 0,40 -10.5,-10");
        editor.key(Qt::Key_Delete);
        QCOMPARE(wallsOf(editor), "40,0 40,40 20,40 0,40 40,0");
        editor.click({40, 10});
        editor.choose("close-shape");
        QCOMPARE(wallsOf(editor), "40,0 40,40 20,40 0,40");
    }

    void aRoomStaysShutWhenItsFirstCornerIsTyped()
    {
        Editor editor(room);
        editor.click({10, 0});
        editor.click({0, 0});
        settlePanels();
        typeOver(fieldBox(editor.window(), "at"), "-5");
        QCOMPARE(wallsOf(editor), "-5,0 40,0 40,40 20,40 0,40 -5,0");
    }

    void adviceMakesWayForTheFirstShape()
    {
        Editor editor;
        QVERIFY(!editor.notice().isEmpty());
        editor.key(Qt::Key_L);
        QCOMPARE(editor.notice(), "");
    }

    void theViewFollowsTheBounds()
    {
        Editor editor;
        settlePanels();
        typeOver(fieldBox(editor.window(), "width"), "400");
        QVERIFY(editor.view().visible().contains({350, 50}));
    }

    void doorwaysAreCut()
    {
        Editor editor(room);
        const auto cutDoorway = [&](Vec2 from, Vec2 to) {
            editor.doubleClick(from);
            editor.doubleClick(to);
            editor.click(from, Qt::ShiftModifier);
            editor.key(Qt::Key_X);
        };
        cutDoorway({15, 0}, {25, 0});
        QCOMPARE(wallsOf(editor), "25,0 40,0 40,40 20,40 0,40 0,0 15,0");
        cutDoorway({0, 15}, {0, 25});
        QCOMPARE(wallsOf(editor), "25,0 40,0 40,40 20,40 0,40 0,25 | 0,15 0,0 15,0");
    }

    void onlyNeighboursMakeASegment()
    {
        Editor editor(room);
        editor.drag({-10, -10}, {10, 45});
        editor.click({40, 0}, Qt::ShiftModifier);
        QVERIFY(!editor.action("delete-segment").isEnabled());
        editor.click({40, 0}, Qt::ShiftModifier);
        editor.choose("delete-segment");
        QCOMPARE(wallsOf(editor), "0,0 40,0 40,40 20,40 0,40");
    }

    void guardsKeepTheirWaypointsWhenARouteIsCut()
    {
        Editor editor(R"(
            "routes": [{"name": "beat", "mode": "pingpong", "points": [[-40, 0], [-20, 0], [0, 0], [20, 0], [40, 0]]}],
            "guards": [{"name": "Ann", "route": "beat", "start": 1}, {"name": "Bob", "route": "beat", "start": 3}])");
        editor.drag({-25, -10}, {5, 10});
        editor.key(Qt::Key_X);
        QCOMPARE(textOf(editor.level().routes.at(0)), "-40,0 -20,0");
        QCOMPARE(textOf(editor.level().routes.at(1)), "0,0 20,0 40,0");
        QCOMPARE(textOf(editor.world().guard(0).position), "-20,0");
        QCOMPARE(textOf(editor.world().guard(1).position), "20,0");
    }

    void theGridLinesThatAreDrawnAttractPoints()
    {
        Editor editor;
        editor.key(Qt::Key_L);
        editor.clickEach({{-19.2, 10.8}, {22.5, 9.2}});
        editor.key(Qt::Key_Return);
        QCOMPARE(wallsOf(editor), "-20,10 22.5,10");
    }

    void quarterTurnsKeepToTheGridAndComeRound()
    {
        Editor editor(R"("walls": [{"points": [[0, 0], [20.5, 0], [20.5, 20]]}])");
        editor.key(Qt::CTRL | Qt::Key_A);
        editor.key(Qt::Key_T);
        QCOMPARE(wallsOf(editor), "20,0 20,20.5 0,20.5");
        editor.key(Qt::Key_T, 3);
        QCOMPARE(wallsOf(editor), "0,0 20.5,0 20.5,20");
    }

    void extendingGivesTheSelectToolBack()
    {
        Editor editor(R"("walls": [{"closed": false, "points": [[0, 0], [20, 0]]}])");
        editor.click({10, 0});
        editor.key(Qt::Key_E);
        editor.click({20, 20});
        editor.key(Qt::Key_Return);
        editor.drag({20, 20}, {30, 20});
        QCOMPARE(wallsOf(editor), "0,0 20,0 30,20");
    }

    void aHeldArrowKeyIsOneStep()
    {
        Editor editor(R"("walls": [{"closed": false, "points": [[0, 0], [20, 0]]}])");
        editor.click({10, 0});
        editor.key(Qt::Key_Down, 2);
        for (int i = 0; i < 4; ++i) {
            QKeyEvent repeat(QEvent::KeyPress, Qt::Key_Down, {}, {}, true);
            QCoreApplication::sendEvent(editor.window().focusWidget(), &repeat);
        }
        QCOMPARE(wallsOf(editor), "0,3 20,3");
        QCOMPARE(editor.undoSteps(), 2);
        editor.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(wallsOf(editor), "0,0.5 20,0.5");
    }
};

QTEST_MAIN(RoomsTest)
#include "rooms_test.moc"
