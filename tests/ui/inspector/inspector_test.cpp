#include "core/editing/entity_edits.h"
#include "tests/ui/support/panel_driver.h"
#include "ui/inspector/inspector.h"
#include "ui/widgets/row_list.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QSignalSpy>
#include <QTest>
#include <QWheelEvent>

#include <memory>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

class InspectorTest : public QObject {
    Q_OBJECT

    const Level& level() const { return m_document->level(); }
    int steps() const { return m_document->undoStack().index(); }
    QLineEdit& box(const char* key, int part = 0) const { return fieldBox(*m_inspector, key, part); }
    RowList& list(const char* name) const
    {
        QWidget& found = widgetInView(*m_inspector, name);
        return found.inherits("QTreeView") ? dynamic_cast<RowList&>(found) : *found.findChild<RowList*>();
    }

    void select(std::initializer_list<const char*> names)
    {
        Selection selection;
        for (const char* name : names)
            selection.entities.insert(idNamed(*m_document, name));
        m_document->select(selection);
        settlePanels();
    }

    void addSteering(const QString& type)
    {
        auto* menu = widgetInView(*m_inspector, "steering").findChild<QMenu*>();
        const auto clickType = [&] {
            const QList<QAction*> actions = menu->actions();
            QAction* action = *std::ranges::find(actions, type, &QAction::text);
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        };
        const QObject thisCall;
        connect(menu, &QMenu::aboutToShow, &thisCall, clickType, Qt::QueuedConnection);
        clickButton(*m_inspector, "add-steering");
    }

    std::unique_ptr<Document> m_document;
    std::unique_ptr<Inspector> m_inspector;

private Q_SLOTS:
    void init()
    {
        m_document = std::make_unique<Document>();
        m_document->reset(furnishedLevel());
        m_inspector = std::make_unique<Inspector>(*m_document);
        showPanel(*m_inspector, {300, 700});
    }

    void cleanup()
    {
        m_inspector.reset();
        QLocale::setDefault(QLocale::c());
        QCOMPARE(faultIn(level()), QString());
        m_document->undoStack().setIndex(0);
        QVERIFY(level() == furnishedLevel());
    }

    void editsTheLevelWhenNothingIsSelected()
    {
        typeOver(box("name"), "Keep");
        typeOver(box("seed"), "18446744073709551615");
        typeOver(box("width"), "80", Qt::Key_Tab);
        QCOMPARE(level().name, "Keep");
        QCOMPARE(level().seed, Seed{18446744073709551615U});
        QCOMPARE(box("seed").text(), "18446744073709551615");
        QCOMPARE(level().bounds.width, 80);
        QCOMPARE(steps(), 3);

        QVERIFY(widgetsInView(*m_inspector, "opacity").isEmpty());
        m_document->edit("Floor plan", [](Level& level) { level.backdrop = Backdrop{.image = "plan.png"}; });
        typeOver(box("opacity"), "0.25");
        QCOMPARE(level().backdrop->opacity, 0.25);
    }

    void tabbingThroughChangesNothing()
    {
        Selection everything;
        forEachEntity(level(), [&](const Entity& entity) { everything.entities.insert(entity.id); });
        m_document->select(everything);
        QCOMPARE(fieldBox(widgetInView(*m_inspector, "player-section"), "speed").text(), "33.333");
        QStringList seen;
        for (int i = 0; i < 120; ++i) {
            QTest::keyClick(m_inspector->windowHandle(), Qt::Key_Tab);
            if (const auto* focused = qobject_cast<QLineEdit*>(QApplication::focusWidget()))
                seen << focused->text();
        }
        QVERIFY(seen.contains("33.333333333333336"));
        QCOMPARE(steps(), 0);
    }

    void numbersAreExactInAnyLocale()
    {
        select({"Ann"});
        typeOver(box("speed"), "1,250");
        QVERIFY(problemIn(*m_inspector).contains("1,250"));
        QLocale::setDefault(QLocale(QLocale::German));
        typeOver(box("speed"), "1,250");
        QCOMPARE(level().guards[0].speed, 1.25);
        typeOver(box("speed"), "0.30000000000000004");
        QVERIFY(level().guards[0].speed == 0.1 + 0.2);
        QTest::keyClick(&box("speed"), Qt::Key_Up);
        QVERIFY(level().guards[0].speed == 1.3);
    }

