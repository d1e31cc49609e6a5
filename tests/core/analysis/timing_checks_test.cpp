#include "core/analysis/checks/checks.h"
#include "core/formats/level/level_file.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

/// Ann and Bob each walk a square of 40 units, at 5 and 2 units a second.
Level twoSquares()
{
    Level level = parseLevel(R"({"format": "patrol-level", "version": 2,
        "behaviours": [{"name": "exact", "reach": 1e-6, "states": [{"name": "patrol", "do": "patrol"}]}],
        "routes": [{"name": "west", "points": [[0, 0], [10, 0], [10, 10], [0, 10]]},
                   {"name": "east", "points": [[20, 0], [30, 0], [30, 10], [20, 10]]}],
        "guards": [{"name": "Ann", "route": "west", "behaviour": "exact", "speed": 5},
                   {"name": "Bob", "route": "east", "behaviour": "exact", "speed": 2}]})")
                      .level;
    assignIds(level);
    return level;
}

void setMeetings(Route& route, const char* first, const char* second)
{
    route.points[1].meet = first;
    route.points[2].meet = second;
}

std::vector<Problem> problemsOf(const Level& level)
{
    return checkLevel(staged(level), {.seconds = 3}).problems;
}

QString rulesBrokenBy(const Level& level)
{
    QStringList rules;
    for (const Problem& problem : problemsOf(level))
        rules << QString::fromStdString(std::string(problem.rule) + " " + problem.subject);
    return rules.join(", ");
}

Level fixed(Level level)
{
    for (const Problem& problem : problemsOf(level))
        problem.fix.value().apply(level);
    return level;
}

} // namespace

class TimingChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void meetingsInTheSameOrderAreSound()
    {
        Level level = twoSquares();
        setMeetings(level.routes[0], "gate", "well");
        setMeetings(level.routes[1], "gate", "well");
        QCOMPARE(rulesBrokenBy(level), "");
    }

    void meetingsInOppositeOrdersWaitForEver()
    {
        Level level = twoSquares();
        setMeetings(level.routes[0], "gate", "well");
        setMeetings(level.routes[1], "well", "gate");
        QCOMPARE(rulesBrokenBy(level), "meeting-deadlock west");
        // It begins after the span that was asked for, when Bob has walked 10 units.
        QCOMPARE(problemsOf(level)[0].message,
                 "From 5.0 s, Ann waits at gate for Bob, who waits at well. They wait for each other for ever.");
        QCOMPARE(rulesBrokenBy(fixed(level)), "");
    }

    void aCircleOfThreeIsReportedOnce()
    {
        Level level = twoSquares();
        level.routes.push_back(level.routes[0]);
        level.guards.push_back(level.guards[0]);
        level.routes[2].id = level.guards[2].id = noEntity;
        level.routes[2].name = level.guards[2].route = "third";
        level.guards[2].name = "Cid";
        assignIds(level);
        setMeetings(level.routes[0], "a", "b");
        setMeetings(level.routes[1], "b", "c");
        setMeetings(level.routes[2], "c", "a");
        QCOMPARE(rulesBrokenBy(level), "meeting-deadlock west");
        QCOMPARE(rulesBrokenBy(fixed(level)), "");
    }

    void aGuardWhoNeverComesIsMissed()
    {
        Level level = twoSquares();
        level.routes[0].points[1].meet = level.routes[1].points[2].meet = "gate";
        level.routes[1].points[1].next = {{.to = 3}};
        QCOMPARE(rulesBrokenBy(level), "meeting-missed west");
    }

    void aLapShorterThanItsWaitsCannotBeMet()
    {
        Level level = twoSquares();
        level.routes[0].points[2].wait = {6, 6};
        level.routes[0].lap = 12;
        QCOMPARE(rulesBrokenBy(level), "");
        level.routes[0].lap = 5;
        QCOMPARE(rulesBrokenBy(level), "lap-not-met west");
        QCOMPARE(rulesBrokenBy(fixed(level)), "");
    }

    void aLapThatIsHeldUpAtAMeetingCannotBeMet()
    {
        Level level = twoSquares();
        level.routes[0].points[1].meet = level.routes[1].points[1].meet = "gate";
        level.routes[0].lap = 10; // Bob takes 20 s.
        QCOMPARE(rulesBrokenBy(level), "lap-not-met west");
        QCOMPARE(rulesBrokenBy(fixed(level)), "");
    }

    void aMeetingThatIsPassedTwiceALapIsNamed()
    {
        Level level = twoSquares();
        level.routes[0].points[1].meet = level.routes[1].points[1].meet = "gate";
        level.routes[0].lap = 15;
        QVERIFY(problemsOf(level).at(0).message.ends_with("Waiting for the others at gate may hold it up."));
        level.routes[0].mode = RouteMode::PingPong;
        QCOMPARE(problemsOf(level).at(0).message, "Ann takes 40.0 s for west, not 15 s. It comes to gate twice a lap, "
                                                  "and waits for the others each time.");
    }

    void aRouteThatDoesNotRepeatHasNoLapToKeep()
    {
        Level level = twoSquares();
        level.routes[0].mode = RouteMode::Random;
        level.routes[0].lap = 10;
        QCOMPARE(rulesBrokenBy(level), "lap-not-met west");
        QVERIFY(!fixed(level).routes[0].lap);
    }
};

QTEST_GUILESS_MAIN(TimingChecksTest)
#include "timing_checks_test.moc"
