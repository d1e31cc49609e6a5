#include "tests/ui/inspector/inspector_rig.h"
#include "tests/ui/support/panel_driver.h"
#include "ui/widgets/row_list.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

class EntitySectionsTest : public QObject, private InspectorRig {
    Q_OBJECT

private Q_SLOTS:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void renamingCarriesReferences()
    {
        select({"Ann"});
        typeOver(box("name"), "<b>Anna</b>");
        QVERIFY(level().vehicles[0].steering[0].target == Target("<b>Anna</b>"));
        select({"round"});
        typeOver(box("name"), "lap");
        QCOMPARE(level().guards[0].route, "lap");
    }

    void aGuardAlwaysHasSomewhereToStart()
    {
        select({"Ann"});
        chooseOption(inspector(), "route", "beat");
        QCOMPARE(level().guards[0].start, 1);
        chooseOption(inspector(), "route", "(none)");
        QVERIFY(level().guards[0].position == (Vec2{10, -20}));
        typeOver(box("position"), "");
        QVERIFY(problemIn(inspector()).contains("needs a position"));
        chooseOption(inspector(), "route", "round");
        QVERIFY(!level().guards[0].position);

        typeOver(box("position", 1), "3");
        QVERIFY(level().guards[0].position == (Vec2{0, 3}));
        typeOver(box("position"), "");
        typeOver(box("start"), "2");
        typeOver(box("position"), "4");
        QVERIFY(level().guards[0].position == (Vec2{4, 10}));
        select({"Ann", "Bob"});
        typeOver(box("position"), "");
        QVERIFY(!level().guards[0].position);
    }

    void aGuardLinksToItsBehaviour()
    {
        select({"Ann"});
        chooseOption(inspector(), "behaviour", "camera");
        const QSignalSpy requests(&inspector(), &Inspector::behaviourRequested);
        clickButton(inspector(), "edit-behaviour");
        QCOMPARE(requests.size(), 1);
        QCOMPARE(requests[0][0].toString(), "camera");
    }

    void aWallOfTwoPointsCannotBeSolid()
    {
        select({"fence", "hut"});
        auto* solid = widgetInView(inspector(), "closed").findChild<QCheckBox*>();
        QTest::keyClick(solid, Qt::Key_Space);
        QVERIFY(problemIn(inspector()).contains("three points"));
        QCOMPARE(solid->checkState(), Qt::PartiallyChecked);
        QCOMPARE(steps(), 0);
    }

    void pointsTakeTypedValues()
    {
        document().select(Selection::of(PointRef{idNamed(document(), "hut"), 1}));
        typeOver(box("at", 1), "21.5");
        QVERIFY(level().walls[0].points[1] == (Vec2{28, 21.5}));

        select({"round"});
        RowList& waypoints = list("waypoints");
        clickCell(waypoints, waypoints.model()->index(2, 1));
        QCOMPARE(document().selection().pointsOf(level().routes[0].id), std::vector<std::size_t>{2});
        typeOver(box("wait"), "2");
        typeOver(box("wait", 1), "3.5");
        typeOver(box("look"), "90");
        QVERIFY(level().routes[0].points[2].wait == (Wait{2, 3.5}));
        QCOMPARE(waypoints.model()->index(2, 4).data().toString(), "90°");
        typeOver(box("look"), "");
        QVERIFY(level().routes[0].points[2].looks.empty());
    }

    void aRouteShowsItsMeasuresAndGuards()
    {
        select({"round"});
        const auto figure = [&](const char* name) {
            return dynamic_cast<QLabel&>(widgetInView(inspector(), name)).text();
        };
        QTRY_COMPARE(figure("length"), "40.0 units");
        // Forty units at five a second, less the corners that it cuts.
        const double lap = figure("lap-time").chopped(2).toDouble();
        QVERIFY2(lap > 7.5 && lap <= 8, qPrintable(figure("lap-time")));

        {
            Gesture abandoned(document(), "Move");
            abandoned.update([](Level& level) { level.routes[0].points[0].at.x = -5; });
            QTRY_COMPARE(figure("length"), "46.2 units");
        }
        QTRY_COMPARE(figure("length"), "40.0 units");

        clickButton(inspector(), "add-route-guard");
        QCOMPARE(level().guards.back().route, "round");
        RowList& guards = list("route-guards");
        clickCell(guards, guards.model()->index(1, 0));
        QVERIFY(document().selection() == Selection::of(level().guards.back().id));
    }

    void steeringIsAddedWeighedReorderedAndRemoved()
    {
        select({"cat", "dog"});
        addSteering("Follow path");
        typeOver(box("weight"), "2.5");
        clickButton(inspector(), "move-entry-up");
        for (const Vehicle& vehicle : level().vehicles) {
            QCOMPARE(vehicle.steering[0].type, SteeringType::FollowPath);
            QCOMPARE(vehicle.steering[0].route, "round");
            QCOMPARE(vehicle.steering[0].weight, 2.5);
        }
        chooseOption(inspector(), "type", "Flee");
        QCOMPARE(level().vehicles[1].steering[0].route, "");
        QVERIFY(level().vehicles[1].steering[0].target == Target("player"));
        chooseOption(inspector(), "target", "(a place)");
        typeOver(box("target", 1), "6");
        QVERIFY(level().vehicles[1].steering[0].target == Target(Vec2{0, 6}));
        QTest::keyClick(&list("steering"), Qt::Key_Delete);
        QVERIFY(level() == furnishedLevel());
    }

    void newSteeringAimsAtSomeoneElse()
    {
        document().edit("Clear", [](Level& level) {
            level.player.reset();
            level.guards.clear();
            level.vehicles[0].steering.clear();
        });
        select({"cat"});
        addSteering("Interpose");
        QVERIFY(level().vehicles[0].steering[0].target == Target("dog"));
        QVERIFY(level().vehicles[0].steering[0].other == Target(Vec2{0, 0}));
    }

    void aGuardReversedOnAOneWayRouteStartsAtItsOtherEnd()
    {
        document().edit("Once", [](Level& level) { level.routes[1].mode = RouteMode::Once; });
        select({"Bob"});
        for (const int start : {1, 0}) {
            QTest::keyClick(widgetInView(inspector(), "reverse").findChild<QCheckBox*>(), Qt::Key_Space);
            QCOMPARE(level().guards[1].start, start);
        }
    }

    void propertiesKeepTheirTypes()
    {
        select({"Ann", "Bob"});
        const auto add = [&](const QString& key, const QString& value) {
            clickButton(inspector(), "add-property");
            typeOver(*QApplication::focusWidget(), key, Qt::Key_Tab);
            typeOver(*QApplication::focusWidget(), value);
        };
        add("health", "12");
        add("motto", "[none] at all");
        add("code", "\"12\"");
        const Json::Object expected{{"health", 12}, {"motto", "[none] at all"}, {"code", "12"}};
        QVERIFY(level().guards[0].extras.properties == expected && level().guards[1].extras.properties == expected);

        clickButton(inspector(), "add-property");
        typeOver(*QApplication::focusWidget(), "code");
        QVERIFY(problemIn(inspector()).contains("name of its own"));
        clickButton(inspector(), "remove-property");
        QVERIFY(level().guards[1].extras.properties == expected);
    }
};

QTEST_MAIN(EntitySectionsTest)
#include "entity_sections_test.moc"
