#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"
#include "tests/ui/behaviour/behaviour_rig.h"
#include "tests/ui/support/panel_driver.h"
#include "ui/behaviour/behaviour_advice.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTest>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

class BehaviourEditorTest : public QObject, private BehaviourRig {
    Q_OBJECT

private Q_SLOTS:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void lookingDoesNotAdoptABuiltIn()
    {
        click(centreOf(1));
        typeOver(fieldBox(editor(), "speed"), "1.0");
        drag(emptyPlace(), emptyPlace() - QPoint(30, 30));
        useMenu("arrange-states");
        QCOMPARE(steps(), 0);
        typeOver(fieldBox(editor(), "speed"), "2");
        QCOMPARE(level().behaviours.size(), 1U);
        QCOMPARE(level().behaviours[0].states[1].speed, 2);
        useMenu("delete-behaviour");
        QVERIFY(level() == furnishedLevel());
    }

    void eachNewConditionBringsItsOwnThreshold()
    {
        clickFirstLabel();
        chooseOption(editor(), "when", "Suspicion");
        typeOver(fieldBox(editor(), "over"), "0.5");
        QCOMPARE(firstLabel().text, "suspicion ≥ 0.5");
        typeOver(fieldBox(editor(), "over"), "2");
        QVERIFY(!problemIn(editor()).isEmpty());
        typeOver(fieldBox(editor(), "over"), "0.5");
        typeOver(fieldBox(editor(), "under"), "0.1");
        typeOver(fieldBox(editor(), "over"), "");
        QCOMPARE(firstLabel().text, "suspicion ≤ 0.1");

        // Emptying the last threshold must not turn the test round.
        typeOver(fieldBox(editor(), "under"), "");
        QVERIFY(!problemIn(editor()).isEmpty());
        QCOMPARE(firstLabel().text, "suspicion ≤ 0.1");
        QTest::keyClick(&fieldBox(editor(), "under"), Qt::Key_Escape);

        chooseOption(editor(), "when", "Has strayed");
        QVERIFY(widgetsInView(editor(), "under").isEmpty());
        typeOver(fieldBox(editor(), "beyond"), "8");
        QCOMPARE(firstLabel().text, "strayed > 8");
        QCOMPARE(faultIn(level()), QString());

        chooseOption(editor(), "when", "Is blocked");
        QVERIFY((shown().states[0].transitions[0] == Transition{Condition::Blocked, 0, "chasing"}));
    }

    void aSuspicionTransitionIsDeadWithoutAMeter()
    {
        clickFirstLabel();
        chooseOption(editor(), "when", "Suspicion");
        QVERIFY(firstLabel().whyNeverTaken.contains("no suspicion meter"));
        toggleMeter();
        typeOver(fieldBox(editor(), "far"), "3");
        QCOMPARE(shown().suspicion.value().farSeconds, 3.0);
        QCOMPARE(firstLabel().whyNeverTaken, QString());
        typeOver(fieldBox(editor(), "far"), "0");
        QVERIFY(!problemIn(editor()).isEmpty());
        toggleMeter();
        QVERIFY(!shown().suspicion);
        QVERIFY(view().graph().states[1].isUnreachable);
    }

    void aStateGetsSensesOfItsOwn()
    {
        click(centreOf(0));
        clickButton(editor(), "unfold-senses");
        typeOver(fieldBox(editor(), "range"), "0");
        QVERIFY(view().graph().states[0].detail.contains("blind"));
        QVERIFY(firstLabel().whyNeverTaken.contains("sight range is 0"));
        playback().settle();
        QCOMPARE(playback().world().guard(0).cone.range, 0.0);

        typeOver(fieldBox(editor(), "range"), "");
        typeOver(fieldBox(editor(), "keepRange"), "4");
        QVERIFY(status().contains("flicker"));
    }

    void oneGuardWhoHearsKeepsHearingAlive()
    {
        clickFirstLabel();
        chooseOption(editor(), "when", "Hears the player");
        QVERIFY(view().graph().states[1].isUnreachable);
        document().edit("", [](Level& level) { level.guards[0].hearing.range = 4; });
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
        chooseOption(editor(), "when", "Sees the player");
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
        typeOver(fieldBox(editor(), "range"), "12");
        typeOver(fieldBox(editor(), "angle"), "330");
        QCOMPARE(shown().sight.keepRange, 14);
        QCOMPARE(shown().sight.keepAngle, 360);
        QVERIFY(!status().contains("flicker"));
        typeOver(fieldBox(editor(), "keepRange"), "9");
        settlePanels();
        QVERIFY(status().contains("flicker"));
    }

    void aBehaviourIsDuplicatedRenamedAndAssigned()
    {
        select("Bob");
        QCOMPARE(shownName(), "sentry");
        clickButton(editor(), "duplicate-behaviour");
        QCOMPARE(shownName(), "sentry2");
        QCOMPARE(QApplication::focusWidget(), &fieldBox(editor(), "name"));
        select("Ann");
        QCOMPARE(shownName(), "sentry2");
        clickButton(editor(), "assign-behaviour");
        select("Bob");
        QCOMPARE(shownName(), "sentry");
        select("Ann");
        useMenu("rename-behaviour");
        typeOver(*QApplication::focusWidget(), "hunter");
        QVERIFY(problemIn(editor()).contains("already in use"));
        typeOver(*QApplication::focusWidget(), "warden");
        typeOver(fieldBox(editor(), "angle"), "45");
        QCOMPARE(level().guards[0].behaviour, "warden");
        QCOMPARE(findBehaviour(level(), "warden")->sight.angle, 45);

        editor().showBehaviour("camera");
        typeOver(fieldBox(editor(), "name"), "eye");
        QCOMPARE(shownName(), "eye");
        document().undoStack().undo();
        QCOMPARE(shownName(), "camera");
    }

    void aBehaviourIsCopiedBetweenLevels()
    {
        QApplication::clipboard()->setText("not a level");
        clickButton(editor(), "paste-behaviour");
        QVERIFY(problemIn(editor()).contains("no behaviour"));

        clickButton(editor(), "new-behaviour");
        clickButton(editor(), "add-state");
        const std::vector<State> states = shown().states;
        click(centreOf(0));
        QTest::keySequence(&view(), QKeySequence::Copy);
        document().reset(furnishedLevel());
        QTest::keySequence(&view(), QKeySequence::Paste);
        QCOMPARE(shownName(), "behaviour");
        QVERIFY(shown().states == states);
    }
};

QTEST_MAIN(BehaviourEditorTest)
#include "behaviour_editor_test.moc"
