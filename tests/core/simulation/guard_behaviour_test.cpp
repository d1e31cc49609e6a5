#include "tests/core/simulation/scenes.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

/// A guard "g" at the origin, facing along x, and a player with a speed of 6.
Level standoff(const std::string& behaviour, Vec2 player, const std::string& more = "")
{
    Level level =
        sceneLevel(R"("player": {"position": [0, 0], "speed": 6}, "behaviours": [{"name": "b", )" + behaviour +
                   R"(}], "guards": [{"name": "g", "position": [0, 0], "behaviour": "b"}])" + more);
    level.player->position = player;
    return level;
}

/// Stands until the condition holds, and then does the action until that is done.
std::string reacting(const std::string& when, const std::string& action)
{
    return R"("states": [{"name": "idle", "do": "stand", "on": [{"go": "busy", "when": )" + when +
           R"(}]}, {"name": "busy", "do": )" + action +
           R"(, "on": [{"when": "done", "go": "over"}]}, {"name": "over", "do": "stand"}])";
}

bool reaches(World& world, const char* state, int mostTicks, std::optional<Vec2> input = std::nullopt)
{
    return runUntil(world, mostTicks, [&] { return stateName(world) == state; }, input);
}

bool seenAt(Vec2 player, const std::string& more = "")
{
    World world = sceneWorld(standoff(R"("sight": {"range": 10, "angle": 90})", player, more));
    world.step();
    return world.guard(0).seesPlayer;
}

std::string screen(const std::string& blocks)
{
    return R"(, "walls": [{"closed": false, "points": [[2, -3], [2, 3]], "blocks": ")" + blocks + R"("}])";
}

} // namespace

class GuardBehaviourTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sightEndsAtItsRangeAngleAndWalls()
    {
        QVERIFY(seenAt({10, 0}));
        QVERIFY(!seenAt({10.001, 0}));
        QVERIFY(seenAt({5, 5}));
        QVERIFY(!seenAt({5, 5.001}));
        QVERIFY(seenAt({5, 0}, screen("movement")));
        QVERIFY(!seenAt({5, 0}, screen("sight")));
    }

    void hearsThroughWallsOnlyAPlayerWhoHurries()
    {
        World world = sceneWorld(standoff(R"("hearing": {"range": 5})", {4, 0}, screen("both")));
        world.step(Vec2{0, 0.6});
        QVERIFY(!world.guard(0).hearsPlayer && !world.guard(0).lastKnown);
        world.step(Vec2{0, 0.61});
        QVERIFY(world.guard(0).hearsPlayer);
        QCOMPARE(world.guard(0).lastKnown, world.player()->position);
        runTicks(world, 20, Vec2{1, 0});
        QVERIFY(!world.guard(0).hearsPlayer);
    }

    void keepRangeAndAngleStopFlickerAtTheEdgeOfVision()
    {
        const auto discoveries = [](const std::string& keep, Vec2 start, Vec2 wobble) {
            World world = sceneWorld(standoff(R"("sight": {"range": 10, "angle": 90)" + keep + R"(}, "states": [
                {"name": "idle", "do": "patrol", "on": [{"when": "sees", "go": "chase"}]},
                {"name": "chase", "do": "seek", "speed": 0.0001, "on": [{"when": "unseen", "go": "idle"}]}],
                "motion": {"turnRate": 0.001})",
                                              start));
            QString all;
            for (int swing = 0; swing < 10; ++swing)
                all += story(world, runTicks(world, 2, swing % 2 == 0 ? -wobble : wobble));
            return all.count("discover");
        };
        QCOMPARE(discoveries("", {10.1, 0}, {1, 0}), 5);
        QCOMPARE(discoveries(R"(, "keepRange": 11)", {10.1, 0}, {1, 0}), 1);
        QCOMPARE(discoveries("", {5, 5.1}, {0, 1}), 5);
        QCOMPARE(discoveries(R"(, "keepAngle": 100)", {5, 5.1}, {0, 1}), 1);
    }

    void nothingLeaksWhereWallsMeetAtACorner()
    {
        const std::string corner = R"(, "walls": [{"points": [[1, 1], [1, -50], [50, -50], [50, 1]]},
                                                  {"points": [[1, 1], [-50, 1], [-50, 50], [1, 50]]}])";
        QVERIFY(!seenAt({2, 2}, corner));

        Level level = standoff(R"("catchDistance": 5)", {2, 2}, corner);
        level.walls[0].blocks = level.walls[1].blocks = Blocks::Movement;
        World world = sceneWorld(level);
        QCOMPARE(story(world, runTicks(world, 300, Vec2{-1, -1})), "discover g 1");
        QVERIFY(world.guard(0).position.x < 1 && world.player()->position.x > 1);
    }

    void timedTransitionStartsAgainAfterABreak()
    {
        World world = sceneWorld(standoff(reacting(R"("sees", "for": 0.5)", R"("stand")"), {9.95, 0}));
        runTicks(world, 29);
        world.step(Vec2{1, 0});
        world.step(Vec2{-1, 0});
        QVERIFY(reaches(world, "busy", 100, Vec2{}));
        QCOMPARE(world.tick(), 60);
    }

    void takesOnlyTheFirstTransitionThatHoldsEachTick()
    {
        World world = sceneWorld(standoff(R"("states": [
            {"name": "a", "do": "stand", "on": [{"when": "unseen", "go": "c"}, {"when": "sees", "go": "b"},
                                                {"when": "always", "go": "c"}]},
            {"name": "b", "do": "stand", "on": [{"when": "always", "go": "c"}]}, {"name": "c", "do": "stand"}])",
                                          {5, 0}));
        const std::vector<Event> events = runTicks(world, 3);
        QCOMPARE(events.size(), 2U);
        QCOMPARE(std::pair(events[0].tick, events[0].toState), std::pair(Tick{1}, 1U));
        QCOMPARE(std::pair(events[1].tick, events[1].fromState), std::pair(Tick{2}, 1U));
    }

    void onlyTheFirstDropScoresAndSwitchingChasesIsNoEvent()
    {
        Level level = standoff(R"("states": [{"name": "a", "do": "stand", "on": [{"when": "always", "go": "b"}]},
            {"name": "b", "do": "seek", "on": [{"when": "always", "go": "c"}]},
            {"name": "c", "do": "pursue", "on": [{"when": "always", "go": "a"}]}])",
                               {40, 0});
        level.guards[0].speed = 7.9;
        World world = sceneWorld(level);
        QCOMPARE(story(world, runTicks(world, 6)), "discover g 1, drop g 3, discover g 4, drop g 6");
        QCOMPARE(world.score(), 7);
        QCOMPARE(world.outwitted(), 1);
    }

    void onlyTheFirstCatchCountsAndItBeatsTheGoal()
    {
        World world = sceneWorld(R"("player": {"position": [0, 0]}, "goal": {"position": [0, 0]},
            "guards": [{"name": "a", "position": [1, 0]}, {"name": "b", "position": [0, 1]}])");
        QCOMPARE(story(world, runTicks(world, 5)), "discover a 1, catch a 1, discover b 1");
        QCOMPARE(world.outcome(), Outcome::Caught);
        QCOMPARE(world.tick(), 1);
    }

    void chasesRoundAFence_data()
    {
        QTest::addColumn<QString>("motion");
        QTest::newRow("direct") << "direct";
        QTest::newRow("steered") << "steered";
    }

    void chasesRoundAFence()
    {
        QFETCH(QString, motion);
        World world = sceneWorld(
            standoff(R"("motion": {"type": ")" + motion.toStdString() + R"("})", {2.4, 0}, screen("movement")));
        runTicks(world, 200, Vec2{0, 0.05});
        QCOMPARE(world.outcome(), Outcome::Caught);
        QVERIFY(world.guard(0).position.x > 2 && world.tick() > 60);
    }

    void goesWhereItLastSawThePlayerAndNoFurther()
    {
        for (const char* action : {R"("seek")", R"("pursue")", R"("investigate")"}) {
            World world = sceneWorld(standoff(reacting(R"("sees")", action), {9.7, 0}));
            QVERIFY(runUntil(world, 99, [&] { return world.tick() > 1 && !world.guard(0).seesPlayer; }, Vec2{1, 0}));
            const Vec2 lastSeen = world.guard(0).lastKnown.value_or(Vec2{});
            QVERIFY(reaches(world, "over", 300, Vec2{0.9, 0.4}));
            QCOMPARE(world.guard(0).position, lastSeen);
        }
    }

    void resumesItsRoundAtTheSameWaypointAfterAChase()
    {
        World world = sceneWorld(R"("player": {"position": [5, -9]}, "guards": [{"name": "g", "route": "r"}],
            "routes": [{"name": "r", "points": [[0, 0], [10, 0], [10, 10]]}])");
        QVERIFY(reaches(world, "chasing", 100));
        runTicks(world, 40);
        QVERIFY(reaches(world, "outwitted", 100, Vec2{0, -1}));
        QCOMPARE(world.guard(0).destination, (Vec2{10, 0}));
        QCOMPARE(nextWaypoints(world, 3), (std::vector{2, 0, 1}));
    }

    void returnsToItsPostAndHeading()
    {
        World world = sceneWorld(standoff(R"("reach": 0.5)", {0, 8}));
        runTicks(world, 30);
        QVERIFY(reaches(world, "outwitted", 600, Vec2{0, 1}));
        runTicks(world, 600);
        QCOMPARE(world.guard(0).position, Vec2{});
        QCOMPARE(headingOf(world), 0.0);
    }

    void pursuerAimsAheadOfThePlayer()
    {
        World world = sceneWorld(standoff(reacting(R"("sees")", R"("pursue")"), {5, -0.1}));
        world.step(Vec2{0, 1});
        COMPARE_PLACE(world.guard(0).destination.value_or(Vec2{}), {5, 6}, 1e-9);
    }

    void sweepsItsArcInOnePeriod()
    {
        World world = sceneWorld(standoff(reacting(R"("always")", R"("sweep", "arc": 120, "period": 2)"), {40, 0}));
        for (const double heading : {60, 0, -60, 0}) {
            runTicks(world, 30);
            QVERIFY(std::abs(headingOf(world) - heading) < 1e-9);
            QCOMPARE(stateName(world), "busy");
        }
        world.step();
        QCOMPARE(stateName(world), "over");
    }

    void watchIsDoneWhenFacing()
    {
        World world =
            sceneWorld(standoff(R"("motion": {"turnRate": 120}, )" + reacting(R"("sees")", R"("watch")"), {0, -5}));
        QVERIFY(reaches(world, "over", 100));
        QCOMPARE(world.tick(), 46);
        QVERIFY(std::abs(headingOf(world) + 90) < 1e-6);
    }

    void patrolIsDoneAfterTheLastWaitOfAOnceRoute()
    {
        Level level = standoff(reacting(R"("always")", R"("patrol")"), {40, 0},
                               R"(, "routes": [{"name": "r", "mode": "once", "points": [{"at": [5, 0], "wait": 1}]}])");
        level.guards[0].route = "r";
        World world = sceneWorld(level);
        QVERIFY(reaches(world, "over", 200));
        QVERIFY(world.tick() >= 54 + 60 && world.tick() <= 56 + 60);
    }

    void searchesAboutTheLastKnownPosition()
    {
        World world = sceneWorld(standoff(reacting(R"("sees")", R"("search")"), {9.9, 0}, screen("movement")));
        runTicks(world, 600, Vec2{1, 0});
        const Vec2 lastKnown = world.guard(0).lastKnown.value_or(Vec2{});
        double walked = 0;
        for (int tick = 0; tick < 600; ++tick) {
            world.step();
            QVERIFY(distance(world.guard(0).position, lastKnown) < 5.01);
            walked += length(world.guard(0).velocity) / 60;
        }
        QVERIFY(walked > 20);
        QCOMPARE(stateName(world), "busy");
    }

    void fleesStraightAwayAndRoundWalls()
    {
        World open = sceneWorld(standoff(reacting(R"("sees")", R"("flee")"), {-3, 0}));
        runTicks(open, 120);
        COMPARE_PLACE(open.guard(0).position, {10, 0}, 1e-6);

        World blocked = sceneWorld(standoff(reacting(R"("sees")", R"("flee")"), {-3, 0}, screen("both")));
        runTicks(blocked, 240);
        QVERIFY(distance(blocked.guard(0).position, {-3, 0}) > 15);
    }

    void cameraCallsTheSentriesInRangeAndGoesBackToItsArc()
    {
        World world = sceneWorld(R"("player": {"position": [5, 1]}, "guards": [
            {"name": "camera", "position": [0, 0], "behaviour": "camera"},
            {"name": "near", "position": [-19, 0], "behaviour": "sentry"},
            {"name": "far", "position": [-21, 0], "behaviour": "sentry"}])");
        QCOMPARE(story(world, runTicks(world, 19)), "alarm camera 18");
        QCOMPARE(stateName(world, 1), "investigating");
        QCOMPARE(world.guard(1).lastKnown, (Vec2{5, 1}));
        QCOMPARE(stateName(world, 2), "patrolling");
        QVERIFY(!world.guard(2).lastKnown);

        QVERIFY(reaches(world, "sweeping", 600, Vec2{1, 1}));
        runTicks(world, 119);
        QVERIFY(std::abs(headingOf(world) - 45) < 1e-6);
    }

    void sentryGoesThroughItsStatesAndCanDiscoverAgain()
    {
        World world = sceneWorld(R"("player": {"position": [6, 0]},
            "guards": [{"name": "g", "position": [0, 0], "speed": 2, "behaviour": "sentry"}])");
        for (const char* state : {"suspicious", "chasing"})
            QVERIFY2(reaches(world, state, 60), state);
        for (const char* state : {"searching", "patrolling"})
            QVERIFY2(reaches(world, state, 900, Vec2{1, 0}), state);
        runTicks(world, 900);
        QVERIFY(runUntil(world, 200, [&] { return world.guard(0).seesPlayer; }, Vec2{-1, 0}));
        QVERIFY(reaches(world, "chasing", 60, Vec2{}));
    }

    void aDelayedGuardStillReactsToWhatItSenses()
    {
        Level level = standoff(R"("reach": 0.5)", {5, 0});
        level.guards[0].delay = 10;
        World world = sceneWorld(level);
        runTicks(world, 60);
        QCOMPARE(world.outcome(), Outcome::Caught);
    }
};

QTEST_APPLESS_MAIN(GuardBehaviourTest)
#include "guard_behaviour_test.moc"
