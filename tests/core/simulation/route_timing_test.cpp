#include "core/formats/level/level_file.h"
#include "core/formats/level/replay_file.h"
#include "core/simulation/routes/route_walk.h"
#include "tests/core/simulation/scenes.h"
#include "tests/core/support/paths.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

/// Guards "a" and "b", if there is a second route, walk right on to each waypoint at 0.1 a tick, and turn at once.
Level rounds(const std::string& first, const std::string& second = "", const std::string& more = "")
{
    Level level = sceneLevel(
        R"("behaviours": [{"name": "exact", "reach": 0.001, "sight": {"range": 0}, "hearing": {"range": 1}, "states": [
            {"name": "walking", "on": [{"when": "hears", "go": "listening"}]},
            {"name": "listening", "do": "stand", "on": [{"when": "always", "for": 7, "go": "walking"}]}]}],
        "player": {"position": [0, -20], "throws": 9, "throwRange": 99, "throwNoise": 0.5},
        "routes": [{"name": "a", )" +
        first + "}" + (second.empty() ? "" : R"(, {"name": "b", )" + second + "}") + "]" + more);
    for (const Route& route : level.routes)
        level.guards.push_back({{.name = route.name}, route.name, std::nullopt, "exact", 6});
    return level;
}

void distract(World& world, std::size_t guard)
{
    world.step(std::nullopt, world.guard(guard).position);
}

/// The ticks in which the guard next leaves the waypoint.
std::vector<Tick> departures(World& world, std::size_t count, std::uint32_t waypoint = 0, std::size_t guard = 0)
{
    std::vector<Tick> ticks;
    while (ticks.size() < count && runUntil(world, 9000, [&] { return world.guard(guard).waypoint == waypoint; }) &&
           runUntil(world, 9000, [&] { return world.guard(guard).waypoint != waypoint; }))
        ticks.push_back(world.tick());
    return ticks;
}

using Ticks = std::vector<Tick>;

} // namespace

class RouteTimingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // 36 units in 20 - 2 seconds is a speed of 2.
    void aLapFitsTheSpeedAndKeepsTheWaits()
    {
        World world = sceneWorld(rounds(R"("lap": 20, "points": [[0, 0], {"at": [12, 0], "wait": 2}, [12, 9]])"));
        const LapCheck check = checkLap(world.stage(), 0).value();
        QCOMPARE(check.verdict, LapCheck::Verdict::Met);
        QVERIFY(std::abs(check.speed - 2) < 1e-3);
        QCOMPARE(check.leastSeconds, 2.0);

        const Schedule schedule = scheduleOf(world.stage(), 0);
        QCOMPARE(schedule.visits.size(), 4U);
        QCOMPARE(schedule.visits[1].waypoint, 1U);
        QCOMPARE(schedule.visits[1].arrival, 361.0 / 60);
        QCOMPARE(schedule.visits[1].departure, 481.0 / 60);
        QCOMPARE(schedule.visits[2].arrival, 751.0 / 60);
        QCOMPARE(departures(world, 3), (Ticks{1, 1201, 2401}));
    }

    void aLapNeverDrifts_data()
    {
        QTest::addColumn<std::string>("behaviour");
        QTest::addColumn<RouteMode>("mode");
        for (const char* name : {"classic", "hunter", "watchman"}) {
            QTest::addRow("%s, loop", name) << std::string(name) << RouteMode::Loop;
            QTest::addRow("%s, pingpong", name) << std::string(name) << RouteMode::PingPong;
        }
    }
    void aLapNeverDrifts()
    {
        QFETCH(std::string, behaviour);
        QFETCH(RouteMode, mode);
        Level level = rounds(
            R"("lap": 23.456, "points": [[0, 0], {"at": [12, 0], "wait": [1, 2], "look": 200}, {"at": [12, 9], "speed": 0.5}, [1, 7]])",
            "", R"(, "walls": [{"points": [[4, -2], [6, -2], [6, 2], [4, 2]]}])");
        level.player.reset();
        level.guards[0].behaviour = behaviour;
        level.routes[0].mode = mode;
        World world = sceneWorld(level);
        QCOMPARE(checkLap(world.stage(), 0).value().verdict, LapCheck::Verdict::Met);
        const Ticks ticks = departures(world, 60);
        QCOMPARE(ticks.size(), 60U);
        for (std::size_t lap = 0; lap < ticks.size(); ++lap)
            QVERIFY(std::abs(static_cast<double>(ticks[lap] - 1) - static_cast<double>(lap) * 23.456 * 60) <= 1.5);
    }

    void aDelayShiftsTheScheduleAndAOnceRouteEndsOnTime()
    {
        Level level = rounds(R"("lap": 5, "mode": "once", "points": [[0, 0], [3, 0], {"at": [8, 0], "wait": 1}])");
        level.guards[0].delay = 2;
        World world = sceneWorld(level);
        runUntil(world, 999, [&] { return world.guard(0).routePhase == RoutePhase::Finished; });
        QCOMPARE(world.tick(), 120 + 1 + 300);
        QCOMPARE(checkLap(world.stage(), 0).value().verdict, LapCheck::Verdict::Met);
    }

    void aDisturbedGuardGetsBackOnItsSchedule()
    {
        // The 7 s that it loses are under half of the first lap, and over half of the second.
        for (const int lap : {20, 10}) {
            World world = sceneWorld(rounds(R"("lap": )" + std::to_string(lap) +
                                            R"(, "points": [[0, 0], {"at": [12, 0], "wait": 2}, [12, 9]])"));
            runTicks(world, 100);
            World undisturbed = world;
            distract(world, 0);
            QCOMPARE(stateName(world), "listening");
            runTicks(world, 2399);
            runTicks(undisturbed, 2400);
            COMPARE_PLACE(world.guard(0).position, undisturbed.guard(0).position, 1e-3);
        }
    }

    void aPairGetsBackInStepAfterANoise()
    {
        const std::string stem = "tests/core/cli/version1/terse/pair-out-of-step-after-noise";
        Level level = readLevel(sourcePath(stem + ".patrol.json")).level;
        const Replay replay = readReplay(sourcePath(stem + ".replay.json"), level).replay;
        const auto stepError = [&] {
            World world = sceneWorld(level);
            while (world.tick() < 120 * 60)
                world.step(replay);
            return distance(world.guard(0).position + world.guard(1).position, {30, 20});
        };
        QVERIFY(stepError() > 5);
        level.routes[0].lap = 31;
        QVERIFY(stepError() < 0.05);
        level.routes[0].lap.reset();
        level.routes[0].points[0].meet = level.routes[0].points[2].meet = "corners";
        QVERIFY(stepError() < 0.05);
    }

    void aLapThatCannotBeMetIsToldAndIgnored()
    {
        using enum LapCheck::Verdict;
        const std::string points = R"("points": [[0, 0], {"at": [6, 0], "wait": 3}])";
        World world = sceneWorld(rounds(R"("lap": 3, )" + points));
        QCOMPARE(checkLap(world.stage(), 0).value().verdict, TooShort);
        QCOMPARE(departures(world, 2), (Ticks{1, 301}));
        QCOMPARE(checkLap(*makeStage(rounds(R"("lap": 9, "mode": "random", )" + points)), 0).value().verdict,
                 Irregular);
        QVERIFY(!checkLap(*makeStage(rounds(points)), 0));
        const Level heldUp = rounds(R"("lap": 5, "points": [{"at": [0, 0], "meet": "m"}, [6, 0]])",
                                    R"("points": [{"at": [0, 5], "meet": "m"}, [21, 5]])");
        QCOMPARE(checkLap(*makeStage(heldUp), 0).value().verdict, Hindered);
    }

    // a walks 120 ticks a lap and b 180. They meet in tick 1, and a then waits 30 ticks.
    void guardsWaitForEachOtherAndThenStartTheirWaits()
    {
        World world = sceneWorld(rounds(R"("points": [{"at": [0, 0], "meet": "m", "wait": 0.5}, [6, 0]])",
                                        R"("points": [{"at": [0, 5], "meet": "m"}, [9, 5]])"));
        QCOMPARE(lapSeconds(world.stage(), 0).value_or(0), 3.0);
        QCOMPARE(departures(world, 3), (Ticks{31, 211, 391}));
        runTicks(world, 130);
        QCOMPARE(world.guard(0).routePhase, RoutePhase::Meeting);

        distract(world, 1);
        QCOMPARE(world.guard(0).routePhase, RoutePhase::Waiting);
    }

    void aMissedMeetingDoesNotLockAPairWithTwo()
    {
        for (int start = 10; start < 300; start += 37) {
            World world = sceneWorld(rounds(R"("points": [{"at": [0, 0], "meet": "m"}, {"at": [13, 0], "meet": "n"}])",
                                            R"("points": [{"at": [0, 5], "meet": "m"}, {"at": [9, 5], "meet": "n"}])"));
            runTicks(world, start);
            distract(world, 1);
            runTicks(world, 1200);
            World other = world;
            const Ticks ticks = departures(world, 3);
            QCOMPARE(ticks.size(), 3U);
            QCOMPARE(departures(other, 3, 0, 1), ticks);
        }
    }

    void meetingsInOppositeOrdersAreADeadlock()
    {
        const Level level = rounds(R"("points": [{"at": [0, 0], "meet": "m"}, {"at": [6, 0], "meet": "n"}])",
                                   R"("points": [{"at": [0, 5], "meet": "n"}, {"at": [9, 5], "meet": "m"}])");
        const Schedule schedule = scheduleOf(*makeStage(level), 0);
        QVERIFY(schedule.deadlocked);
        QVERIFY(!schedule.lapSeconds);
    }

    void branchesAreDrawnByWeight()
    {
        World world = sceneWorld(rounds(R"("mode": "once", "points": [
            {"at": [0, 0], "next": [{"to": 1, "weight": 3}, {"to": 2, "weight": 0}, {"to": 3}]},
            {"at": [1, 0], "next": [{"to": 0}]}, [0, 1], {"at": [-1, 0], "next": [{"to": 0}]}])"));
        const std::vector<int> targets = nextWaypoints(world, 4000);
        QCOMPARE(std::ranges::count(targets, 0), 2000);
        QCOMPARE(std::ranges::count(targets, 2), 0);
        QVERIFY(std::abs(std::ranges::count(targets, 1) - 1500) < 80); // Four standard deviations.
        QVERIFY(!lapSeconds(world.stage(), 0));
    }

    void looksShareTheWaitEvenly()
    {
        World world = sceneWorld(rounds(R"("points": [{"at": [0, 0], "wait": 3, "look": [90, 180, -90]}, [6, 0]])"));
        world.step();
        for (const double heading : {90, 180, -90}) {
            for (int tick = 0; tick < 60; ++tick) {
                world.step();
                QCOMPARE(headingOf(world), heading);
            }
        }
        world.step();
        QCOMPARE(headingOf(world), 0.0);
    }

    // It is awake for 4 s in 24, and a lap is 18.4 s of that, so each has four or five naps of 20 s.
    void aLapTimeCountsNaps()
    {
        const auto stage =
            makeStage(readLevel(sourcePath("tests/core/simulation/samples/bank-dozer.patrol.json")).level);
        const Schedule schedule = scheduleOf(*stage, 4);
        QVERIFY(std::abs(schedule.shortestLap - 98.4) < 0.5);
        QVERIFY(std::abs(schedule.longestLap - 118.4) < 0.5);
        QVERIFY(std::abs(schedule.lapSeconds.value_or(0) - 18.4 * 6) < 2);
    }

    void aRouteHasTheRadiusOfWhoeverWalksIt()
    {
        Level level = rounds(R"("points": [[0, 0]])", R"("points": [[0, 0]])");
        level.behaviours[0].radius = 0.7;
        level.guards.pop_back();
        QCOMPARE(routeRadii(level), (std::vector{0.7, 0.3}));
        level.player->radius = 0.1;
        level.player->route = "b";
        QCOMPARE(routeRadii(level), (std::vector{0.7, 0.1}));
    }

    // A transition that never fires keeps the twins off the batched path.
    void aCrowdInTheOpenMovesAsEachGuardWouldAlone()
    {
        Level level;
        level.behaviours.push_back({{.name = "b"}});
        level.behaviours[0].motion = {.type = MotionType::Steered, .maxForce = 30};
        level.behaviours[0].states = {{.name = "s"}};
        Random random(1, "crowd");
        for (int index = 0; index < 200; ++index) {
            Route& route = level.routes.emplace_back(Route{{.name = std::to_string(index)}});
            for (int point = 0; point < 3; ++point)
                route.points.push_back(
                    {.at = {random.between(30, 55), random.between(0, 9)}, .speed = random.between(0.5, 2)});
            level.guards.push_back({{.name = route.name}, route.name, std::nullopt, "b", random.between(0, 20)});
        }
        World crowd = sceneWorld(level);
        level.behaviours[0].states[0].transitions = {{Condition::Done, 0, "s"}};
        World twins = sceneWorld(level);
        runTicks(crowd, 600);
        runTicks(twins, 600);
        QCOMPARE(crowd.hash(), twins.hash());
    }

    void aTinyWalkerKeepsItsRadius()
    {
        Level level = readLevel(sourcePath("tests/core/simulation/samples/tiny-scale-door.patrol.json")).level;
        level.routes.push_back({{.name = "r"}, RouteMode::Once, {{level.goal->position}}});
        level.player->route = "r";
        World world = sceneWorld(level);
        runTicks(world, 300);
        QCOMPARE(world.outcome(), Outcome::Escaped);
    }
};

QTEST_APPLESS_MAIN(RouteTimingTest)
#include "route_timing_test.moc"
