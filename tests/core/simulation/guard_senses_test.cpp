#include "core/formats/level/level_file.h"
#include "core/formats/level/replay_file.h"
#include "core/geometry/angle.h"
#include "core/model/built_in_behaviours.h"
#include "tests/core/simulation/scenes.h"
#include "tests/core/support/paths.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

const std::string standing = R"("states": [{"name": "s", "do": "stand"}])";

/// A guard "g" at the origin, facing along x at a speed of 3, and a player with a speed of 6 and a radius of 0.5.
Level lookout(const std::string& behaviour, Vec2 player, const std::string& more = "")
{
    Level level = sceneLevel(R"("behaviours": [{"name": "b", )" + behaviour + "}]" + more);
    level.player = Player{.position = player, .speed = 6, .radius = 0.5};
    level.guards.push_back({{.name = "g"}, "", Vec2{}, "b", 3, 0});
    return level;
}

GuardView afterATick(World& world, Vec2 input = {})
{
    world.step(input);
    return world.guard(0);
}

bool isSeen(Level level)
{
    World world = sceneWorld(std::move(level));
    return afterATick(world).seesPlayer;
}

/// The tick in which the first guard enters the state, or 0.
Tick tickOfEntering(World& world, const char* state, std::optional<Vec2> input = std::nullopt)
{
    return runUntil(world, 3000, [&] { return stateName(world) == state; }, input) ? world.tick() : 0;
}

/// A situation that version 1's sentry gets wrong, with its replay if it has one.
struct Situation {
    explicit Situation(const std::string& name)
        : stem("tests/core/cli/version1/terse/" + name), level(readLevel(sourcePath(stem + ".patrol.json")).level)
    {
        if (std::filesystem::exists(sourcePath(stem + ".replay.json")))
            replay = readReplay(sourcePath(stem + ".replay.json"), level).replay;
    }

    World with(const char* behaviour) const
    {
        Level changed = level;
        for (Guard& guard : changed.guards)
            guard.behaviour = behaviour;
        return sceneWorld(std::move(changed));
    }

    bool comesTo(World world, const std::function<bool(const World&)>& condition) const
    {
        for (int tick = 0; tick < 1100 && !condition(world); ++tick)
            world.step(replay);
        return condition(world);
    }

    std::string stem;
    Level level;
    Replay replay;
};

} // namespace

class GuardSensesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nearSightIsAllRoundAndStoppedOnlyByAFullWall()
    {
        const std::string eyes = R"("sight": {"angle": 60, "near": 2}, )" + standing;
        const auto behind = [&](Blocks blocks) {
            Level level = lookout(eyes, {-2, 0});
            level.walls.push_back({.points = {{-1, -5}, {-1, 5}}, .closed = false, .blocks = blocks});
            return level;
        };
        QVERIFY(isSeen(lookout(eyes, {-2, 0})));
        QVERIFY(!isSeen(lookout(eyes, {-2.01, 0})));
        QVERIFY(isSeen(behind(Blocks::Sight)));
        QVERIFY(isSeen(behind(Blocks::Movement)));
        QVERIFY(!isSeen(behind(Blocks::Both)));
    }

    // From 5 away a radius of 0.5 subtends atan(0.1) = 5.71 degrees, so a cone of 60 finds a centre up to 35.71 off.
    void anEdgeOfTheBodyGivesThePlayerAway()
    {
        const std::string eyes = R"("sight": {"angle": 60, "body": true}, )" + standing;
        QVERIFY(isSeen(lookout(eyes, directionOf(35.7) * 5)));
        QVERIFY(isSeen(lookout(eyes, directionOf(-35.7) * 5)));
        QVERIFY(!isSeen(lookout(eyes, directionOf(35.8) * 5)));
        QVERIFY(!isSeen(lookout(R"("sight": {"angle": 60}, )" + standing, directionOf(30.1) * 5)));
    }

    // After a step of 0.1 the player is at (6, 0), and the way round the wall's end is 5 + 5 long.
    void soundGoesRoundWalls()
    {
        const auto isHeard = [](const std::string& hearing, const std::string& blocks = "both") {
            World world = sceneWorld(lookout(
                R"("hearing": {)" + hearing + "}, " + standing, {5.9, 0},
                R"(, "walls": [{"closed": false, "points": [[3, -50], [3, 4]], "blocks": ")" + blocks + R"("}])"));
            return afterATick(world, {1, 0}).hearsPlayer;
        };
        QVERIFY(isHeard(R"("range": 6.01)"));
        QVERIFY(isHeard(R"("range": 10.01, "walls": "around")"));
        QVERIFY(!isHeard(R"("range": 9.99, "walls": "around")"));
        QVERIFY(isHeard(R"("range": 6.01, "walls": "around")", "sight"));
        QVERIFY(isHeard(R"("range": 6.01, "walls": "around")", "movement"));
    }

    // At 4 of 10 away it fills in 1 + 0.4 * 5 = 3 s. At 2 s a whole meter, it is down to a quarter in 1.5 s.
    void theMeterFillsByDistanceAndFades()
    {
        World world = sceneWorld(lookout(R"("suspicion": {"near": 1, "far": 6, "fade": 2}, "states": [
            {"name": "calm", "do": "stand", "on": [{"when": "suspicion", "over": 0.5, "for": 0.25, "go": "wary"}]},
            {"name": "wary", "do": "stand", "on": [{"when": "suspicion", "over": 1, "go": "blind"}]},
            {"name": "blind", "do": "stand", "sight": {"range": 0}, "on": [{"when": "suspicion", "under": 0.25, "go": "calm"}]}])",
                                         {4, 0}));
        QCOMPARE(tickOfEntering(world, "wary"), 90 + 14);
        QCOMPARE(world.guard(0).suspicion, 104.0 / 180);
        QCOMPARE(tickOfEntering(world, "blind"), 180);
        QCOMPARE(tickOfEntering(world, "calm"), 180 + 90);
    }

    void aStateOverridesTheGuardWhoOverridesTheBehaviour()
    {
        Level level = lookout(R"("sight": {"range": 9, "angle": 60, "near": 2}, "hearing": {"range": 4}, "states": [
            {"name": "awake", "do": "stand", "sight": {"angle": 20}, "on": [{"when": "always", "for": 1, "go": "asleep"}]},
            {"name": "asleep", "do": "stand", "sight": {"range": 0}, "hearing": {"range": 1}}])",
                              {1, 0});
        level.guards[0].sight = {.range = 6, .angle = 90};
        level.guards[0].hearing.range = 5;
        level.guards.push_back({{.name = "plain"}, "", Vec2{20, 0}, "b"});
        World world = sceneWorld(level);
        QVERIFY(world.guard(0).sensor == (Sensor{{{}, {1, 0}, 6, 20}, 2, 2, 5}));
        QCOMPARE(world.guard(1).cone.range, 9.0);
        QVERIFY(afterATick(world).seesPlayer);
        runTicks(world, 60);
        QVERIFY(!world.guard(0).seesPlayer);
        QVERIFY(world.guard(0).sensor == (Sensor{{{}, {1, 0}, 0, 90}, 0, 0, 1}));
    }

    void aGuardOverridesItsSweep()
    {
        Level level = lookout(R"("states": [{"name": "s", "do": "sweep", "arc": 90, "period": 8}])", {40, 0});
        level.guards[0].arc = 40;
        level.guards[0].period = 2;
        World world = sceneWorld(level);
        runTicks(world, 30);
        QCOMPARE(std::abs(headingOf(world)), 20.0);
    }

    // It chases from tick 1 at 0.05 a tick, so it is past 4.02 after 81 moves, and knows it in the next tick.
    void aGuardWhoHasStrayedGivesUp()
    {
        World world = sceneWorld(lookout(R"("sight": {"range": 40}, "states": [
            {"name": "post", "on": [{"when": "sees", "go": "chase"}]},
            {"name": "chase", "do": "seek", "on": [{"when": "strayed", "beyond": 4.02, "go": "back"}]},
            {"name": "back", "on": [{"when": "always", "for": 0.5, "go": "post"}]}])",
                                         {30, 0}));
        QCOMPARE(tickOfEntering(world, "back"), 82);
        // Taking up the chase half way home does not lengthen the leash.
        QVERIFY(!runUntil(world, 1200, [&] { return world.guard(0).position.x > 4.1; }));
    }

    // It can get to 5 - 0.3, and is within its reach of 0.12 of there after 92 moves of 0.05.
    void aGuardWhoCannotGetNearerIsBlocked()
    {
        const std::string rules = R"("reach": 0.12, "catchDistance": 0, "states": [
            {"name": "chase", "do": "seek", "on": [{"when": "blocked", "go": "stuck"}]}, {"name": "stuck", "do": "stand"}])";
        const auto fenceTo = [](const std::string& end) {
            return R"(, "walls": [{"closed": false, "blocks": "movement", "points": [[5, -50], [5, )" + end + "]]}]";
        };
        World fenced = sceneWorld(lookout(rules, {8, 0}, fenceTo("50")));
        QCOMPARE(tickOfEntering(fenced, "stuck"), 93);
        World open = sceneWorld(lookout(rules, {8, 0}, fenceTo("3")));
        QCOMPARE(tickOfEntering(open, "stuck"), 0);
    }

    void aWatchmanSensesWhatASentryMisses_data()
    {
        QTest::addColumn<std::string>("name");
        for (const char* name : {"hidden-in-bush-walked-over", "half-in-view-unseen", "glimpses-never-add-up"})
            QTest::newRow(name) << std::string(name);
    }
    void aWatchmanSensesWhatASentryMisses()
    {
        QFETCH(std::string, name);
        const Situation situation(name);
        const auto chases = [](const World& world) { return stateName(world) == "chasing"; };
        QVERIFY(!situation.comesTo(situation.with("sentry"), chases));
        QVERIFY(situation.comesTo(situation.with("watchman"), chases));
    }

    void aWatchmanDoesNotHearThroughASealedWall()
    {
        const Situation situation("heard-through-sealed-wall");
        const auto hears = [](const World& world) { return world.guard(0).hearsPlayer; };
        QVERIFY(situation.comesTo(situation.with("sentry"), hears));
        QVERIFY(!situation.comesTo(situation.with("watchman"), hears));
    }

    // At 1.5 of 7 away: 0.2 + 1.5 / 7 = 0.414 s. The other, at 6.9, takes 1.186 s, and is about a third full.
    void theNearerWatchmanNoticesFirst()
    {
        World world = Situation("notice-time-ignores-distance").with("watchman");
        QCOMPARE(tickOfEntering(world, "chasing"), 25);
        QVERIFY(std::abs(world.guard(1).suspicion - 25 / (60 * (0.2 + 6.9 / 7))) < 1e-9);
    }

    void aWatchmanGivesUpAHopelessChase_data()
    {
        QTest::addColumn<std::string>("name");
        for (const char* name : {"chase-has-no-leash", "chases-across-fence-for-ever"})
            QTest::newRow(name) << std::string(name);
    }
    void aWatchmanGivesUpAHopelessChase()
    {
        QFETCH(std::string, name);
        Situation situation(name);
        const auto givesUp = [](const World& world) { return world.outwitted() > 0; };
        QVERIFY(!situation.comesTo(situation.with("sentry"), givesUp));
        situation.level.guards[0].speed *= 1.8 / 2.5; // It runs no faster than the sentry.
        situation.replay.inputs = {{80, situation.replay.inputAt(80).value_or(Vec2{})}};
        QVERIFY(situation.comesTo(situation.with("watchman"),
                                  [](const World& world) { return stateName(world) == "returning"; }));
    }

    void chasersKeepApart()
    {
        Situation situation("chasers-pile-up");
        const auto overlap = [](const World& world) {
            const auto gap = [&](std::size_t index) {
                return distance(world.guard(index).position, world.guard((index + 1) % 3).position);
            };
            return std::min({gap(0), gap(1), gap(2)}) < 0.6 - 1e-9;
        };
        Behaviour& polite = situation.level.behaviours.emplace_back(*findBuiltInBehaviour("sentry"));
        polite.name = "polite";
        polite.keepApart = true;
        QVERIFY(situation.comesTo(situation.with("sentry"), overlap));
        QVERIFY(!situation.comesTo(situation.with("polite"), overlap));
        QVERIFY(!situation.comesTo(situation.with("watchman"), overlap));
        QVERIFY(situation.comesTo(situation.with("polite"), [](const World& world) {
            return std::min({world.guard(0).position.x, world.guard(1).position.x, world.guard(2).position.x}) > 20;
        }));
    }

    void watchmenPassThroughEachOtherOnTheirRounds()
    {
        World world = sceneWorld(R"("routes": [{"name": "r", "points": [[0, 0], [10, 0]]}], "guards": [
            {"name": "a", "route": "r", "behaviour": "watchman"}, {"name": "b", "route": "r", "behaviour": "watchman", "start": 1}])");
        QVERIFY(runUntil(world, 100, [&] { return distance(world.guard(0).position, world.guard(1).position) < 0.1; }));
        QCOMPARE(world.guard(0).position.y, 0.0);
    }

    void watchmenWhoAnswerOneAlarmAllGoBackToTheirPosts()
    {
        Level level = sceneLevel(R"("player": {"position": [0, 0], "throws": 1, "throwRange": 40, "throwNoise": 12})");
        for (int index = 0; index < 8; ++index)
            level.guards.push_back({{.name = "g" + std::to_string(index)},
                                    "",
                                    Vec2{30, 0} + directionOf(45 * index) * 5,
                                    "watchman",
                                    2.5});
        World world = sceneWorld(level);
        world.step(Vec2{}, Vec2{30, 0});
        runTicks(world, 5 * 60);
        for (std::size_t index = 0; index < world.guardCount(); ++index)
            QCOMPARE(stateName(world, index), "searching");
        runTicks(world, 15 * 60);
        for (std::size_t index = 0; index < world.guardCount(); ++index)
            COMPARE_PLACE(world.guard(index).position, level.guards[index].position.value(), 1e-9);
    }

    // These are the speeds that the editor gives among walls, and that an import gives.
    void aWatchmanCatchesAPlayerWhoRuns()
    {
        for (const double speed : {5.0, 4.0}) {
            Level level = lookout(standing, {3, 0});
            level.player->speed = speed;
            level.guards[0].speed = speed / 2;
            level.guards[0].behaviour = "watchman";
            World world = sceneWorld(level);
            QVERIFY(tickOfEntering(world, "chasing") > 0);
            runTicks(world, 600, Vec2{1, 0});
            QCOMPARE(world.outcome(), Outcome::Caught);
        }
    }

    // At 4 of 8 away its meter fills in 0.8 s.
    void aSecurityCameraRaisesTheAlarmAgainWhileItSees()
    {
        Level level = lookout(standing, {4, 0});
        level.guards[0].behaviour = "securityCamera";
        World world = sceneWorld(level);
        QCOMPARE(story(world, runTicks(world, 300)), "alarm g 48, alarm g 228");
        runTicks(world, 6 * 60, Vec2{1, 0});
        QCOMPARE(stateName(world), "sweeping");
    }

    void aGuardPlacedOnAWallGoesToTheSideThatItFaces()
    {
        Level level = readLevel(sourcePath("tests/core/simulation/samples/camera-on-line-wall.patrol.json")).level;
        for (const double heading : {0, 180, 60, -120}) {
            level.guards[0].heading = heading;
            COMPARE_PLACE(sceneWorld(level).guard(0).position, {std::copysign(0.3, directionOf(heading).x), 0}, 1e-9);
        }
    }
};

QTEST_APPLESS_MAIN(GuardSensesTest)
#include "guard_senses_test.moc"
