#include "tests/ui/support/editor_driver.h"
#include "tests/ui/support/panel_driver.h"
#include "tests/ui/support/test_environment.h"

#include "core/model/lookup.h"
#include "ui/canvas/routes/route_labels.h"
#include "ui/style/numbers.h"
#include "ui/timeline/sweep_wave.h"
#include "ui/timeline/timeline_view.h"
#include "ui/widgets/row_list.h"

#include <QLineEdit>
#include <QPainter>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

/// Ann walks a square of 80 units at 5 a second, and waits 4 s at its third corner, from 8 s: a lap of 20 s.
/// Bob walks 18 units there and back at 3 a second: a lap of 12 s.
constexpr const char* twoRounds = R"(
    "behaviours": [{"name": "exact", "reach": 1e-6, "states": [{"name": "patrol", "do": "patrol"}]}],
    "routes": [{"name": "square", "points": [[-20, 0], [0, 0], {"at": [0, 20], "wait": 4}, [-20, 20]]},
               {"name": "line", "mode": "pingpong", "points": [[20, 0], [38, 0]]}],
    "guards": [{"name": "Ann", "route": "square", "behaviour": "exact", "speed": 5},
               {"name": "Bob", "route": "line", "behaviour": "exact", "speed": 3}])";

/// The first guard's lane, worked by the mouse. Places are in seconds.
class FirstLane {
public:
    enum Band : std::uint8_t { Laps = 3, Legs = 14 };

    explicit FirstLane(Editor& editor) : m_editor(editor), m_view(editor.parts().timeline.view())
    {
        QTRY_COMPARE(editor.parts().playback.forecast().knownUntil(), 3600);
    }

    void mouse(QTest::MouseAction action, double seconds, Band band = Legs)
    {
        m_editor.mouse(action, *m_view.viewport(),
                       QPointF(m_view.xOf(qRound(seconds * 60)), m_view.laneRect(0).top() + band),
                       action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton);
    }

    void drag(double from, double to, Band band = Legs)
    {
        mouse(QTest::MousePress, from, band);
        mouse(QTest::MouseMove, (from + to) / 2, band);
        mouse(QTest::MouseMove, to, band);
        mouse(QTest::MouseRelease, to, band);
    }

private:
    Editor& m_editor;
    const ui::TimelineView& m_view;
};

/// A pixel of the timeline is under a tenth of a second, and so is a step of a drag.
bool isAbout(double seconds, double wanted)
{
    return std::abs(seconds - wanted) < 0.21;
}

ui::RowList& tableOf(Editor& editor, const char* name)
{
    settlePanels();
    return dynamic_cast<ui::RowList&>(widgetInView(editor.parts().inspector, name));
}

QString columnOf(const ui::RowList& table, int column)
{
    QStringList cells;
    for (int row = 0; row < table.model()->rowCount(); ++row)
        cells << table.model()->index(row, column).data().toString();
    return cells.join(u'|');
}

