#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"
#include "tests/ui/support/panel_driver.h"
#include "ui/behaviour/behaviour_advice.h"
#include "ui/behaviour/behaviour_editor.h"
#include "ui/behaviour/graph/graph_view.h"
#include "ui/playback/playback.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QShortcut>
#include <QTabBar>
#include <QTest>

#include <array>
#include <memory>
#include <random>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

class BehaviourEditorTest : public QObject {
    Q_OBJECT

    const Level& level() const { return m_document->level(); }
    int steps() const { return m_document->undoStack().index(); }
    GraphView& view() const { return *m_editor->findChild<GraphView*>(); }
    QString shownName() const
    {
        return dynamic_cast<QComboBox&>(widgetInView(*m_editor, "behaviour-chooser")).currentText();
    }
    QString status() const { return dynamic_cast<QLabel&>(widgetInView(*m_editor, "behaviour-status")).text(); }
    const Behaviour& shown() const { return *findBehaviour(level(), shownName().toStdString()); }

    QPoint centreOf(std::size_t state) const
    {
        return view().mapFromScene(view().graph().states.at(state).rect.center());
    }
    QPoint portOf(std::size_t state) const { return view().mapFromScene(view().graph().states.at(state).port()); }
    QPoint emptyPlace() const { return {view().width() - 80, view().height() - 50}; }

    void click(QPoint place)
    {
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, place);
        settlePanels();
    }

    void beginDrag(QPoint from, QPoint to)
    {
        QTest::mousePress(view().viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(view().viewport(), (from + to) / 2);
        QTest::mouseMove(view().viewport(), to);
    }

    void endDrag(QPoint at)
    {
        QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, at);
        settlePanels();
    }

    void drag(QPoint from, QPoint to)
    {
        beginDrag(from, to);
        endDrag(to);
    }

    void useMenu(const char* name)
    {
        const QList<QAction*> actions = m_editor->menuActions();
        (*std::ranges::find(actions, QString(name), &QAction::objectName))->trigger();
        settlePanels();
    }

    void select(const char* name)
    {
        m_document->select(Selection::of(idNamed(*m_document, name)));
        settlePanels();
    }

    const TransitionLabel& firstLabel() const { return view().graph().arrows.at(0).labels.at(0); }

    void clickFirstLabel() { click(view().mapFromScene(firstLabel().rect.center())); }

    void toggleMeter()
    {
        auto* tabs = m_editor->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        settlePanels();
        QWidget& field = widgetInView(*m_editor, "suspicion");
        QTest::keyClick(field.inherits("QCheckBox") ? &field : field.findChild<QCheckBox*>(), Qt::Key_Space);
        settlePanels();
    }

    std::unique_ptr<Document> m_document;
    std::unique_ptr<Playback> m_playback;
    std::unique_ptr<BehaviourEditor> m_editor;

