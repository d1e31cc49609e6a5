#include "core/editing/entity_edits.h"
#include "tests/ui/inspector/inspector_rig.h"
#include "tests/ui/support/panel_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QTest>
#include <QWheelEvent>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

class InspectorTest : public QObject, private InspectorRig {
    Q_OBJECT

private Q_SLOTS:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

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

        QVERIFY(widgetsInView(inspector(), "opacity").isEmpty());
        document().edit("Floor plan", [](Level& level) { level.backdrop = Backdrop{.image = "plan.png"}; });
        typeOver(box("opacity"), "0.25");
        QCOMPARE(level().backdrop->opacity, 0.25);
    }

    void tabbingThroughChangesNothing()
    {
        Selection everything;
        forEachEntity(level(), [&](const Entity& entity) { everything.entities.insert(entity.id); });
        document().select(everything);
        QCOMPARE(fieldBox(widgetInView(inspector(), "player-section"), "speed").text(), "33.333");
        QStringList seen;
        for (int i = 0; i < 120; ++i) {
            QTest::keyClick(inspector().windowHandle(), Qt::Key_Tab);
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
        QVERIFY(problemIn(inspector()).contains("1,250"));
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
        QLineEdit& field = fieldBox(inspector(), key);
        const QString before = field.text();
        typeOver(field, text);
        QVERIFY2(problemIn(inspector()).contains(reason), qPrintable(problemIn(inspector())));
        QCOMPARE(field.text(), text);
        QTest::keyClick(&field, Qt::Key_Escape);
        QCOMPARE(field.text(), before);
        QCOMPARE(problemIn(inspector()), QString());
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
        new QShortcut(QKeySequence::Save, &inspector(), [&] { saved = level().guards[0].speed; });
        new QShortcut(QKeySequence::Undo, &inspector(), [&] { document().undoStack().undo(); });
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
        QVERIFY(widgetsInView(inspector(), "name").isEmpty());
        typeOver(box("speed"), "3");
        QCOMPARE(level().guards[0].speed, 3);
        QCOMPARE(level().guards[1].speed, 3);
        QCOMPARE(level().guards[2].speed, 5);
        typeOver(fieldBox(widgetInView(inspector(), "vehicle-section"), "position"), "9");
        QVERIFY(level().vehicles[0].position == (Vec2{9, 2}) && level().vehicles[1].position == (Vec2{9, 4}));
        QCOMPARE(steps(), 2);
    }

    void focusAndScrollingSurviveAnEdit()
    {
        inspector().resize(300, 160);
        select({"Ann"});
        QScrollBar* bar = inspector().findChild<QScrollArea*>()->verticalScrollBar();
        bar->setValue(60);
        QLineEdit& speed = box("speed");
        typeOver(speed, "4");
        QCOMPARE(QApplication::focusWidget(), &speed);
        QCOMPARE(bar->value(), 60);
    }

    void theWheelLeavesAnUnfocusedFieldAlone()
    {
        select({"round"});
        auto* mode = widgetInView(inspector(), "mode").findChild<QComboBox*>();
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

    void followsADragAndADeletion()
    {
        select({"cat"});
        {
            Gesture drag(document(), "Move");
            drag.update([](Level& level) { level.vehicles[0].position.x = 17; });
            QTRY_COMPARE(box("position").text(), "17");
        }
        QCOMPARE(box("position").text(), "1");
        document().edit("Delete", [&](Level& level) { removeEntities(level, {level.vehicles[0].id}); });
        QCOMPARE(box("name").text(), "Yard");
    }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