void typeInCell(ui::RowList& table, int row, int column, const QString& text)
{
    const QModelIndex cell = table.model()->index(row, column);
    clickCell(table, cell);
    QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
    auto* box = qobject_cast<QLineEdit*>(table.indexWidget(cell));
    QVERIFY(box);
    typeOver(*box, text);
    settlePanels();
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT

    std::optional<TestEnvironment> m_environment;

private Q_SLOTS:
    void init() { m_environment.emplace(); }
    void cleanup() { m_environment.reset(); }

    void draggingALaneShiftsTheGuardAndTheRunFollows()
    {
        Editor editor(twoRounds);
        FirstLane lane(editor);
        lane.mouse(QTest::MousePress, 14);
        lane.mouse(QTest::MouseMove, 16);
        lane.mouse(QTest::MouseMove, 17);
        const auto secondArrival = [&] {
            return static_cast<double>(editor.parts().playback.forecast().log().itinerary(0)->arrivals().at(1).tick) /
                   60;
        };
        QTRY_VERIFY(isAbout(secondArrival(), 7)); // Before the button is let go.
        lane.mouse(QTest::MouseRelease, 17);
        QVERIFY(isAbout(editor.level().guards[0].delay, 3));
        QCOMPARE(editor.undoSteps(), 1);
        QCOMPARE(editor.world().tick(), 0);
    }

    void draggingALaneBeforeTheStartMovesTheGuardAlong()
    {
        Editor editor(twoRounds);
        FirstLane(editor).drag(14, 11);
        QCOMPARE(editor.level().guards[0].start, 1);
        QVERIFY(isAbout(editor.level().guards[0].delay, 1));
    }

    void aClickInALaneStillGoesThereAndEscTakesADragBack()
    {
        Editor editor(twoRounds);
        const Level before = editor.level();
        FirstLane lane(editor);
        lane.mouse(QTest::MouseClick, 14);
        QVERIFY(isAbout(static_cast<double>(editor.world().tick()) / 60, 14));

        lane.mouse(QTest::MousePress, 14);
        lane.mouse(QTest::MouseMove, 18);
        QVERIFY(editor.level() != before);
        editor.key(Qt::Key_Escape);
        lane.mouse(QTest::MouseMove, 19);
        lane.mouse(QTest::MouseRelease, 19);
        QVERIFY(editor.level() == before);
        QCOMPARE(editor.undoSteps(), 0);
    }

    void draggingAWaitsEdgeLengthensIt_data()
    {
        QTest::addColumn<double>("from");
        QTest::addColumn<double>("to");
        QTest::addColumn<int>("waypoint");
        QTest::addColumn<double>("wait");
        QTest::newRow("longer") << 12.0 << 15.0 << 2 << 7.0;
        QTest::newRow("to nothing") << 12.0 << 2.0 << 2 << 0.0;
        QTest::newRow("in the second lap, after two waits") << 32.0 << 36.0 << 2 << 6.0;
        QTest::newRow("where there was none") << 4.0 << 6.0 << 1 << 2.0;
    }

    void draggingAWaitsEdgeLengthensIt()
    {
        QFETCH(double, from);
        QFETCH(double, to);
        QFETCH(int, waypoint);
        QFETCH(double, wait);
        Editor editor(twoRounds);
        FirstLane(editor).drag(from, to);
        QVERIFY(isAbout(editor.level().routes[0].points[static_cast<std::size_t>(waypoint)].wait.most, wait));
        QCOMPARE(editor.level().guards[0].delay, 0);
        QCOMPARE(editor.undoSteps(), 1);
    }

    void draggingALapsMarkSetsTheLap()
    {
        Editor editor(twoRounds);
        FirstLane(editor).drag(20, 25, FirstLane::Laps);
        QVERIFY(isAbout(editor.level().routes[0].lap.value(), 25));
        QCOMPARE(editor.undoSteps(), 1);
    }

    void aLockedGuardsLaneOnlyScrubs()
    {
        Editor editor(R"("guards": [{"name": "Ann", "position": [0, 0], "locked": true}])");
        FirstLane(editor).drag(10, 20);
        QCOMPARE(editor.undoSteps(), 0);
        QVERIFY(isAbout(static_cast<double>(editor.world().tick()) / 60, 20));
    }

    void theWaypointTableGivesArrivalsAndIsEditedInPlace()
    {
        Editor editor(twoRounds);
        editor.click({-10, 0});
        ui::RowList& table = tableOf(editor, "waypoints");
        QTRY_COMPARE(columnOf(table, 5), "0.0 s|4.0 s|8.0 s|16.0 s");

        typeInCell(table, 1, 3, "1,5");
        QTRY_COMPARE(columnOf(table, 5), "0.0 s|4.0 s|9.5 s|17.5 s");
        typeInCell(table, 2, 3, "2-3");
        typeInCell(table, 2, 4, "90, -45");
        typeInCell(table, 3, 1, "-25");
        const Route& route = editor.level().routes[0];
        QVERIFY(route.points[2].wait == (Wait{2, 3}));
        QCOMPARE(route.points[2].looks, (std::vector{90.0, -45.0}));
        QCOMPARE(textOf(route.points[3].at), "-25,20");
        QCOMPARE(editor.undoSteps(), 4);

        for (const char* bad : {"soon", "-1", "3-2", "1 2 3"}) {
            typeInCell(table, 2, 3, bad);
            QVERIFY2(!problemIn(editor.parts().inspector).isEmpty(), bad);
        }
        QCOMPARE(editor.undoSteps(), 4);
    }

    void severalRoutesShowTheirLapsAndAreMatched()
    {
        Editor editor(twoRounds);
        editor.click({-10, 0});
        editor.click({29, 0}, Qt::ShiftModifier);
        QTRY_COMPARE(columnOf(tableOf(editor, "laps"), 1), "20.0 s|12.0 s");
        editor.choose("match-laps");
        QTRY_COMPARE(editor.undoSteps(), 1);
        QVERIFY(isAbout(editor.level().routes[0].lap.value(), 20));
        QCOMPARE(editor.level().routes[1].lap, editor.level().routes[0].lap);
        const QString lap = QString::number(*editor.level().routes[0].lap, 'f', 1) + " s, fixed at " +
                            ui::shortNumber(*editor.level().routes[0].lap) + " s";
        QTRY_COMPARE(columnOf(tableOf(editor, "laps"), 1), lap + "|" + lap);
    }

    void aRouteWithNoLapIsNotMatched()
    {
        Editor editor(twoRounds);
        editor.parts().document.edit("", [](Level& level) { level.routes[1].mode = RouteMode::Once; });
        editor.key(Qt::CTRL | Qt::Key_A);
        editor.choose("match-laps");
        QVERIFY(editor.messages().contains("line has no regular lap"));
        QCOMPARE(editor.undoSteps(), 1);
    }

    void guardsAreSpacedEvenly()
    {
        Editor editor(twoRounds);
        editor.click({-10, 0});
        QVERIFY(!editor.action("space-evenly").isEnabled());
        settlePanels();
        clickButton(editor.parts().inspector, "add-route-guard");
        editor.choose("space-evenly");
        QTRY_COMPARE(editor.undoSteps(), 2);
        // Half a lap is 10 s. Ann gets to waypoint 3 at 16 s, so the other does at 6 s, and to waypoint 0 at 10 s.
        const Guard& second = editor.level().guards[2];
        QCOMPARE(second.start, 3);
        QVERIFY(isAbout(second.delay, 6));
    }

    void aLinkToAnotherRouteIsAMeeting()
    {
        Editor editor(twoRounds);
        editor.click({0, 0});
        editor.drag(editor.handle("Link Waypoints"), {10, 10});
        QCOMPARE(editor.undoSteps(), 0);
        editor.drag(editor.handle("Link Waypoints"), {38, 0});
        QCOMPARE(editor.level().routes[0].points[1].meet, "Meeting1");
        QCOMPARE(editor.level().routes[1].points[1].meet, "Meeting1");

        editor.drag(editor.handle("Change Meeting"), {10, 30});
        QCOMPARE(editor.level().routes[0].points[1].meet + editor.level().routes[1].points[1].meet, "");
        QCOMPARE(editor.undoSteps(), 2);

        editor.click({38, 0}, Qt::ShiftModifier);
        editor.choose("meet");
        QCOMPARE(editor.level().routes[1].points[1].meet, "Meeting1");
    }

    void aLinkWithinARouteIsABranch()
    {
        Editor editor(twoRounds);
        const Level before = editor.level();
        editor.click({0, 0});
        editor.drag(editor.handle("Link Waypoints"), {-20, 20});
        QVERIFY(editor.level().routes[0].points[1].next == (std::vector<Branch>{{.to = 2}, {.to = 3}}));
        editor.drag(editor.handle("Change Branch"), {10, 30});
        QVERIFY(editor.level().routes[0].points[1].next == std::vector<Branch>{{.to = 3}});
        editor.choose("clear-branches");
        QVERIFY(editor.level() == before);
    }

    void linksAreDrawnAndRubbedOut()
    {
        Editor editor(twoRounds);
        // Far from both routes, so that only a repaint of the whole link shows it.
        const auto between = [&] {
            const QPoint middle = editor.view().toScreen(Vec2{19, 10}).toPoint();
            return editor.parts().canvas.view.grab(QRect(middle, middle).adjusted(-8, -8, 8, 8)).toImage();
        };
        const QImage bare = between();
        editor.parts().document.edit("", [](Level& level) { level.routes[0].points[2].meet = "gate"; });
        QCOMPARE(between(), bare);
        editor.parts().document.edit("", [](Level& level) { level.routes[1].points[1].meet = "gate"; });
        QVERIFY(between() != bare);
        editor.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(between(), bare);
    }

    void looksAreAddedAndRemovedByTheirKnobs()
    {
        Editor editor(twoRounds);
        const auto waypoint = [&] { return editor.level().routes[0].points[1]; };
        editor.click({0, 0});
        editor.drag(editor.handle("Set Look"), {15, 0});
        QCOMPARE(waypoint().wait.most, 1);
        editor.drag(editor.handle("Add Look"), {0, -15});
        QCOMPARE(waypoint().looks, (std::vector{0.0, -90.0}));
        QCOMPARE(waypoint().wait.most, 2);
        editor.drag(editor.handle("Set Look"), {0, 0});
        QCOMPARE(waypoint().looks, std::vector{-90.0});
    }

    void aLookLeavesAChosenWaitAlone()
    {
        Editor editor(twoRounds);
        editor.click({0, 20});
        editor.drag(editor.handle("Set Look"), {15, 20});
        QCOMPARE(editor.level().routes[0].points[2].wait.most, 4);
    }

    void noKnobCoversAWaypointsLabel()
    {
        Editor editor(twoRounds);
        editor.click({0, 0});
        for (const std::vector<double>& looks : {std::vector<double>{}, {-45}, {45}, {0, 90, 180}, {-90, 0, 90, 180}}) {
            editor.parts().document.edit("", [&](Level& level) {
                level.routes[0].points[1].looks = looks;
                level.routes[0].points[1].wait = {2, 4};
            });
            QImage image(1, 1, QImage::Format_RGB32);
            QPainter painter(&image);
            const ui::Overlays overlays;
            const ui::Frame frame{painter, editor.view(), ui::coloursOf(editor.window().palette()), overlays};
            ui::LabelLayout labels(frame);
            ui::addRouteLabels(frame, editor.level(), editor.selection(), labels);
            const auto placed = labels.place();
            const auto own = std::ranges::find(placed, editor.view().toScreen(Vec2{0, 0}),
                                               [](const auto& each) { return each.label.anchor; });
            QVERIFY(own != placed.end());
            for (const char* knob : {"Set Look", looks.empty() ? "Set Look" : "Add Look", "Link Waypoints"})
                QVERIFY2(!own->plate.adjusted(-5, -5, 5, 5).contains(editor.view().toScreen(editor.handle(knob))),
                         knob);
        }
    }

    void theWaypointTableHasRoomForAScan()
    {
        Editor editor(twoRounds);
        editor.click({0, 0});
        ui::RowList& table = tableOf(editor, "waypoints");
        typeInCell(table, 1, 4, "-45 135");
        QVERIFY(table.columnWidth(4) >= table.fontMetrics().horizontalAdvance("-45° 135°") + 8);
    }

    void aSweepTurnsAfterAQuarterOfItsPeriodAndThenEachHalf()
    {
        const QPolygonF wave = ui::sweepWave({0, 0, 100, 10}, {0, 1}, 20, 80);
        QCOMPARE(wave, (QPolygonF{{0, 5}, {20, 5}, {40, 10}, {80, 0}, {120, 10}}));
    }

    void aCamerasLaneShowsItsShiftAndTheInspectorWhatItInherits()
    {
        Editor editor(R"("guards": [{"name": "Eye", "position": [0, 0], "behaviour": "camera"}])");
        FirstLane lane(editor);
        editor.click({0, 0});
        settlePanels();
        QCOMPARE(fieldBox(editor.parts().inspector, "arc").placeholderText(), "90, inherited");
        clickButton(editor.parts().inspector, "unfold-senses");
        settlePanels();
        const Sight sight = findBehaviour(editor.level(), "camera")->sight;
        QCOMPARE(fieldBox(editor.parts().inspector, "range").placeholderText(),
                 QString("%1, inherited").arg(sight.range));

        const ui::TimelineView& view = editor.parts().timeline.view();
        const auto middle = [&] {
            const QRect row = view.laneRect(0);
            return view.viewport()->grab(QRect(qRound(view.xOf(1800)), row.top(), 40, row.height())).toImage();
        };
        const QImage before = middle();
        lane.drag(14, 15.5);
        QTRY_VERIFY(editor.parts().playback.forecast().knownUntil() == 3600 && middle() != before);
    }
};

QTEST_MAIN(TimingTest)
#include "timing_test.moc"
