#include "core/geometry/polygon.h"
#include "core/perception/environment.h"
#include "core/simulation/replay/timeline.h"
#include "tests/core/simulation/random_levels.h"
#include "tests/core/simulation/scenes.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr Vec2 east{1, 0};

/// The player is at the origin and moves 0.1 a tick. Behaviour "post" stands, sees 9 all round and hears 5 round walls.
Level mission(const std::string& members)
{
    return sceneLevel(R"("player": {"position": [0, 0], "speed": 6, "throws": 2}, "behaviours": [
        {"name": "post", "sight": {"range": 9}, "hearing": {"range": 5, "walls": "around"}, "states": [
            {"name": "calm", "do": "stand", "on": [{"when": "hears", "go": "roused"}]}, {"name": "roused", "do": "stand"}]},
        {"name": "walker", "reach": 0.001, "states": [{"name": "walking"}]}], )" +
                      members);
}

std::string guardAt(const std::string& place)
{
    return R"("guards": [{"name": "g", "behaviour": "post", "position": )" + place + "}]";
}

/// A wall across the level at x = 4.05, with a door "d" from y = -1 to 1. `door` ends with a comma.
std::string partition(const std::string& door = "")
{
    return R"("walls": [{"closed": false, "points": [[4.05, -50], [4.05, -1]]}, {"closed": false, "points": [[4.05, 1], [4.05, 50]]}],
        "doors": [{)" +
           door + R"("name": "d", "points": [[4.05, -1], [4.05, 1]]}])";
}

std::string zone(const std::string& kind)
{
    return R"("zones": [{"name": "z", "kind": ")" + kind + R"(", "points": [[-2, -2], [2, -2], [2, 2], [-2, 2]]}])";
}

bool seenAtOnce(Level level)
{
    World world = sceneWorld(std::move(level));
    world.step();
    return world.guard(0).seesPlayer;
}

std::vector<Vec2> everyonesPlace(const World& world)
{
    std::vector<Vec2> places{world.player()->position};
    for (std::size_t index = 0; index < world.guardCount(); ++index)
        places.push_back(world.guard(index).position);
    return places;
}

} // namespace

class MissionRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itemsAreTakenInOrderAndTheGoalWaitsForThem()
    {
        World world = sceneWorld(mission(R"("goal": {"position": [0, 0], "radius": 1.05}, "items": [
            {"name": "gold", "position": [2, 0], "radius": 0.55, "required": true, "after": ["code"]},
            {"name": "code", "position": [5, 0], "radius": 1.05}, {"name": "never", "position": [1, 0], "after": ["nothing"]}])"));
        QVERIFY(!world.item(0).available);
        QCOMPARE(story(world, runTicks(world, 40, east)), "take code 40");
        QVERIFY(world.item(0).available && world.item(1).taken && !world.item(1).available);
        QCOMPARE(world.requiredLeft(), 1U);
        QCOMPARE(story(world, runTicks(world, 99, -east)), "take gold 55, escape player 70");
        world.reset();
        QVERIFY(!world.item(1).taken);
        QCOMPARE(world.requiredLeft(), 1U);
    }

    void aTimedSwitchBlindsForSoLongAndCanBeTakenAgain()
    {
        World world = sceneWorld(mission(guardAt("[3, 0]") + R"(, "lights": [{"name": "lamp", "position": [0, 0]}],
            "items": [{"name": "fuse", "position": [0.6, 0], "radius": 0.55, "turnsOff": ["g", "lamp"], "for": 2}])"));
        QCOMPARE(story(world, runTicks(world, 20, east)), "take fuse 1");
        QVERIFY(world.guard(0).switchedOff && !world.fixtures().lightOn[0]);
        QCOMPARE(world.guard(0).cone.range, 0.0);
        QCOMPARE(world.item(0).ticksLeft, 100);
        QVERIFY(runUntil(world, 200, [&] { return world.guard(0).seesPlayer; }));
        QCOMPARE(world.tick(), 121);
        QCOMPARE(stateName(world), "calm");
        QVERIFY(world.fixtures().lightOn[0] && world.item(0).taken);
        QCOMPARE(story(world, runTicks(world, 10, -east)), "take fuse 130");
    }

    void aSwitchThatRunsOutLeavesOffWhatAnotherTurnedOff()
    {
        World world = sceneWorld(mission(guardAt("[3, 0]") + R"(, "items": [
            {"name": "cutters", "position": [0, 0], "turnsOff": ["g"]}, {"name": "fuse", "position": [-0.5, 0], "turnsOff": ["g"], "for": 1}])"));
        world.step();
        runTicks(world, 10, east);
        runTicks(world, 600);
        QVERIFY(world.item(1).taken && world.item(1).available && world.guard(0).switchedOff);
        QCOMPARE(world.timesNoticed(), 0);
    }

    void aNoiseReachesThoseWhoCanHearWithinItsOwnRange()
    {
        Level level = mission(
            R"("items": [{"name": "radio", "position": [0, 0], "noise": {"at": [20, 0], "range": 8}}], "guards": [
            {"name": "in", "behaviour": "post", "position": [28, 0]}, {"name": "out", "behaviour": "post", "position": [20, 8.1]},
            {"name": "deaf", "position": [20, 1]}])");
        World world = sceneWorld(level);
        QCOMPARE(story(world, runTicks(world, 9)), "take radio 1, noise radio 1");
        QCOMPARE(stateName(world, 0), "roused");
        QCOMPARE(world.guard(0).lastKnown, (Vec2{20, 0}));
        QVERIFY(!world.guard(1).lastKnown && !world.guard(2).lastKnown);
        QCOMPARE(world.timesNoticed(), 0);
    }

    void aThrowStopsAtItsRangeOrAFullWall()
    {
        World world = sceneWorld(mission(partition() + R"(, "bounds": {"x": -9, "y": -5, "width": 20, "height": 20})"));
        const auto landing = [&](Vec2 target) {
            World copy = world;
            return copy.step(std::nullopt, target).front().place;
        };
        COMPARE_PLACE(landing({1, 2}), {1, 2}, 0);
        COMPARE_PLACE(landing({-30, 40}), {-4.8, 6.4}, 1e-9);
        COMPARE_PLACE(landing({-3, -6}), {-2.5, -5}, 1e-9);
        for (const Vec2 target : {Vec2{6, 0}, Vec2{6, 3}, Vec2{4.05, 3}})
            QVERIFY(landing(target).x < 4.05 && landing(target).x > 4.04);

        QCOMPARE(world.step(std::nullopt, east).front().range, 6.0);
        QCOMPARE(world.throwsLeft(), 1);
        QCOMPARE(world.step(std::nullopt, east).size(), 1U);
        QVERIFY(world.step(std::nullopt, east).empty());
    }

    void theTimelineRecordsThrowsAndForgetsThoseItRewindsPast()
    {
        Timeline timeline(makeStage(mission(guardAt("[12, 0]"))));
        timeline.record(Vec2{});
        timeline.record(Vec2{}, Vec2{7, 0});
        timeline.seek(0);
        timeline.seek(2);
        QCOMPARE(stateName(timeline.world()), "roused");
        timeline.seek(1);
        timeline.record(Vec2{});
        QCOMPARE(timeline.world().throwsLeft(), 2);
        QCOMPARE(stateName(timeline.world()), "calm");
    }

    // The player is within 1 of the door from x = 3.1 to 5.
    void aDoorIsOpenWhileThePlayerIsWithinReach()
    {
        World world = sceneWorld(mission(partition()));
        QCOMPARE(story(world, runTicks(world, 80, east)), "open d 31, close d 51");
    }

    void aLockedDoorNeedsItsKey()
    {
        Level level =
            mission(partition(R"("key": "key", "reach": 0,)") + R"(, "items": [{"name": "key", "position": [-2, 0]}],
            "routes": [{"name": "r", "mode": "once", "points": [[9, 0]]}])");
        World world = sceneWorld(level);
        runTicks(world, 99, east);
        COMPARE_PLACE(world.player()->position, {3.75, 0}, 1e-6);
        runTicks(world, 60, -east);
        runTicks(world, 99, east);
        QVERIFY(world.player()->position.x > 7);

        level.player->route = "r";
        level.player->speed = 100;
        World routed = sceneWorld(level);
        runTicks(routed, 99);
        COMPARE_PLACE(routed.player()->position, {3.75, 0}, 0.01);
        level.items[0].position = {1.5, 0};
        World withKey = sceneWorld(level);
        runTicks(withKey, 99);
        COMPARE_PLACE(withKey.player()->position, {9, 0}, 0.01);
    }

    // The guard starts to walk in tick 2, and is within 1 of the door from x = 3.1 to 5.
    void thePlayerCanSlipThroughBehindAGuardAndIsNeverShutIn()
    {
        const Level level = mission(partition(R"("key": "none",)") +
                                    R"(, "routes": [{"name": "r", "mode": "once", "points": [[0, 0], [9, 0]]}],
            "guards": [{"name": "g", "route": "r", "behaviour": "walker", "speed": 6}])");
        World alone = sceneWorld(level);
        QCOMPARE(story(alone, runTicks(alone, 99)), "open d 32, close d 52");

        World world = sceneWorld(level);
        runTicks(world, 40, east);
        runTicks(world, 99, Vec2{});
        QVERIFY(world.fixtures().doorOpen[0]);
        QCOMPARE(story(world, runTicks(world, 20, east)), "close d 143");
    }

    void aGuardBesideADoorDoesNotOpenIt()
    {
        World world = sceneWorld(
            mission(partition() + R"(, "routes": [{"name": "r", "points": [[4.5, -5], [4.5, 5]]}], "guards": [
            {"name": "posted", "position": [4.4, 0], "behaviour": "walker"}, {"name": "passing", "route": "r", "behaviour": "walker"},
            {"name": "over it", "position": [4.05, 0], "behaviour": "camera", "heading": 0}])"));
        QVERIFY(!runUntil(world, 600, [&] { return world.fixtures().doorOpen[0]; }));
    }

    void aShutDoorStopsWhatItBlocks()
    {
        QVERIFY(!seenAtOnce(mission(partition() + ", " + guardAt("[6, 0]"))));
        QVERIFY(seenAtOnce(mission(partition(R"("blocks": "movement",)") + ", " + guardAt("[6, 0]"))));
        QVERIFY(seenAtOnce(mission(partition(R"("reach": 5,)") + ", " + guardAt("[6, 0]"))));

        World curtain = sceneWorld(mission(partition(R"("blocks": "sight", "key": "none",)")));
        runTicks(curtain, 60, east);
        COMPARE_PLACE(curtain.player()->position, {6, 0}, 1e-9);

        World cart = sceneWorld(
            mission(partition() + R"(, "vehicles": [{"name": "v", "position": [0, 0], "velocity": [9, 0]}])"));
        runTicks(cart, 99);
        COMPARE_PLACE(cart.vehicle(0).position, {4.05, 0}, 1e-6);
    }

    // Through the doorway the two are 6 apart, and round the wall's end 5 + 5.
    void soundGoesRoundAShutDoor()
    {
        const auto stage = makeStage(mission(
            R"("walls": [{"closed": false, "points": [[3, -50], [3, -1]]}, {"closed": false, "points": [[3, 1], [3, 4]]}],
            "doors": [{"points": [[3, -1], [3, 1]]}])"));
        const auto hears = [&](double range, bool open, double y = 0) {
            const Sensor ear{.cone = {.eye = {6, y}}, .hearingRange = range, .hearingWalls = HearingWalls::Around};
            return stage->environment().hears(ear, {0, y}, Footsteps::Loud, {{open}, {}});
        };
        QVERIFY(hears(6, true) && !hears(9.99, false) && hears(10.01, false));
        // From here the way turns on the jamb.
        QVERIFY(hears(10.01, true, -5) && !hears(18, false, -5));
    }

    void darknessShortensSightUnlessALightFalls()
    {
        const std::string lamp = R"(, "lights": [{"position": [0, -4], "radius": 4}])";
        QVERIFY(seenAtOnce(mission(zone("dark") + ", " + guardAt("[3, 0]"))));
        Level level = mission(zone("dark") + ", " + guardAt("[3.01, 0]"));
        QVERIFY(!seenAtOnce(level));
        level.behaviours[0].sight.darkRange = 3.02;
        QVERIFY(seenAtOnce(level));

        level = mission(zone("dark") + ", " + guardAt("[8, 0]") + lamp);
        QVERIFY(seenAtOnce(level));
        level.walls.push_back({.points = {{-1, -3}, {1, -3}}, .closed = false, .blocks = Blocks::Sight});
        QVERIFY(!seenAtOnce(level));
        level.walls.clear();
        level.lights[0].radius = 3.99;
        QVERIFY(!seenAtOnce(level));
    }

    void onlyNearSightSeesIntoCover()
    {
        Level level = mission(zone("cover") + ", " + guardAt("[1, 0]"));
        QVERIFY(!seenAtOnce(level));
        level.behaviours[0].sight.nearRange = 1;
        QVERIFY(seenAtOnce(level));
        for (const char* kind : {"safe", "room", "noisy"})
            QVERIFY(seenAtOnce(mission(zone(kind) + ", " + guardAt("[8, 0]"))));
    }

    void anyMovementInANoisyZoneIsHeard()
    {
        const auto isHeard = [](const char* kind, double pace) {
            World world = sceneWorld(mission(zone(kind) + ", " + guardAt("[4, 0]")));
            world.step(east * pace);
            return world.guard(0).hearsPlayer;
        };
        QVERIFY(isHeard("noisy", 0.05) && !isHeard("noisy", 0) && !isHeard("room", 0.6));
    }

    void beingNoticedCountsOnceUntilASecondHasPassed()
    {
        World world = sceneWorld(mission(guardAt("[8.85, 0]")));
        const auto duckOutFor = [&](int ticks) {
            runTicks(world, 2, -east);
            runTicks(world, ticks, Vec2{});
            runTicks(world, 2, east);
            return world.timesNoticed();
        };
        QCOMPARE(duckOutFor(30), 1);
        QCOMPARE(duckOutFor(60), 2);
    }

    void whatIsDrawnIsWhatIsSensed()
    {
        int lit = 0;
        for (Seed seed = 1; seed <= 20; ++seed) {
            const auto stage = makeStage(awkwardMission(seed));
            const Environment& environment = stage->environment();
            Random random(seed, "places");
            Fixtures fixtures = environment.fixturesAtRest();
            fixtures.doorOpen[0] = true;
            const auto place = [&] { return Vec2{random.between(0, 20), random.between(0, 20)}; };
            const Sensor sensor{.cone = {.eye = place(), .range = 0}, .nearRange = 9};
            const std::vector<Vec2> circle = environment.nearRegion(sensor, fixtures, 0.1);
            const std::vector<Vec2> glow = environment.litRegion(0, fixtures, 0.1);
            for (int sample = 0; sample < 100; ++sample) {
                const Vec2 point = place();
                QCOMPARE(polygonContains(circle, point), environment.sees(sensor, point, 0, fixtures));
                QCOMPARE(polygonContains(glow, point), environment.lights(0, point, fixtures));
                lit += environment.lights(0, point, fixtures) ? 1 : 0;
            }
        }
        QVERIFY(lit > 50);
    }

    void nobodyPassesAShutDoorOrAWall()
    {
        int crossings = 0;
        for (Seed seed = 1; seed <= 120; ++seed) {
            Level level = awkwardMission(seed);
            // A step is judged as one straight line, so it must be too short to go round a door's end.
            level.tickRate = 60;
            level.player->speed = 10;
            level.player->radius = 0.3;
            for (Guard& guard : level.guards)
                guard.speed = std::min(guard.speed, 10.0);
            for (Behaviour& behaviour : level.behaviours)
                behaviour.radius = 0.3;
            World world = sceneWorld(level);
            Replay replay = erraticReplay(seed, 600);
            if (!level.player->route.empty())
                replay.inputs.clear();
            const DoorIndex& doors = world.stage().environment().doors();
            while (world.tick() < 600) {
                const std::vector<Vec2> before = everyonesPlace(world);
                const OpenDoors wasOpen = world.fixtures().doorOpen;
                world.step(replay);
                const std::vector<Vec2> after = everyonesPlace(world);
                for (std::size_t who = 0; who < after.size(); ++who) {
                    // The player needs it open beforehand, and a guard opens it as it goes.
                    const OpenDoors& open = who == 0 ? wasOpen : world.fixtures().doorOpen;
                    const QString where = QString("seed %1, tick %2, walker %3").arg(seed).arg(world.tick()).arg(who);
                    QVERIFY2(!doors.separates(before[who], after[who], Blocks::Movement, open), qPrintable(where));
                    QVERIFY2(world.stage().terrain().navigator(0).connected(before[who], after[who]),
                             qPrintable(where));
                    crossings +=
                        doors.separates(before[who], after[who], Blocks::Movement, OpenDoors(open.size())) ? 1 : 0;
                }
            }
        }
        QVERIFY(crossings > 100);
    }
};

QTEST_APPLESS_MAIN(MissionRulesTest)
#include "mission_rules_test.moc"
