#include "core/analysis/checks/checks.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

Level yard()
{
    Level level = crossing({0, 0, 40, 20}, {2, 2}, {38, 18});
    addBlock(level, {18, 8, 4, 4});
    addSentry(level, {{14, 10}, {26, 10}, {20, 14}}, RouteMode::Loop);
    return level;
}

void addPen(Level& level, const Rect& area)
{
    addBlock(level, area);
    level.walls.back().closed = false;
    level.walls.back().points.push_back(area.least());
}

bool isAboutDifficulty(const Problem& problem)
{
    return problem.rule == "no-timing-needed" || problem.rule == "way-too-tight" ||
           problem.rule == "player-uncatchable";
}

/// Without the warnings about difficulty, which difficulty_checks_test covers.
std::vector<Problem> problemsOf(const Level& level)
{
    std::vector<Problem> problems = checkLevel(staged(level), {.seconds = 30}).problems;
    std::erase_if(problems, isAboutDifficulty);
    return problems;
}

/// "rule subject" for each problem, with "!" after an error.
QString findings(const Level& level)
{
    QStringList found;
    for (const Problem& problem : problemsOf(level))
        found << QString::fromStdString(std::string(problem.rule) + " " + problem.subject +
                                        (problem.severity == Severity::Error ? "!" : ""));
    return found.join(", ");
}

