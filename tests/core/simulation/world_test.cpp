#include "core/formats/level/level_file.h"
#include "core/formats/level/replay_file.h"
#include "tests/core/simulation/random_levels.h"
#include "tests/core/simulation/scenes.h"
#include "tests/core/support/paths.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <iterator>

using namespace patrol;
using namespace patrol::test;

namespace {

World worldFromFile(const std::string& relative)
{
    return sceneWorld(readLevel(sourcePath(relative)).level);
}

std::vector<Vec2> walkersOf(const World& world)
{
    std::vector<Vec2> places{world.player()->position};
    for (std::size_t index = 0; index < world.guardCount(); ++index)
        places.push_back(world.guard(index).position);
    return places;
}

/// Leaves one guard, who is able to move and has nothing to do but a route without an end.
Level endlesslyPatrolled(Level level)
{
    level.vehicles.clear();
    level.guards.resize(1);
    level.guards[0].route = level.routes[0].name;
    level.guards[0].speed = std::max(level.guards[0].speed, 5.0);
    level.routes[0].points.push_back(level.routes[1].points[0]);
    if (level.routes[0].mode == RouteMode::Once)
        level.routes[0].mode = RouteMode::Loop;
    for (Behaviour& behaviour : level.behaviours) {
        behaviour.states = {{.name = "patrolling"}};
        behaviour.motion.maxForce = std::max(behaviour.motion.maxForce, 20.0);
    }
    return level;
}

bool isUnit(Vec2 v)
{
    return std::abs(length(v) - 1) < 1e-6;
}

/// What is wrong with the world, if anything. A comparison with NaN is false, so that is caught too.
QString flawIn(const World& world, const std::vector<Vec2>& before)
{
    const Terrain& terrain = world.stage().terrain();
    std::vector<Vec2> places = walkersOf(world);
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (!terrain.navigator(0).connected(before[index], places[index]))
            return QString("walker %1 passed through a wall").arg(index);
    }
    for (std::size_t index = 0; index < world.guardCount(); ++index) {
        if (!isUnit(world.guard(index).cone.facing))
            return QString("guard %1 faces nowhere").arg(index);
    }
    for (std::size_t index = 0; index < world.vehicleCount(); ++index) {
        places.push_back(world.vehicle(index).position);
        if (!isUnit(world.vehicle(index).facing))
            return QString("vehicle %1 faces nowhere").arg(index);
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (!terrain.bounds().contains(places[index]) || terrain.movementWalls().contains(places[index]))
            return QString("agent %1 is at (%2, %3)").arg(index).arg(places[index].x).arg(places[index].y);
    }
    return {};
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The figures in these two come from an independent implementation of the rules.
    void pursuitGivesTheRightAnswers()
    {
        World world = worldFromFile("tests/core/simulation/samples/pursuit.patrol.json");
        const std::array<std::pair<int, std::array<Vec2, 3>>, 3> rows{{
            {1, {{{399.1056, 0.4472}, {400.1096, 0.9940}, {207.0711, 107.0711}}}},
            {59, {{{553.7258, 451.9964}, {594.4364, 492.4387}, {624.2641, 524.2641}}}},
            {60, {{{877.7162, 487.0212}, {1076.2234, 623.1119}, {1048.5281, 226.2742}}}},
        }};
        for (const auto& [ticks, places] : rows) {
            runTicks(world, ticks);
            for (std::size_t index = 0; index < places.size(); ++index)
                COMPARE_PLACE(world.vehicle(index).position, places[index], 1e-4);
        }
        const auto tickWhenNear = [&](std::size_t index) {
            world.reset();
            runUntil(world, 999,
                     [&] { return distance(world.vehicle(index).position, world.vehicle(2).position) < 20; });
            return world.tick();
        };
        QCOMPARE(tickWhenNear(1), 168);
        QCOMPARE(tickWhenNear(0), 235);
    }

    void dodgeGivesTheRightAnswers()
    {
        World world = worldFromFile("tests/core/simulation/samples/dodge.patrol.json");
        const Replay replay =
            readReplay(sourcePath("tests/core/simulation/samples/dodge.replay.json"), world.stage().level()).replay;
        std::vector<Event> events;
        for (int tick = 0; tick < 300; ++tick)
            std::ranges::copy(world.step(replay), std::back_inserter(events));
        QCOMPARE(story(world, events), "discover Patrol1 25, drop Patrol1 74, discover Patrol2 157, catch Patrol2 196");
        QCOMPARE(world.score(), 7);
        COMPARE_PLACE(world.guard(0).position, {-7.1362, 2.4786}, 1e-4);
    }

    void examplesKeepTheirHashes_data()
    {
        QTest::addColumn<QString>("hash");
        QTest::newRow("museum") << "c38857d04040f400";
        QTest::newRow("flock") << "8c84d589dc85a26c";
        QTest::newRow("steering") << "de118f9a6e9df65f";
    }

