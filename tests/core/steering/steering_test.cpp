#include "core/formats/level/level_file.h"
#include "core/geometry/angle.h"
#include "core/steering/neighbour_grid.h"
#include "tests/core/simulation/scenes.h"
#include "tests/core/support/paths.h"

#include <QTest>

#include <set>

using namespace patrol;
using namespace patrol::test;

namespace {

/// A vehicle "v" at the origin, with a top speed of 10. `others` and `more` each start with a comma.
Level trial(const std::string& steering, const std::string& others = "", const std::string& more = "")
{
    return sceneLevel(R"("vehicles": [{"name": "v", "position": [0, 0], "steering": [)" + steering + "]}" + others +
                      "]" + more);
}

/// With force to spare, a vehicle takes up what it desires in one tick.
Vec2 desiredVelocity(Level level)
{
    level.vehicles[0].maxForce = 1e6;
    World world = sceneWorld(std::move(level));
    world.step();
    return world.vehicle(0).velocity;
}

const std::string crossing = R"(, {"name": "t", "position": [10, 0], "velocity": [0, 10]})";
const std::string company = R"(, {"name": "a", "position": [1, 0], "velocity": [0, 3]},
    {"name": "b", "position": [0, 4], "velocity": [4, 0]}, {"name": "far", "position": [-6, 0], "velocity": [-9, 0]})";

} // namespace

class SteeringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void desires_data()
    {
        QTest::addColumn<std::string>("steering");
        QTest::addColumn<std::string>("others");
        QTest::addColumn<Vec2>("velocity");
        const auto row = [](const char* name, const std::string& steering, const std::string& others, Vec2 velocity) {
            QTest::newRow(name) << steering << others << velocity;
        };
        const auto toward = [](double x, double y) { return normalised({x, y}) * 10; };
        row("seek", R"({"type": "seek", "target": [3, 4]})", "", {6, 8});
        row("seek on the spot", R"({"type": "seek", "target": [0, 0]})", "", {});
        row("flee", R"({"type": "flee", "target": [3, 4], "range": 5})", "", {-6, -8});
        row("flee out of range", R"({"type": "flee", "target": [3, 4], "range": 4.9})", "", {});
        row("arrive", R"({"type": "arrive", "target": [2, 0], "radius": 8})", "", {2.5, 0});
        row("pursue", R"({"type": "pursue", "target": "t"})", crossing, toward(1, 1));
        row("evade", R"({"type": "evade", "target": "t"})", crossing, toward(-2, -1));
        row("nobody near", R"({"type": "cohesion", "radius": 0.5})", company, {});
        row("weights",
            R"({"type": "seek", "target": [1, 0], "weight": 0.3}, {"type": "seek", "target": [0, 1], "weight": 0.4})",
            "", {3, 4});
    }

    void desires()
    {
        QFETCH(std::string, steering);
        QFETCH(std::string, others);
        QFETCH(Vec2, velocity);
        COMPARE_PLACE(desiredVelocity(trial(steering, others)), velocity, 1e-9);
    }

    // Within a radius of 5, "a" counts for 1 - 1/25 = 0.96 and "b" for 1 - 16/25 = 0.36.
    void flockingTakesASixthOfItsDesireInATick_data()
    {
        QTest::addColumn<std::string>("steering");
        QTest::addColumn<Vec2>("direction");
        const auto row = [](const char* name, const std::string& steering, Vec2 direction) {
            QTest::newRow(name) << steering << direction;
        };
        row("separation", R"({"type": "separation"})", normalised({-0.96, -0.36 / 4}));
        row("alignment", R"({"type": "alignment"})", normalised({4 * 0.36, 3 * 0.96}));
        row("cohesion", R"({"type": "cohesion"})", normalised({0.96, 4 * 0.36}));
        row("own radii", R"({"type": "alignment", "radius": 2}, {"type": "separation"})",
            (Vec2{0, 1} * 0.9 + normalised({-0.96, -0.09})) / 1.9);
        row("a type twice", R"({"type": "alignment", "radius": 2}, {"type": "alignment"})",
            (Vec2{0, 1} * 0.9 + normalised({1.44, 2.88})) / 1.9);
    }
    void flockingTakesASixthOfItsDesireInATick()
    {
        QFETCH(std::string, steering);
        QFETCH(Vec2, direction);
        COMPARE_PLACE(desiredVelocity(trial(steering, company)), direction * 10 / 6, 1e-9);
    }

    void aSettledFlockFliesSmoothly_data()
    {
        QTest::addColumn<std::string>("file");
        QTest::addColumn<double>("shareOfSharpTurns");
        QTest::newRow("four") << std::string("tests/core/simulation/samples/flock-shivers.patrol.json") << 0.0;
        QTest::newRow("the example") << std::string("resources/examples/flock.patrol.json") << 0.03;
    }
    void aSettledFlockFliesSmoothly()
    {
        QFETCH(std::string, file);
        QFETCH(double, shareOfSharpTurns);
        Level level = readLevel(sourcePath(file)).level;
        level.player.reset();
        std::erase_if(level.vehicles, [](const Vehicle& vehicle) { return vehicle.name == "hawk"; });
        for (Vehicle& vehicle : level.vehicles)
            std::erase_if(vehicle.steering, [](const Steering& entry) { return entry.target != Target{}; });
        World world = sceneWorld(level);
        runTicks(world, 600);
        double sharp = 0;
        for (int tick = 0; tick < 600; ++tick) {
            const World before = world;
            world.step();
            for (std::size_t index = 0; index < world.vehicleCount(); ++index)
                sharp += dot(before.vehicle(index).facing, world.vehicle(index).facing) < directionOf(2).x ? 1 : 0;
        }
        QVERIFY(sharp <= shareOfSharpTurns * 600 * static_cast<double>(world.vehicleCount()));
        QVERIFY(length(world.vehicle(0).velocity) > 3);
    }

    void heavyVehiclesStopAsLightOnesDo_data()
    {
        QTest::addColumn<std::string>("steering");
        QTest::newRow("arrive") << std::string(R"({"type": "arrive", "target": [45, 0]})");
        QTest::newRow("interpose") << std::string(R"({"type": "interpose", "target": [45, 2], "other": [45, -2]})");
        QTest::newRow("offsetPursue") << std::string(
            R"({"type": "offsetPursue", "target": [44, 0], "offset": [1, 0]})");
        QTest::newRow("followPath") << std::string(R"({"type": "followPath", "route": "r"})");
    }
    void heavyVehiclesStopAsLightOnesDo()
    {
        QFETCH(std::string, steering);
        Level level =
            trial(steering, "", R"(, "routes": [{"name": "r", "mode": "once", "points": [[0, 0], [45, 0]]}])");
        level.vehicles[0].maxForce = 6;
        World light = sceneWorld(level);
        level.vehicles[0].mass = 80;
        level.vehicles[0].maxForce = 480;
        World heavy = sceneWorld(level);
        for (int tick = 0; tick < 2400; ++tick) {
            light.step();
            heavy.step();
            COMPARE_PLACE(heavy.vehicle(0).position, light.vehicle(0).position, 1e-6);
            QVERIFY(heavy.vehicle(0).position.x < 45.01);
        }
        COMPARE_PLACE(heavy.vehicle(0).position, {45, 0}, 1e-6);
    }

    void sheepFlockOnlyWithTheirGroupButAvoidAll()
    {
        Level level = trial(R"({"type": "cohesion", "radius": 8}, {"type": "alignment"})",
                            R"(, {"name": "wolf", "position": [4, 0], "velocity": [1, 0]})");
        QVERIFY(desiredVelocity(level).x > 1);
        level.vehicles[0].group = "sheep";
        QCOMPARE(desiredVelocity(level), Vec2{});
        level.vehicles[0].steering[0].type = SteeringType::Separation;
        QVERIFY(desiredVelocity(level).x < -1);
    }

    void guardsAndThePlayerCanBeTargets()
    {
        const std::string presence =
            R"(, "player": {"position": [0, 30]}, "guards": [{"name": "g", "position": [-30, 0]}])";
        COMPARE_PLACE(desiredVelocity(trial(R"({"type": "seek", "target": "player"})", "", presence)), {0, 10}, 1e-9);
        COMPARE_PLACE(desiredVelocity(trial(R"({"type": "seek", "target": "g"})", "", presence)), {-10, 0}, 1e-9);
    }

    void reportsItsForceAndItsWeightiestAim()
    {
        World world = sceneWorld(
            trial(R"({"type": "seek", "target": [5, 5]}, {"type": "pursue", "target": "t", "weight": 2})", crossing));
        world.step();
        COMPARE_PLACE(world.vehicle(0).force, directionOf(45) * 60, 1e-9);
        QCOMPARE(world.vehicle(0).aim, (Vec2{10, 10}));
        QVERIFY(!world.vehicle(1).aim);
    }

    void arriveStopsWithoutOvershooting()
    {
        World world = sceneWorld(trial(R"({"type": "arrive", "target": [20, 0], "radius": 0.1})"));
        QVERIFY(!runUntil(world, 300, [&] { return world.vehicle(0).position.x > 20.01; }));
        COMPARE_PLACE(world.vehicle(0).position, {20, 0}, 1e-6);
    }

    void interposeAndOffsetPursueKeepTheirStations()
    {
        const std::string pair =
            R"(, {"name": "a", "position": [10, 0], "velocity": [0, 4]}, {"name": "b", "position": [-20, 0]})";
        World between = sceneWorld(trial(R"({"type": "interpose", "target": "a", "other": "b"})", pair));
        runTicks(between, 300);
        COMPARE_PLACE(between.vehicle(0).position, {-5, 10}, 0.01);

        World wingman = sceneWorld(trial(R"({"type": "offsetPursue", "target": "a", "offset": [-3, 2]})", pair));
        runTicks(wingman, 300);
        COMPARE_PLACE(wingman.vehicle(0).position, {8, 17}, 0.01);
    }

    void wanderRoamsSmoothlyByTheSeed()
    {
        Level level = trial(R"({"type": "wander"})");
        World world = sceneWorld(level);
        std::set<int> quarters;
        for (int tick = 0; tick < 12000; ++tick) {
            const Vec2 before = world.vehicle(0).facing;
            world.step();
            QVERIFY(dot(before, world.vehicle(0).facing) > 0.99);
            quarters.insert(static_cast<int>(std::floor(angleOf(before) / 90)));
        }
        QVERIFY(quarters.size() >= 3);
        level.seed = 2;
        World other = sceneWorld(level);
        runTicks(other, 12000);
        QVERIFY(other.vehicle(0).position != world.vehicle(0).position);
    }

    void followPathVisitsEachWaypointAndStopsAtTheEnd()
    {
        World world =
            sceneWorld(trial(R"({"type": "followPath", "route": "r", "radius": 0.5})", "",
                             R"(, "routes": [{"name": "r", "mode": "once", "points": [[20, 0], [20, 1.5], [0, 9]]}])"));
        for (const Waypoint& waypoint : world.stage().level().routes[0].points)
            QVERIFY(runUntil(world, 300, [&] { return distance(world.vehicle(0).position, waypoint.at) <= 0.5; }));
        runTicks(world, 120);
        COMPARE_PLACE(world.vehicle(0).position, {0, 9}, 1e-6);
    }

    void avoidKeepsClearOfWallsThatOthersSlideAlong()
    {
        const std::string pen =
            R"(, "walls": [{"closed": false, "points": [[-9, -9], [9, -9], [9, 9], [-9, 9], [-9, -9]]}])";
        const auto furthest = [&](const std::string& steering) {
            Level level = trial(steering, "", pen);
            level.vehicles[0].velocity = {9, 1};
            World world = sceneWorld(level);
            double most = 0;
            for (int tick = 0; tick < 1200; ++tick) {
                world.step();
                most = std::max({most, std::abs(world.vehicle(0).position.x), std::abs(world.vehicle(0).position.y)});
            }
            return most;
        };
        QVERIFY(furthest(R"({"type": "avoid"})") < 8.5);
        QVERIFY(furthest("") > 8.99 && furthest("") <= 9);
    }

    void wandererIsNotTrappedInACorner()
    {
        Level level =
            trial(R"({"type": "wander"}, {"type": "avoid", "weight": 4})", "",
                  R"(, "walls": [{"closed": false, "points": [[-9, -9], [9, -9], [9, 9], [-9, 9], [-9, -9]]}])");
        level.vehicles[0].velocity = {7, 7};
        World world = sceneWorld(level);
        for (int spell = 0; spell < 60; ++spell) {
            const Vec2 start = world.vehicle(0).position;
            QVERIFY(runUntil(world, 120, [&] { return distance(world.vehicle(0).position, start) > 4; }));
        }
    }

    void hideGetsBehindCoverOrElseRuns()
    {
        const std::string hide = R"({"type": "hide", "target": [-10, 0], "distance": 2})";
        World world = sceneWorld(trial(hide, "", R"(, "walls": [{"points": [[2, 3], [5, 3], [5, 6], [2, 6]]}])"));
        runTicks(world, 300);
        QVERIFY(world.stage().terrain().sightWalls().separates({-10, 0}, world.vehicle(0).position));
        QVERIFY(length(world.vehicle(0).velocity) < 0.01);
        COMPARE_PLACE(desiredVelocity(trial(hide)), {10, 0}, 1e-9);
    }

    void separationPartsVehiclesOnTheSameSpot()
    {
        World world =
            sceneWorld(trial(R"({"type": "separation"})",
                             R"(, {"name": "twin", "position": [0, 0], "steering": [{"type": "separation"}]})"));
        runTicks(world, 60);
        QVERIFY(distance(world.vehicle(0).position, world.vehicle(1).position) > 4);
    }

    void edgesWrapOrBounce()
    {
        World world = sceneWorld(R"("tickRate": 1, "walls": [{"points": [[-55, 15], [-48, 15], [-48, 45], [-55, 45]]}],
            "vehicles": [{"name": "wraps", "position": [48, 0], "velocity": [5, 1]},
                         {"name": "bounces", "position": [48, 0], "velocity": [5, 1], "edge": "bounce"},
                         {"name": "into a wall", "position": [48, 30], "velocity": [5, 0]}])");
        world.step();
        QCOMPARE(world.vehicle(0).position, (Vec2{-50, 1}));
        QCOMPARE(world.vehicle(1).position, (Vec2{50, 1}));
        QCOMPARE(world.vehicle(1).velocity, (Vec2{-5, 1}));
        COMPARE_PLACE(world.vehicle(2).position, {-48, 30}, 1e-3);
    }

    void gridFindsEveryNeighbourOnce()
    {
        Random random(1, "grid");
        for (const double spread : {0.0, 20.0, 1e7}) {
            std::vector<Body> bodies(200);
            for (Body& body : bodies)
                body.position = {random.between(-spread, spread), random.between(-10, 10)};
            NeighbourGrid grid;
            grid.fill(bodies, 2);
            for (const Body& body : bodies) {
                const double radius = random.between(0, 8);
                const auto near = [&](const auto& other) { return distance(other.position, body.position) < radius; };
                std::ptrdiff_t found = 0;
                grid.forEachRunNear(body.position, radius,
                                    [&](auto run) { found += std::ranges::count_if(run, near); });
                QCOMPARE(found, std::ranges::count_if(bodies, near));
            }
        }
    }
};

QTEST_APPLESS_MAIN(SteeringTest)
#include "steering_test.moc"
