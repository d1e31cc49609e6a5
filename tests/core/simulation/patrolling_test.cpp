#include "core/simulation/routes/route_walk.h"
#include "tests/core/simulation/scenes.h"

#include <QTest>

#include <set>

using namespace patrol;
using namespace patrol::test;

namespace {

using Order = std::vector<int>;

/// A bare vector as a column would need a Qt that was built with this standard library.
struct OrderColumn {
    Order waypoints;
};

/// One guard on one route, with a behaviour of its own to adjust.
Level beat(const std::string& points, RouteMode mode = RouteMode::Loop, const std::string& walls = "")
{
    Level level =
        sceneLevel(R"("behaviours": [{"name": "b"}], "guards": [{"name": "g", "route": "r", "behaviour": "b"}],
        "routes": [{"name": "r", "points": [)" +
                   points + R"(]}], "walls": [)" + walls + "]");
    level.routes[0].mode = mode;
    return level;
}

const std::string square = "[0, 0], [10, 0], [10, 10], [0, 10]";
const std::string block = R"({"points": [[4, -2], [6, -2], [6, 3], [4, 3]]})";

void addMotionRows()
{
    QTest::addColumn<MotionType>("motion");
    QTest::newRow("direct") << MotionType::Direct;
    QTest::newRow("steered") << MotionType::Steered;
}

} // namespace

class PatrollingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void modesTakeWaypointsInTheirOrder_data()
    {
        QTest::addColumn<RouteMode>("mode");
        QTest::addColumn<int>("start");
        QTest::addColumn<bool>("reverse");
        QTest::addColumn<OrderColumn>("order");
        QTest::newRow("loop") << RouteMode::Loop << 0 << false << OrderColumn{{1, 2, 3, 0, 1, 2}};
        QTest::newRow("loop back") << RouteMode::Loop << 1 << true << OrderColumn{{0, 3, 2, 1, 0, 3}};
        QTest::newRow("pingpong") << RouteMode::PingPong << 1 << false << OrderColumn{{2, 3, 2, 1, 0, 1}};
        QTest::newRow("pingpong back") << RouteMode::PingPong << 1 << true << OrderColumn{{0, 1, 2, 3, 2, 1}};
        QTest::newRow("once") << RouteMode::Once << 0 << false << OrderColumn{{1, 2, 3}};
        QTest::newRow("once back") << RouteMode::Once << 2 << true << OrderColumn{{1, 0}};
    }

    void modesTakeWaypointsInTheirOrder()
    {
        QFETCH(RouteMode, mode);
        QFETCH(int, start);
        QFETCH(bool, reverse);
        QFETCH(OrderColumn, order);
        Level level = beat(square, mode);
        level.guards[0].start = start;
        level.guards[0].reverse = reverse;
        World world = sceneWorld(level);
        QCOMPARE(world.guard(0).position, level.routes[0].points.at(static_cast<std::size_t>(start)).at);
        QCOMPARE(nextWaypoints(world, 6), order.waypoints);
    }

    void randomRouteFollowsTheSeedAndNotTheOtherGuards()
    {
        Level level = beat(square, RouteMode::Random);
        World alone = sceneWorld(level);
        const Order order = nextWaypoints(alone, 30);
        QCOMPARE(std::set(order.begin(), order.end()).size(), 4U);

        level.guards.push_back(level.guards[0]);
        level.guards[1].name = "other";
        World inCompany = sceneWorld(level);
        QCOMPARE(nextWaypoints(inCompany, 30), order);
        level.seed = 2;
        World reseeded = sceneWorld(level);
        QVERIFY(nextWaypoints(reseeded, 30) != order);
    }

    void waitsFacingTheLookAndThenTakesTheLegAtItsSpeed()
    {
        World world = sceneWorld(beat(R"({"at": [0, 0], "wait": 2, "look": 90}, {"at": [10, 0], "speed": 2})"));
        QCOMPARE(headingOf(world), 0.0);
        runTicks(world, 121);
        QCOMPARE(world.guard(0).position, Vec2{});
        QCOMPARE(headingOf(world), 90.0);
        runTicks(world, 30);
        COMPARE_PLACE(world.guard(0).position, {5, 0}, 1e-9);
    }

    void rangedWaitsVaryWithinTheirRange()
    {
        World world = sceneWorld(beat(R"({"at": [0, 0], "wait": [1, 2]}, [3, 0])"));
        std::set<Tick> waits;
        for (int lap = 0; lap < 10; ++lap) {
            QVERIFY(runUntil(world, 200, [&] { return !world.guard(0).destination && world.tick() > 0; }));
            const Tick arrival = world.tick();
            QVERIFY(runUntil(world, 200, [&] { return world.guard(0).waypoint == 1; }));
            waits.insert(world.tick() - arrival);
        }
        QVERIFY(waits.size() > 5 && *waits.begin() >= 60 && *waits.rbegin() <= 120);
    }

    void delayHoldsTheGuardThatLong()
    {
        Level level = beat("[10, 0], [20, 0]");
        level.guards[0].position = Vec2{};
        level.guards[0].delay = 1;
        World world = sceneWorld(level);
        runTicks(world, 60);
        QCOMPARE(world.guard(0).position, Vec2{});
        runTicks(world, 12);
        COMPARE_PLACE(world.guard(0).position, {1, 0}, 1e-9);
    }

    void turnsOnTheSpotUntilWithin45Degrees()
    {
        Level level = beat("[0, 10], [0, 20]");
        level.guards[0].position = Vec2{};
        level.guards[0].heading = 0;
        level.behaviours[0].motion.turnRate = 60;
        World world = sceneWorld(level);
        runTicks(world, 44);
        QCOMPARE(world.guard(0).position, Vec2{});
        QCOMPARE(headingOf(world), 44.0);
        runTicks(world, 2);
        QVERIFY(world.guard(0).position.y > 0);
    }

    void staysAtTheEndOfAOnceRoute_data() { addMotionRows(); }
    void staysAtTheEndOfAOnceRoute()
    {
        QFETCH(MotionType, motion);
        Level level = beat(R"([0, 0], {"at": [10, 0], "look": 180})", RouteMode::Once);
        level.behaviours[0].motion.type = motion;
        World world = sceneWorld(level);
        runTicks(world, 600);
        QCOMPARE(world.guard(0).position, (Vec2{10, 0}));
        QCOMPARE(headingOf(world), 180.0);
        QVERIFY(!world.guard(0).destination);
    }

    void fastGuardAtALowTickRateDoesNotShuttle_data() { addMotionRows(); }
    void fastGuardAtALowTickRateDoesNotShuttle()
    {
        QFETCH(MotionType, motion);
        Level level = beat(square);
        level.tickRate = 2;
        level.guards[0].speed = 14;
        level.behaviours[0].motion.type = motion;
        World world = sceneWorld(level);
        QCOMPARE(nextWaypoints(world, 9), (Order{1, 2, 3, 0, 1, 2, 3, 0, 1}));
        QVERIFY(world.tick() <= 1 + 8 * 2);
    }

    void steeredGuardDoesNotOrbitInsideItsTurningCircle()
    {
        for (const double mass : {0.2, 1.0, 10.0}) {
            Level level = beat("[-30, 0], [0, 0], [0, 2], [2, 1]");
            level.guards[0].speed = 20;
            level.behaviours[0].reach = 0.05;
            level.behaviours[0].motion = {.type = MotionType::Steered, .maxForce = 10 * mass, .mass = mass};
            World world = sceneWorld(level);
            QCOMPARE(nextWaypoints(world, 8), (Order{1, 2, 3, 0, 1, 2, 3, 0}));
            QVERIFY(world.tick() < 60 * 40);
        }
    }

    void steeredGuardGathersSpeedAsASeekingVehicleDoes()
    {
        World world =
            sceneWorld(R"("behaviours": [{"name": "b", "motion": {"type": "steered", "maxForce": 8, "mass": 2}}],
            "routes": [{"name": "r", "points": [[30, 40], [0, 0]]}],
            "guards": [{"name": "g", "position": [0, 0], "route": "r", "behaviour": "b"}],
            "vehicles": [{"name": "v", "position": [0, 0], "maxSpeed": 5, "maxForce": 8, "mass": 2,
                          "steering": [{"type": "seek", "target": [30, 40]}]}])");
        runTicks(world, 200);
        COMPARE_PLACE(world.guard(0).position, world.vehicle(0).position, 1e-9);
    }

    void selfCrossingRouteIsWalkedInOrder()
    {
        World world = sceneWorld(beat("[0, 0], [10, 10], [10, 0], [5, 5], [0, 10], [5, 5]"));
        QCOMPARE(nextWaypoints(world, 7), (Order{1, 2, 3, 4, 5, 0, 1}));
    }

    void twoPointRouteTurnsOnlyAtItsEnds()
    {
        World world = sceneWorld(beat("[0, 0], [10, 0]", RouteMode::PingPong));
        int turns = 0;
        for (int tick = 0; tick < 600; ++tick) {
            const Vec2 before = world.guard(0).cone.facing;
            world.step();
            turns += dot(before, world.guard(0).cone.facing) < 0 ? 1 : 0;
        }
        QCOMPARE(turns, 5);
    }

    void routeNoLongerThanItsReachesIsWalkedEndToEnd_data() { addMotionRows(); }
    void routeNoLongerThanItsReachesIsWalkedEndToEnd()
    {
        QFETCH(MotionType, motion);
        Level level = beat("[0, 0], [1, 0]", RouteMode::PingPong);
        level.behaviours[0].motion.type = motion;
        World world = sceneWorld(level);
        int arrivals = 0;
        for (int tick = 0; tick < 120; ++tick) {
            const std::uint32_t target = world.guard(0).waypoint;
            world.step();
            if (world.guard(0).waypoint != target) {
                QCOMPARE(world.guard(0).position, level.routes[0].points[target].at);
                ++arrivals;
            }
        }
        QVERIFY(arrivals >= 6 && arrivals <= 11);
    }

    void walksRoundAWall_data() { addMotionRows(); }
    void walksRoundAWall()
    {
        QFETCH(MotionType, motion);
        Level level = beat("[0, 0], [10, 0]", RouteMode::PingPong, block);
        level.behaviours[0].motion = {.type = motion, .maxForce = 10};
        World world = sceneWorld(level);
        const Rect wall{4, -2, 2, 5};
        int arrivals = 0;
        for (int tick = 0; tick < 1500; ++tick) {
            const std::uint32_t target = world.guard(0).waypoint;
            world.step();
            const Vec2 place = world.guard(0).position;
            QVERIFY(distance(place, wall.clamped(place)) > 0.29);
            arrivals += world.guard(0).waypoint != target ? 1 : 0;
        }
        QVERIFY(arrivals >= 6);
    }

    void awkwardWaypointsDoNotStopTheGuard_data() { addMotionRows(); }
    void awkwardWaypointsDoNotStopTheGuard()
    {
        QFETCH(MotionType, motion);
        // On a wall, in it, too near it, shut in a pen, out of bounds, and repeated.
        Level level =
            beat("[0, 0], [4, 0], [5, 1], [6.1, 0], [15, 15], [70, 0], [0, 0]", RouteMode::Loop,
                 block + R"(, {"closed": false, "points": [[12, 12], [18, 12], [18, 18], [12, 18], [12, 12]]})");
        level.behaviours[0].motion.type = motion;
        level.behaviours[0].reach = 0.01;
        World world = sceneWorld(level);
        QCOMPARE(nextWaypoints(world, 14), (Order{1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0}));
    }

    void routeIsGivenAsItIsWalked()
    {
        const Level level = beat("[0, 0], [10, 0]", RouteMode::PingPong, block);
        const RouteWalk walk = walkRoute(level.routes[0], Terrain(level), 0);
        QCOMPARE(walk.legs.size(), 1U);
        QVERIFY(std::abs(walk.length - (2 + 2 * std::sqrt(20))) < 0.01);

        const Level open = beat(square);
        QCOMPARE(walkRoute(open.routes[0], Terrain(open), 0.3).length, 40.0);
    }

    void lapTimeIsWhatALapTakes_data() { addMotionRows(); }
    void lapTimeIsWhatALapTakes()
    {
        QFETCH(MotionType, motion);
        Level level = beat(R"([0, 0], {"at": [10, 0], "wait": 30, "look": 0}, [10, 10])", RouteMode::PingPong, block);
        level.behaviours[0].motion = {.type = motion, .turnRate = 120};
        World world = sceneWorld(level);
        nextWaypoints(world, 5);
        const Tick start = world.tick();
        nextWaypoints(world, 4);
        QCOMPARE(lapSeconds(world.stage(), 0).value_or(0), world.stage().toSeconds(world.tick() - start));
        QVERIFY(!lapSeconds(*makeStage(beat(square, RouteMode::Random)), 0));
    }
};

QTEST_APPLESS_MAIN(PatrollingTest)
#include "patrolling_test.moc"