    // A change here changes what every saved replay does, so it needs a reason.
    void examplesKeepTheirHashes()
    {
#ifndef __GLIBC__
        if (QTest::currentDataTag() == std::string_view("flock"))
            QSKIP("Wandering turns by random angles, whose sines differ in the last bit between C libraries.");
#endif
        QFETCH(QString, hash);
        World world = worldFromFile(std::string("resources/examples/") + QTest::currentDataTag() + ".patrol.json");
        runTicks(world, 1200);
        QCOMPARE(QString::number(world.hash(), 16), hash);
    }

    void playerIsNoFasterOnDiagonalsAndStaysInBounds()
    {
        World world = sceneWorld(R"("player": {"position": [0, 0], "speed": 10})");
        runTicks(world, 60, Vec2{3, 4});
        COMPARE_PLACE(world.player()->position, {6, 8}, 1e-9);
        runTicks(world, 60, Vec2{-0.5, 0});
        COMPARE_PLACE(world.player()->position, {1, 8}, 1e-9);
        runTicks(world, 900, Vec2{1, 1});
        QCOMPARE(world.player()->position, (Vec2{50, 50}));
    }

    void playerSlidesAlongAWallAtAnySpeed()
    {
        World world = sceneWorld(R"("tickRate": 1, "player": {"position": [0, 0], "speed": 50},
            "walls": [{"closed": false, "points": [[5, -50], [5, 50]]}])");
        world.step(Vec2{0.8, 0.6});
        COMPARE_PLACE(world.player()->position, {4.7, 30}, 1e-3);
    }

    void playerCannotSlipBetweenAWallAndTheBounds()
    {
        World world = sceneWorld(R"("tickRate": 4, "player": {"position": [0, 45], "speed": 40},
            "walls": [{"closed": false, "points": [[0, 30], [10, 50]]}])");
        runTicks(world, 40, Vec2{1, 0.1});
        QVERIFY(world.player()->position.x < 10);
    }

    void playerWalksItsRouteUntilEvenAZeroInput()
    {
        World world = sceneWorld(R"("player": {"position": [0, 0], "speed": 6, "route": "r"},
            "routes": [{"name": "r", "points": [[3, 0], [3, 30]]}])");
        runTicks(world, 60);
        COMPARE_PLACE(world.player()->position, {3, 3}, 1e-9);
        world.step(Vec2{});
        runTicks(world, 60);
        COMPARE_PLACE(world.player()->position, {3, 3}, 1e-9);
    }

    void reachingTheGoalEndsTheRun()
    {
        World world = sceneWorld(R"("player": {"position": [0, 0], "speed": 60}, "goal": {"position": [10.5, 0]})");
        QCOMPARE(story(world, runTicks(world, 30, Vec2{1, 0})), "escape player 10");
        QCOMPARE(world.outcome(), Outcome::Escaped);
        QCOMPARE(world.tick(), 10);
    }

    void withoutThePlayerGuardsAreUndisturbed()
    {
        const Level level =
            sceneLevel(R"("player": {"position": [0, 0]}, "guards": [{"name": "g", "position": [1, 0]}])");
        World world(makeStage(level), 1, PlayerPresence::Absent);
        QVERIFY(runTicks(world, 10).empty() && !world.player());
    }

    void whoeverStartsInAWallIsPutAtTheNearestFreePlace()
    {
        const World world = sceneWorld(R"("walls": [{"points": [[0, 0], [10, 0], [10, 10], [0, 10]]}],
            "player": {"position": [1, 5]}, "guards": [{"name": "g", "position": [5, 9]}],
            "vehicles": [{"name": "v", "position": [8, 5]}])");
        COMPARE_PLACE(world.player()->position, {-0.3, 5}, 1e-3);
        COMPARE_PLACE(world.guard(0).position, {5, 10.3}, 1e-3);
        COMPARE_PLACE(world.vehicle(0).position, {10, 5}, 1e-3);
    }

    // Among these, seed 2724 has a very fast guard with little grip, and a narrow passage.
    void noPatrolIsEverStuck()
    {
        for (Seed seed = 2500; seed < 2900; ++seed) {
            World world = sceneWorld(endlesslyPatrolled(awkwardLevel(seed)));
            const int minute = 60 * world.stage().level().tickRate;
            for (int leg = 0; leg < 8; ++leg) {
                const std::uint32_t target = world.guard(0).waypoint;
                QVERIFY2(runUntil(world, minute, [&] { return world.guard(0).waypoint != target; }),
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(world.tick())));
            }
        }
    }

    void nobodyIsEverLostOrInAWall()
    {
        for (Seed seed = 1; seed <= 150; ++seed) {
            World world = sceneWorld(awkwardLevel(seed));
            const Replay replay = erraticReplay(seed, 150);
            for (int tick = 1; tick <= 150; ++tick) {
                const std::vector<Vec2> before = walkersOf(world);
                world.step(replay);
                const QString flaw = flawIn(world, before);
                QVERIFY2(flaw.isEmpty(), qPrintable(QString("seed %1, tick %2: %3").arg(seed).arg(tick).arg(flaw)));
            }
        }
    }
};

QTEST_APPLESS_MAIN(WorldTest)
#include "world_test.moc"