    void badInputIsExplainedAndChangesNothing_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("words") << "speed" << "fast" << "not a plain number";
        QTest::newRow("nan") << "speed" << "nan" << "not a plain number";
        QTest::newRow("empty") << "speed" << "" << "Type a number";
        QTest::newRow("negative") << "speed" << "-1" << "at least 0";
        QTest::newRow("far") << "position" << "1e9" << "10,000,000";
        QTest::newRow("fraction") << "start" << "1.5" << "whole number";
        QTest::newRow("past the route") << "start" << "4" << "from 0 to 3";
        QTest::newRow("a vehicle's name") << "name" << "cat" << "already in use";
        QTest::newRow("the player's name") << "name" << "player" << "already in use";
        QTest::newRow("no name") << "name" << "" << "empty";
    }

    void badInputIsExplainedAndChangesNothing()
    {
        QFETCH(QString, key);
        QFETCH(QString, text);
        QFETCH(QString, reason);
        select({"Ann"});
        QLineEdit& field = fieldBox(*m_inspector, key);
        const QString before = field.text();
        typeOver(field, text);
        QVERIFY2(problemIn(*m_inspector).contains(reason), qPrintable(problemIn(*m_inspector)));
        QCOMPARE(field.text(), text);
        QTest::keyClick(&field, Qt::Key_Escape);
        QCOMPARE(field.text(), before);
        QCOMPARE(problemIn(*m_inspector), QString());
        QCOMPARE(steps(), 0);
    }

    void typingIsNeverAppliedToAnotherSelection()
    {
        select({"Ann"});
        typeOver(box("speed"), "9", Qt::Key_9);
        select({"Bob"});
        QTest::keyClick(&box("speed"), Qt::Key_Return);
        QCOMPARE(box("speed").text(), "7");
        QCOMPARE(steps(), 0);
    }

    void shortcutsSeeWhatWasTyped()
    {
        double saved = 0;
        new QShortcut(QKeySequence::Save, m_inspector.get(), [&] { saved = level().guards[0].speed; });
        new QShortcut(QKeySequence::Undo, m_inspector.get(), [&] { m_document->undoStack().undo(); });
        select({"Ann"});
        typeOver(box("speed"), "1", Qt::Key_2);
        QTest::keySequence(&box("speed"), QKeySequence::Save);
        QCOMPARE(saved, 12);
        QTest::keySequence(&box("speed"), QKeySequence::Undo);
        QCOMPARE(box("speed").text(), "5");
    }

    void severalThingsAreEditedInOneStep()
    {
        select({"Ann", "Bob", "cat", "dog"});
        QCOMPARE(box("speed").placeholderText(), "Mixed");
        QVERIFY(widgetsInView(*m_inspector, "name").isEmpty());
        typeOver(box("speed"), "3");
        QCOMPARE(level().guards[0].speed, 3);
        QCOMPARE(level().guards[1].speed, 3);
        QCOMPARE(level().guards[2].speed, 5);
        typeOver(fieldBox(widgetInView(*m_inspector, "vehicle-section"), "position"), "9");
        QVERIFY(level().vehicles[0].position == (Vec2{9, 2}) && level().vehicles[1].position == (Vec2{9, 4}));
        QCOMPARE(steps(), 2);
    }

    void focusAndScrollingSurviveAnEdit()
    {
        m_inspector->resize(300, 160);
        select({"Ann"});
        QScrollBar* bar = m_inspector->findChild<QScrollArea*>()->verticalScrollBar();
        bar->setValue(60);
        QLineEdit& speed = box("speed");
        typeOver(speed, "4");
        QCOMPARE(QApplication::focusWidget(), &speed);
        QCOMPARE(bar->value(), 60);
    }

    void theWheelLeavesAnUnfocusedFieldAlone()
    {
        select({"round"});
        auto* mode = widgetInView(*m_inspector, "mode").findChild<QComboBox*>();
        const auto turn = [&] {
            QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(mode, &wheel);
        };
        box("name").setFocus();
        turn();
        QCOMPARE(steps(), 0);
        mode->setFocus();
        turn();
        QCOMPARE(level().routes[0].mode, RouteMode::PingPong);
    }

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
        chooseOption(*m_inspector, "route", "beat");
        QCOMPARE(level().guards[0].start, 1);
        chooseOption(*m_inspector, "route", "(none)");
        QVERIFY(level().guards[0].position == (Vec2{10, -20}));
        typeOver(box("position"), "");
        QVERIFY(problemIn(*m_inspector).contains("needs a position"));
        chooseOption(*m_inspector, "route", "round");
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
        chooseOption(*m_inspector, "behaviour", "camera");
        const QSignalSpy requests(m_inspector.get(), &Inspector::behaviourRequested);
        clickButton(*m_inspector, "edit-behaviour");
        QCOMPARE(requests.size(), 1);
        QCOMPARE(requests[0][0].toString(), "camera");
    }

    void aWallOfTwoPointsCannotBeSolid()
    {
        select({"fence", "hut"});
        auto* solid = widgetInView(*m_inspector, "closed").findChild<QCheckBox*>();
        QTest::keyClick(solid, Qt::Key_Space);
        QVERIFY(problemIn(*m_inspector).contains("three points"));
        QCOMPARE(solid->checkState(), Qt::PartiallyChecked);
        QCOMPARE(steps(), 0);
    }

    void pointsTakeTypedValues()
    {
        m_document->select(Selection::of(PointRef{idNamed(*m_document, "hut"), 1}));
        typeOver(box("at", 1), "21.5");
        QVERIFY(level().walls[0].points[1] == (Vec2{28, 21.5}));

        select({"round"});
        RowList& waypoints = list("waypoints");
        clickCell(waypoints, waypoints.model()->index(2, 1));
        QCOMPARE(m_document->selection().pointsOf(level().routes[0].id), std::vector<std::size_t>{2});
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
            return dynamic_cast<QLabel&>(widgetInView(*m_inspector, name)).text();
        };
        QTRY_COMPARE(figure("length"), "40.0 units");
        // Forty units at five a second, less the corners that it cuts.
        const double lap = figure("lap-time").chopped(2).toDouble();
        QVERIFY2(lap > 7.5 && lap <= 8, qPrintable(figure("lap-time")));

        {
            Gesture abandoned(*m_document, "Move");
            abandoned.update([](Level& level) { level.routes[0].points[0].at.x = -5; });
            QTRY_COMPARE(figure("length"), "46.2 units");
        }
        QTRY_COMPARE(figure("length"), "40.0 units");

        clickButton(*m_inspector, "add-route-guard");
        QCOMPARE(level().guards.back().route, "round");
        RowList& guards = list("route-guards");
        clickCell(guards, guards.model()->index(1, 0));
        QVERIFY(m_document->selection() == Selection::of(level().guards.back().id));
    }

    void steeringIsAddedWeighedReorderedAndRemoved()
    {
        select({"cat", "dog"});
        addSteering("Follow path");
        typeOver(box("weight"), "2.5");
        clickButton(*m_inspector, "move-entry-up");
        for (const Vehicle& vehicle : level().vehicles) {
            QCOMPARE(vehicle.steering[0].type, SteeringType::FollowPath);
            QCOMPARE(vehicle.steering[0].route, "round");
            QCOMPARE(vehicle.steering[0].weight, 2.5);
        }
        chooseOption(*m_inspector, "type", "Flee");
        QCOMPARE(level().vehicles[1].steering[0].route, "");
        QVERIFY(level().vehicles[1].steering[0].target == Target("player"));
        chooseOption(*m_inspector, "target", "(a place)");
        typeOver(box("target", 1), "6");
        QVERIFY(level().vehicles[1].steering[0].target == Target(Vec2{0, 6}));
        QTest::keyClick(&list("steering"), Qt::Key_Delete);
        QVERIFY(level() == furnishedLevel());
    }

    void newSteeringAimsAtSomeoneElse()
    {
        m_document->edit("Clear", [](Level& level) {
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
        m_document->edit("Once", [](Level& level) { level.routes[1].mode = RouteMode::Once; });
        select({"Bob"});
        for (const int start : {1, 0}) {
            QTest::keyClick(widgetInView(*m_inspector, "reverse").findChild<QCheckBox*>(), Qt::Key_Space);
            QCOMPARE(level().guards[1].start, start);
        }
    }

    void propertiesKeepTheirTypes()
    {
        select({"Ann", "Bob"});
        const auto add = [&](const QString& key, const QString& value) {
            clickButton(*m_inspector, "add-property");
            typeOver(*QApplication::focusWidget(), key, Qt::Key_Tab);
            typeOver(*QApplication::focusWidget(), value);
        };
        add("health", "12");
        add("motto", "[none] at all");
        add("code", "\"12\"");
        const Json::Object expected{{"health", 12}, {"motto", "[none] at all"}, {"code", "12"}};
        QVERIFY(level().guards[0].extras.properties == expected && level().guards[1].extras.properties == expected);

        clickButton(*m_inspector, "add-property");
        typeOver(*QApplication::focusWidget(), "code");
        QVERIFY(problemIn(*m_inspector).contains("name of its own"));
        clickButton(*m_inspector, "remove-property");
        QVERIFY(level().guards[1].extras.properties == expected);
    }

    void followsADragAndADeletion()
    {
        select({"cat"});
        {
            Gesture drag(*m_document, "Move");
            drag.update([](Level& level) { level.vehicles[0].position.x = 17; });
            QTRY_COMPARE(box("position").text(), "17");
        }
        QCOMPARE(box("position").text(), "1");
        m_document->edit("Delete", [&](Level& level) { removeEntities(level, {level.vehicles[0].id}); });
        QCOMPARE(box("name").text(), "Yard");
    }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