Level fixed(Level level)
{
    assignIds(level);
    for (const Problem& problem : problemsOf(level))
        problem.fix.value().apply(level);
    return level;
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void soundLevelHasNoProblems() { QCOMPARE(findings(yard()), ""); }

    void spawnSeenAtOnceIsAnError()
    {
        Level level = yard();
        addWatcher(level, {6, 2}, 180, 5, 30);
        QCOMPARE(findings(level), "spawn-seen Guard2!");
        QCOMPARE(problemsOf(level)[0].tick, 1);
        addLine(level, {4, 0}, {4, 4}, Blocks::Sight);
        QCOMPARE(findings(level), "");
    }

    void spawnSeenLaterWhileTurningIsAWarning()
    {
        // The guard faces the start only while it turns to look, and never on a leg.
        Level level = crossing({-20, -20, 40, 40}, {10, 6}, {-15, 15});
        addSentry(level, {{0, 0}, {10, 0}, {10, -0.6}, {0, -0.6}}, RouteMode::Loop);
        QCOMPARE(findings(level), "");
        level.routes[0].points[1].looks = {90};
        level.routes[0].points[1].wait = {0.3, 0.3};
        QCOMPARE(findings(level), "spawn-seen Guard1");
        QVERIFY(problemsOf(level)[0].tick > 4 * 60);
    }

    void goalUnreachable()
    {
        Level level = yard();
        addPen(level, {36, 16, 3.5, 3.5});
        QCOMPARE(findings(level), "goal-unreachable goal!");
        QCOMPARE(findings(fixed(level)), "");
    }

    void goalThatJutsOutOfAWallIsReachable()
    {
        Level level = yard();
        level.goal = Goal{{}, {18.2, 10}, 1};
        QCOMPARE(findings(level), "");
    }

    void waypointInWall()
    {
        Level level = yard();
        level.routes[0].points[1].at = {21, 10};
        QCOMPARE(findings(level), "waypoint-in-wall Route1!");
        QCOMPARE(problemsOf(level)[0].waypoint, 1U);
        QCOMPARE(findings(fixed(level)), "");
    }

    void waypointHardByAWallIsFine()
    {
        Level level = yard();
        level.routes[0].points[1].at = {22, 10};
        QCOMPARE(findings(level), "");
    }

    void waypointUnreachable()
    {
        Level level = yard();
        addPen(level, {24, 8, 4, 4});
        QCOMPARE(findings(level), "waypoint-unreachable Route1!");
        QCOMPARE(findings(fixed(level)), "");
    }

    void outsideBounds()
    {
        Level level = yard();
        level.player->position = {-3, 2};
        level.routes[0].points[2].at = {20, 25};
        addWatcher(level, {50, 1}, 0, 1, 10);
        QCOMPARE(findings(level), "outside-bounds player!, outside-bounds Guard2!, outside-bounds Route1!");
        QCOMPARE(findings(fixed(level)), "");
    }

    void fixesDoNotLandInOrBeyondAnOuterWall()
    {
        Level level = yard();
        addBlock(level, {34, -1, 4, 22});
        addBlock(level, {-1, 19, 42, 2});
        level.goal->position = {45, 5};
        level.routes[0].points[1].at = {37.5, 10};
        level.routes[0].points[2].at = {20, 25};
        QCOMPARE(findings(fixed(level)), "");
    }

    void routeUnused()
    {
        Level level = yard();
        level.guards.clear();
        QCOMPARE(findings(level), "route-unused Route1");
        QVERIFY(fixed(level).routes.empty());
        level.player->route = "Route1";
        QCOMPARE(findings(level), "");
    }

    void stateUnreachable()
    {
        Level level = yard();
        Behaviour& behaviour = addWatcher(level, {30, 2}, 0, 1, 10);
        behaviour.states.push_back({.name = "lost"});
        behaviour.states.push_back({.name = "astray", .transitions = {{.go = "lost"}}});
        QCOMPARE(findings(level), "state-unreachable Guard2, state-unreachable Guard2");
        QCOMPARE(fixed(level).behaviours[0].states.size(), 1U);
    }

    void guardStuck()
    {
        Level level = yard();
        level.guards[0].speed = 0;
        QCOMPARE(findings(level), "guard-stuck Guard1");
    }

    void slowWaitingAndFinishedGuardsAreNotStuck()
    {
        Level level = yard();
        level.guards[0].speed = 0.01;
        addSentry(level, {{30, 2}, {33, 2}}, RouteMode::Once);
        addSentry(level, {{30, 5}, {33, 5}}).delay = 10;
        level.routes.back().points[1].wait = {15, 15};
        QCOMPARE(findings(level), "");
    }

    void safeZoneSeen()
    {
        Level level = crossing({0, 0, 40, 20}, {2, 2}, {38, 18});
        level.zones.push_back({{.name = "alcove"}, {{20, 8}, {24, 8}, {24, 12}, {20, 12}}});
        addWatcher(level, {15, 10}, 0, 4.99, 60);
        QCOMPARE(findings(level), "");
        level.behaviours[0].sight.range = 5.01;
        QCOMPARE(findings(level), "safe-zone-seen alcove!");
        level.behaviours[0].sight.range = 20;
        addLine(level, {20, 8}, {20, 12}, Blocks::Sight);
        QCOMPARE(findings(level), "");
        level.walls.clear();
        level.zones[0].kind = ZoneKind::Room;
        QCOMPARE(findings(level), "");
    }

    void zoneSeenThroughASlit() { QCOMPARE(findings(analysisSample("zone-seen-through-slit")), "safe-zone-seen z!"); }

    void waypointJustBehindASealedWall()
    {
        QCOMPARE(findings(analysisSample("waypoint-behind-sealed-wall")), "waypoint-unreachable r!");
    }

    void startSeenFromAPostIsFixedByATurn()
    {
        Level level = yard();
        addWatcher(level, {6, 2}, 180, 5, 40);
        QCOMPARE(findings(fixed(level)), "");
        QCOMPARE(std::abs(fixed(level).guards[1].heading.value()), 150.0);
        level.behaviours.back().sight.angle = 360;
        QVERIFY(!problemsOf(level).at(0).fix);
    }

    void startSeenDuringAWaitIsFixedByTheLook()
    {
        Level level = crossing({-20, -20, 40, 40}, {10, 6}, {-15, 15});
        addSentry(level, {{0, 0}, {10, 0}, {10, -0.6}, {0, -0.6}}, RouteMode::Loop);
        level.routes[0].points[1].looks = {60};
        level.routes[0].points[1].wait = {1, 1};
        QCOMPARE(findings(fixed(level)), "");
        QCOMPARE(fixed(level).routes[0].points[1].looks, std::vector<double>{45});
    }

    void zoneSeenFromALegIsFixedByMovingAWaypoint()
    {
        Level level = crossing({0, 0, 40, 20}, {2, 2}, {38, 18});
        level.zones.push_back({{.name = "alcove"}, {{30, 8}, {34, 8}, {34, 12}, {30, 12}}});
        addSentry(level, {{14, 10}, {23.5, 10}});
        QCOMPARE(findings(level), "safe-zone-seen alcove!");
        QCOMPARE(findings(fixed(level)), "");
        QCOMPARE(fixed(level).routes[0].points[1].at, (Vec2{23, 10}));
    }

    void countingErrorsLeavesOutOnlyTheWarnings()
    {
        Level level = crossing({0, 0, 40, 30}, {1, 1}, {39, 1});
        addBlock(level, {18, 24, 4, 4});
        addSentry(level, {{10, 26}, {20, 26}});
        const auto stage = staged(level);
        const std::vector<Problem> problems = checkLevel(stage).problems;
        const auto errors = static_cast<std::size_t>(std::ranges::count(problems, Severity::Error, &Problem::severity));
        QVERIFY(errors > 0 && errors < problems.size());
        QCOMPARE(countErrors(stage, {}, {}), errors);
    }
};

QTEST_APPLESS_MAIN(ChecksTest)
#include "checks_test.moc"
