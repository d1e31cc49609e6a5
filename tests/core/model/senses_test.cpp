#include "core/formats/level/level_file.h"
#include "core/model/dead_transitions.h"
#include "tests/core/support/paths.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

class SensesTest : public QObject {
    Q_OBJECT

    Level m_level;

    Behaviour& warden() { return m_level.behaviours[0]; }
    Senses annsSenses(std::size_t state) { return sensesOf(warden(), m_level.guards[0], warden().states[state]); }

private Q_SLOTS:
    void init() { m_level = readLevel(sourcePath("tests/core/formats/samples/version2.patrol.json")).level; }

    void withNoOverridesTheyAreTheBehaviours()
    {
        QVERIFY((sensesOf(warden(), Guard(), warden().states[0]) == Senses{warden().sight, warden().hearing}));
    }

    void theGuardsWinKeyByKeyAndTheStatesOverThose()
    {
        // The behaviour's keep range of 11 widens to her range of 14.
        QVERIFY((annsSenses(0) == Senses{{14, 60, 14, {}, 1, false, 2}, {6, HearingWalls::Around}}));
        QVERIFY((annsSenses(1).sight == Sight{14, 180, 14, {}, 1, false, 2}));
        QVERIFY((annsSenses(2).hearing == Hearing{6, HearingWalls::Ignore}));
    }

    void aRangeOfZeroTurnsAllSightOff() { QVERIFY((annsSenses(2).sight == Sight{0, 60})); }

    void theDarkRangeIsAThirdUnlessTold()
    {
        QCOMPARE(darkRangeOf({.range = 9}), 3);
        QCOMPARE(darkRangeOf({.range = 9, .darkRange = 5}), 5);
        QCOMPARE(darkRangeOf({.range = 2, .darkRange = 5}), 2);
    }

    void aTransitionIsDeadOnlyIfNoGuardCanTakeIt()
    {
        warden().hearing.range = 0;
        warden().states[0].transitions = {{Condition::Hears, 0, "chasing"},
                                          {Condition::Suspicion, 0, "chasing", 0.8},
                                          {Condition::Suspicion, 0, "dozing", 0.3},
                                          {Condition::Suspicion, 0, "dozing", 0.5}};
        QVERIFY(whyNeverTaken(warden(), 0, 0));
        QVERIFY(!whyNeverTaken(warden(), 0, 0, &m_level));
        QVERIFY(!whyNeverTaken(warden(), 0, 2));
        QVERIFY(whyNeverTaken(warden(), 0, 3).value_or("").find("transition 3") != std::string::npos);
        warden().suspicion.reset();
        QVERIFY(whyNeverTaken(warden(), 0, 1).value_or("").find("no suspicion meter") != std::string::npos);
    }
};

QTEST_APPLESS_MAIN(SensesTest)
#include "senses_test.moc"