private Q_SLOTS:
    void init()
    {
        m_document = std::make_unique<Document>();
        m_document->reset(furnishedLevel());
        m_playback = std::make_unique<Playback>(*m_document);
        m_editor = std::make_unique<BehaviourEditor>(*m_document, *m_playback);
        showPanel(*m_editor, {880, 500});
    }

    void cleanup()
    {
        const QString fault = faultIn(level());
        m_document->undoStack().setIndex(0);
        settlePanels();
        m_editor.reset();
        m_playback.reset();
        QCOMPARE(fault, QString());
        QVERIFY(level() == furnishedLevel());
    }

    void builtInGraphsAreReadable()
    {
        for (const Behaviour& behaviour : builtInBehaviours()) {
            m_editor->showBehaviour(QString::fromStdString(behaviour.name));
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
            }
        }
    }

    void lookingDoesNotAdoptABuiltIn()
    {
        click(centreOf(1));
        typeOver(fieldBox(*m_editor, "speed"), "1.0");
        drag(emptyPlace(), emptyPlace() - QPoint(30, 30));
        useMenu("arrange-states");
        QCOMPARE(steps(), 0);
        typeOver(fieldBox(*m_editor, "speed"), "2");
        QCOMPARE(level().behaviours.size(), 1U);
        QCOMPARE(level().behaviours[0].states[1].speed, 2);
        useMenu("delete-behaviour");
        QVERIFY(level() == furnishedLevel());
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
        QVERIFY(problemIn(*m_editor).contains("already in use"));
        typeOver(*QApplication::focusWidget(), "resting");
        QCOMPARE(shown().states.at(3).name, "resting");
        QVERIFY(view().graph().states[3].isUnreachable);

        drag(portOf(2), centreOf(3));
        QVERIFY(!view().graph().states[3].isUnreachable);
        chooseOption(*m_editor, "when", "Always");
        typeOver(fieldBox(*m_editor, "for"), "2.5");
        click(centreOf(3));
        typeOver(fieldBox(*m_editor, "name"), "asleep");
        QVERIFY(shown().states[2].transitions == (std::vector<Transition>{{Condition::Always, 2.5, "asleep"}}));

        drag(portOf(3), {60, emptyPlace().y()});
        typeOver(*QApplication::focusWidget(), "awake");
        QCOMPARE(shown().states[3].transitions.at(0).go, "awake");
        clickButton(*m_editor, "add-state");
        typeOver(*QApplication::focusWidget(), "eating");
        QCOMPARE(shown().states.at(5).name, "eating");
    }

    void eachNewConditionBringsItsOwnThreshold()
    {
        clickFirstLabel();
        chooseOption(*m_editor, "when", "Suspicion");
        typeOver(fieldBox(*m_editor, "over"), "0.5");
        QCOMPARE(firstLabel().text, "suspicion ≥ 0.5");
        typeOver(fieldBox(*m_editor, "over"), "2");
        QVERIFY(!problemIn(*m_editor).isEmpty());
        typeOver(fieldBox(*m_editor, "over"), "0.5");
        typeOver(fieldBox(*m_editor, "under"), "0.1");
        typeOver(fieldBox(*m_editor, "over"), "");
        QCOMPARE(firstLabel().text, "suspicion ≤ 0.1");

        // Emptying the last threshold must not turn the test round.
        typeOver(fieldBox(*m_editor, "under"), "");
        QVERIFY(!problemIn(*m_editor).isEmpty());
        QCOMPARE(firstLabel().text, "suspicion ≤ 0.1");
        QTest::keyClick(&fieldBox(*m_editor, "under"), Qt::Key_Escape);

        chooseOption(*m_editor, "when", "Has strayed");
        QVERIFY(widgetsInView(*m_editor, "under").isEmpty());
        typeOver(fieldBox(*m_editor, "beyond"), "8");
        QCOMPARE(firstLabel().text, "strayed > 8");
        QCOMPARE(faultIn(level()), QString());

        chooseOption(*m_editor, "when", "Is blocked");
        QVERIFY((shown().states[0].transitions[0] == Transition{Condition::Blocked, 0, "chasing"}));
    }

    void aSuspicionTransitionIsDeadWithoutAMeter()
    {
        clickFirstLabel();
        chooseOption(*m_editor, "when", "Suspicion");
        QVERIFY(firstLabel().whyNeverTaken.contains("no suspicion meter"));
        toggleMeter();
        typeOver(fieldBox(*m_editor, "far"), "3");
        QCOMPARE(shown().suspicion.value().farSeconds, 3.0);
        QCOMPARE(firstLabel().whyNeverTaken, QString());
        typeOver(fieldBox(*m_editor, "far"), "0");
        QVERIFY(!problemIn(*m_editor).isEmpty());
        toggleMeter();
        QVERIFY(!shown().suspicion);
        QVERIFY(view().graph().states[1].isUnreachable);
    }

    void aStateGetsSensesOfItsOwn()
    {
        click(centreOf(0));
        clickButton(*m_editor, "unfold-senses");
        typeOver(fieldBox(*m_editor, "range"), "0");
        QVERIFY(view().graph().states[0].detail.contains("blind"));
        QVERIFY(firstLabel().whyNeverTaken.contains("sight range is 0"));
        m_playback->settle();
        QCOMPARE(m_playback->world().guard(0).cone.range, 0.0);

        typeOver(fieldBox(*m_editor, "range"), "");
        typeOver(fieldBox(*m_editor, "keepRange"), "4");
        QVERIFY(status().contains("flicker"));
    }

    void oneGuardWhoHearsKeepsHearingAlive()
    {
        clickFirstLabel();
        chooseOption(*m_editor, "when", "Hears the player");
        QVERIFY(view().graph().states[1].isUnreachable);
        m_document->edit("", [](Level& level) { level.guards[0].hearing.range = 4; });
        settlePanels();
        QCOMPARE(firstLabel().whyNeverTaken, QString());
        QVERIFY(!view().graph().states[1].isUnreachable);
        QVERIFY(!status().contains("cannot"));
    }

    void transitionsThatAreNeverTakenAreFlagged()
    {
        for (const Behaviour& builtIn : builtInBehaviours())
            QCOMPARE(BehaviourAdvice::warnings(level(), builtIn), QStringList());

        drag(portOf(0), centreOf(2));
        chooseOption(*m_editor, "when", "Sees the player");
        QVERIFY(BehaviourAdvice::whyNeverTaken(level(), shown(), 0, 1).contains("transition 1"));
        QVERIFY(status().contains("cannot be taken"));

        Behaviour behaviour = shown();
        behaviour.states[0].transitions = {{Condition::Sees, 1, "chasing"}, {Condition::Sees, 0.5, "outwitted"}};
        QCOMPARE(BehaviourAdvice::warnings(level(), behaviour), QStringList());
        behaviour.states[0].action = Action::Search;
        behaviour.states[0].transitions = {{Condition::Hears, 0, "chasing"}, {Condition::Done, 0, "outwitted"}};
        QCOMPARE(unreachableStates(behaviour), (std::vector<std::size_t>{1, 2}));
        behaviour.hearing.range = 3;
        QVERIFY(unreachableStates(behaviour).empty());
    }

    void theKeepConeFollowsTheSightCone()
    {
        select("Bob");
        useMenu("rename-behaviour");
        typeOver(fieldBox(*m_editor, "range"), "12");
        typeOver(fieldBox(*m_editor, "angle"), "330");
        QCOMPARE(shown().sight.keepRange, 14);
        QCOMPARE(shown().sight.keepAngle, 360);
        QVERIFY(!status().contains("flicker"));
        typeOver(fieldBox(*m_editor, "keepRange"), "9");
        settlePanels();
        QVERIFY(status().contains("flicker"));
    }

    void transitionsAreReorderedAndRedirected()
    {
        drag(portOf(0), centreOf(2));
        clickButton(*m_editor, "move-entry-up");
        QCOMPARE(shown().states[0].transitions[0].go, "outwitted");
        QCOMPARE(shown().states[0].transitions[1].go, "chasing");
        drag(view().mapFromScene(view().graph().arrows[0].path.currentPosition()), centreOf(1));
        QCOMPARE(shown().states[0].transitions[0].go, "chasing");
        chooseOption(*m_editor, "go", "patrolling");
        QCOMPARE(shown().states[0].transitions[0].go, "patrolling");
    }

    void deleteTakesTheStateAndNotTheGuard()
    {
        bool windowDeleted = false;
        new QShortcut(QKeySequence::Delete, m_editor.get(), [&] { windowDeleted = true; });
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
        clickButton(*m_editor, "start-state");
        QCOMPARE(shown().states[0].name, "chasing");
        QCOMPARE(fieldBox(*m_editor, "name").text(), "chasing");
        QVERIFY(view().graph().states[1].isUnreachable);
    }

    void aBehaviourIsDuplicatedRenamedAndAssigned()
    {
        select("Bob");
        QCOMPARE(shownName(), "sentry");
        clickButton(*m_editor, "duplicate-behaviour");
        QCOMPARE(shownName(), "sentry2");
        QCOMPARE(QApplication::focusWidget(), &fieldBox(*m_editor, "name"));
        select("Ann");
        QCOMPARE(shownName(), "sentry2");
        clickButton(*m_editor, "assign-behaviour");
        select("Bob");
        QCOMPARE(shownName(), "sentry");
        select("Ann");
        useMenu("rename-behaviour");
        typeOver(*QApplication::focusWidget(), "hunter");
        QVERIFY(problemIn(*m_editor).contains("already in use"));
        typeOver(*QApplication::focusWidget(), "warden");
        typeOver(fieldBox(*m_editor, "angle"), "45");
        QCOMPARE(level().guards[0].behaviour, "warden");
        QCOMPARE(findBehaviour(level(), "warden")->sight.angle, 45);

        m_editor->showBehaviour("camera");
        typeOver(fieldBox(*m_editor, "name"), "eye");
        QCOMPARE(shownName(), "eye");
        m_document->undoStack().undo();
        QCOMPARE(shownName(), "camera");
    }

    void aBehaviourIsCopiedBetweenLevels()
    {
        QApplication::clipboard()->setText("not a level");
        clickButton(*m_editor, "paste-behaviour");
        QVERIFY(problemIn(*m_editor).contains("no behaviour"));

        clickButton(*m_editor, "new-behaviour");
        clickButton(*m_editor, "add-state");
        const std::vector<State> states = shown().states;
        click(centreOf(0));
        QTest::keySequence(&view(), QKeySequence::Copy);
        m_document->reset(furnishedLevel());
        QTest::keySequence(&view(), QKeySequence::Paste);
        QCOMPARE(shownName(), "behaviour");
        QVERIFY(shown().states == states);
    }

    void theSelectedGuardsStateIsLit()
    {
        m_document->edit("Move", [](Level& level) { level.player->position = {30, -14}; });
        m_playback->settle();
        select("Cy");
        QVERIFY(!view().marks().sighting);
        m_playback->step();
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
                m_document->undoStack().undo();
            else if (roll == 4)
                useMenu(commands.at(random() % commands.size()));
            endDrag(somewhere());
            QCOMPARE(faultIn(level()), QString());
        }
        QVERIFY(steps() > 20);
    }
};

QTEST_MAIN(BehaviourEditorTest)
#include "behaviour_editor_test.moc"
