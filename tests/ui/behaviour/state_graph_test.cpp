#include "core/model/built_in_behaviours.h"
#include "tests/ui/behaviour/behaviour_rig.h"
#include "tests/ui/support/panel_driver.h"

#include <QApplication>
#include <QLineEdit>
#include <QShortcut>
#include <QTest>

#include <array>
#include <random>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

class StateGraphTest : public QObject, private BehaviourRig {
    Q_OBJECT

private Q_SLOTS:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void builtInGraphsAreReadable()
    {
        for (const Behaviour& behaviour : builtInBehaviours()) {
            editor().showBehaviour(QString::fromStdString(behaviour.name));
            QList<QRectF> boxes;
            for (const StateBox& state : view().graph().states)
                boxes << state.rect;
            for (const GraphArrow& arrow : view().graph().arrows) {
                for (const TransitionLabel& label : arrow.labels)
                    boxes << label.rect;
            }
            for (const QRectF& box : boxes) {
                QVERIFY(view().viewport()->rect().contains(view().mapFromScene(box).boundingRect()));
                QCOMPARE(std::ranges::count_if(boxes, [&](const QRectF& other) { return box.intersects(other); }), 1);
                for (const GraphArrow& arrow : view().graph().arrows) {
                    const QPointF head = arrow.path.currentPosition();
                    QVERIFY2(!box.adjusted(-1, -1, 1, 1).contains(head), behaviour.name.c_str());
                }
            }
        }
    }

    void aDragIsOneStepAndEscapeLeavesNone()
    {
        const QPoint start = centreOf(1);
        const QPoint neighbour = centreOf(0);
        beginDrag(start, start + QPoint(-40, 60));
        QCOMPARE(centreOf(1), start + QPoint(-40, 60));
        QTest::keyClick(&view(), Qt::Key_Escape);
        endDrag(start + QPoint(-40, 60));
        QCOMPARE(centreOf(1), start);
        QVERIFY(steps() == 0 && level().behaviours.empty());

        drag(start, start + QPoint(-40, 60));
        QCOMPARE(centreOf(1), start + QPoint(-40, 60));
        QCOMPARE(centreOf(0), neighbour);
        QCOMPARE(steps(), 1);

        beginDrag(portOf(2), centreOf(0));
        QTest::keyClick(&view(), Qt::Key_Escape);
        endDrag(centreOf(0));
        QCOMPARE(steps(), 1);
    }

    void statesAreAddedJoinedAndRenamed()
    {
        QTest::mouseDClick(view().viewport(), Qt::LeftButton, {}, emptyPlace());
        typeOver(*QApplication::focusWidget(), "chasing");
        QVERIFY(problemIn(editor()).contains("already in use"));
        typeOver(*QApplication::focusWidget(), "resting");
        QCOMPARE(shown().states.at(3).name, "resting");
        QVERIFY(view().graph().states[3].isUnreachable);

        drag(portOf(2), centreOf(3));
        QVERIFY(!view().graph().states[3].isUnreachable);
        chooseOption(editor(), "when", "Always");
        typeOver(fieldBox(editor(), "for"), "2.5");
        click(centreOf(3));
        typeOver(fieldBox(editor(), "name"), "asleep");
        QVERIFY(shown().states[2].transitions == (std::vector<Transition>{{Condition::Always, 2.5, "asleep"}}));

        drag(portOf(3), {60, emptyPlace().y()});
        typeOver(*QApplication::focusWidget(), "awake");
        QCOMPARE(shown().states[3].transitions.at(0).go, "awake");
        clickButton(editor(), "add-state");
        typeOver(*QApplication::focusWidget(), "eating");
        QCOMPARE(shown().states.at(5).name, "eating");
    }

    void transitionsAreReorderedAndRedirected()
    {
        drag(portOf(0), centreOf(2));
        clickButton(editor(), "move-entry-up");
        QCOMPARE(shown().states[0].transitions[0].go, "outwitted");
        QCOMPARE(shown().states[0].transitions[1].go, "chasing");
        drag(view().mapFromScene(view().graph().arrows[0].path.currentPosition()), centreOf(1));
        QCOMPARE(shown().states[0].transitions[0].go, "chasing");
        chooseOption(editor(), "go", "patrolling");
        QCOMPARE(shown().states[0].transitions[0].go, "patrolling");
    }

    void deleteTakesTheStateAndNotTheGuard()
    {
        bool windowDeleted = false;
        new QShortcut(QKeySequence::Delete, &editor(), [&] { windowDeleted = true; });
        for (int i = 0; i < 4; ++i) {
            click(centreOf(shown().states.size() - 1));
            QTest::keyClick(&view(), Qt::Key_Delete);
        }
        QVERIFY(!windowDeleted);
        QCOMPARE(shown().states.size(), 1U);
        QVERIFY(shown().states[0].transitions.empty());
    }

    void theStartingStateIsChosen()
    {
        click(centreOf(1));
        clickButton(editor(), "start-state");
        QCOMPARE(shown().states[0].name, "chasing");
        QCOMPARE(fieldBox(editor(), "name").text(), "chasing");
        QVERIFY(view().graph().states[1].isUnreachable);
    }

    void theSelectedGuardsStateIsLit()
    {
        document().edit("Move", [](Level& level) { level.player->position = {30, -14}; });
        playback().settle();
        select("Cy");
        QVERIFY(!view().marks().sighting);
        playback().step();
        QVERIFY(view().marks().sighting == (GuardFollower::Sighting{"Cy", 1}));
        select("Ann");
        QVERIFY(view().marks().sighting == (GuardFollower::Sighting{"Ann", 0}));
    }

    void randomInputLeavesTheLevelValid()
    {
        constexpr std::array keys{Qt::Key_Delete,   Qt::Key_Escape, Qt::Key_Insert,
                                  Qt::Key_PageDown, Qt::Key_Left,   Qt::Key_F2};
        constexpr std::array commands{"start-state", "arrange-states", "duplicate-behaviour", "delete-behaviour"};
        std::mt19937 random(7);
        const auto somewhere = [&] {
            const std::size_t state = random() % view().graph().states.size();
            return std::array{centreOf(state), portOf(state), emptyPlace()}.at(random() % 3);
        };
        select("Bob");
        for (int i = 0; i < 250; ++i) {
            beginDrag(somewhere(), somewhere());
            if (const auto roll = random() % 8; roll < 3)
                QTest::keyClick(&view(), keys.at(random() % keys.size()));
            else if (roll == 3)
                document().undoStack().undo();
            else if (roll == 4)
                useMenu(commands.at(random() % commands.size()));
            endDrag(somewhere());
            QCOMPARE(faultIn(level()), QString());
        }
        QVERIFY(steps() > 20);
    }
};

QTEST_MAIN(StateGraphTest)
#include "state_graph_test.moc"
