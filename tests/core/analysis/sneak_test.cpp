#include "core/analysis/length_text.h"
#include "core/analysis/sneak/sneak.h"
#include "core/formats/level/level_file.h"
#include "core/model/lookup.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/paths.h"
#include "tests/core/support/verify_between.h"
#include "tests/core/support/way_replay.h"

#include <QTest>

#include <cmath>
#include <numbers>

using namespace patrol;
using namespace patrol::test;

namespace {

double secondsToEscape(const Level& level, const SneakResult& result)
{
    return result.way ? secondsToEscapeUnnoticed(level, result.way->replay) : -1;
}

double solve(const Level& level, const Scope& scope = {})
{
    return secondsToEscape(level, findSneakWay(staged(level), scope));
}

Level corridor()
{
    return crossing({0, 0, 30, 2}, {1, 1}, {29, 1});
}

} // namespace

class SneakTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openFloorIsCrossedInAStraightLine()
    {
        for (const int tickRate : {1, 10, 60}) {
            Level level = crossing({0, 0, 40, 40}, {1.23, 2.1}, {38.1, 11.4});
            level.tickRate = tickRate;
            const double least = (distance(level.player->position, level.goal->position) - 0.5) / 4;
            VERIFY_BETWEEN(solve(level), least, least * 1.005 + 1.0 / tickRate);
        }
    }

    void wayRoundADiscIsNearTheShortest()
    {
        Level level = crossing({-12, -12, 24, 24}, {-10, 0}, {10, 0});
        addWatcher(level, {}, 0, 5, 360);
        const double least = (2 * std::sqrt(75.0) + 5 * std::numbers::pi / 3 - 0.5) / 4;
        const SneakResult result = findSneakWay(staged(level));
        VERIFY_BETWEEN(secondsToEscape(level, result), least, least * 1.02);
        QVERIFY(result.way->waits.empty());
        VERIFY_BETWEEN(result.way->tightest->margin, 0, 0.25);
    }

    void creepsThroughEarshot()
    {
        Level level = corridor();
        addWatcher(level, {15, 1}, 0, 0, 0).hearing.range = 6;
        const double least = (27.5 - 11.8) / 4 + 11.8 / 2.4;
        const SneakResult result = findSneakWay(staged(level));
        VERIFY_BETWEEN(secondsToEscape(level, result), least, least * 1.03);
        VERIFY_BETWEEN(static_cast<double>(result.way->ticksCreeping) / 60, 11.8 / 2.4, 12.3 / 2.4);
    }

    void waitsForASweepToPass()
    {
        Level level = crossing({0, 0, 12, 8}, {1, 1}, {11, 1});
        addLine(level, {-1, 2}, {13, 2}, Blocks::Movement);
        addWatcher(level, {6, 5}, -90, 6, 60).states[0] = {
            .name = "sweep", .action = Action::Sweep, .arc = 240, .period = 16};
        level.player->speed = 8;
        const SneakResult result = findSneakWay(staged(level));
        VERIFY_BETWEEN(secondsToEscape(level, result), 2, 16);
        VERIFY_BETWEEN(static_cast<double>(result.way->waits.size()), 1, 3);
    }

    void squeezesThroughADoorBetweenCells()
    {
        Level level = crossing({0, 0, 20, 10}, {2, 2}, {18, 2});
        addBlock(level, {9, -1, 2, 6.92});
        addBlock(level, {9, 6.58, 2, 5});
        QVERIFY(solve(level, {.cell = 0.5}) > 0);
    }

    void passesEveryGapThatThePlayerFits()
    {
        // Slanting passages, through thin and thick walls, from far narrower than a cell to just too narrow.
        for (Seed seed = 1; seed <= 60; ++seed) {
            Random random(seed, "gaps");
            Level level = crossing({0, 0, 20, 10}, {1, random.between(1, 9)}, {19, random.between(1, 9)});
            level.tickRate = seed % 3 == 0 ? 5 : 60;
            level.player->radius = seed % 7 == 0 ? 0 : 0.3;
            const Vec2 mouth{random.between(6, 9), random.between(3, 6)};
            const Vec2 end = mouth + (seed % 2 == 0 ? Vec2{random.between(2, 5), random.between(-1, 1)} : Vec2{});
            const Vec2 width{0, 2 * level.player->radius + random.between(0.01, 0.3)};
            level.walls = {{{}, {{mouth.x, -1}, mouth, end, {end.x, -1}}},
                           {{}, {{mouth.x, 11}, mouth + width, end + width, {end.x, 11}}}};
            const auto stage = staged(level);
            const auto shortest = stage->terrain()
                                      .navigator(level.player->radius)
                                      .shortestPath(level.player->position, level.goal->position);
            const SneakResult result = findSneakWay(stage, {.cell = seed % 4 < 2 ? 0.5 : 2});
            QVERIFY2(result.verdict == (shortest ? SneakVerdict::Found : SneakVerdict::None),
                     qPrintable(QString::number(seed)));
            if (shortest)
                VERIFY_BETWEEN(secondsToEscape(level, result), 0, shortest->length / 4 * 1.1 + 0.6);
        }
    }

    void takesTheNarrowDoorWhenTheWideOneIsWatched()
    {
        Level level = crossing({0, 0, 20, 20}, {2, 2}, {18, 2});
        addBlock(level, {9, 4, 1, 11.13});
        addBlock(level, {9, 15.75, 1, 5});
        addWatcher(level, {9.5, 2}, 0, 4, 360);
        VERIFY_BETWEEN(solve(level, {.cell = 1}), 7.5, 8.5);
    }

    void reachesAGoalSmallerThanACell()
    {
        Level level = crossing({0, 0, 20, 10}, {2, 2}, {17.4, 2.4});
        level.goal->radius = 0.01;
        QVERIFY(solve(level, {.cell = 1}) > 0);
    }

    void startInTheGoalEscapesAtOnce() { QCOMPARE(solve(crossing({0, 0, 9, 9}, {2, 2}, {2.2, 2})), 1.0 / 60); }

    void playerIsTakenOffItsRoute()
    {
        Level level = corridor();
        level.routes.push_back({{.name = "stroll"}, RouteMode::Once, {{.at = {0, 0}}}});
        level.player->route = "stroll";
        VERIFY_BETWEEN(solve(level), 6.87, 6.9);
    }

    void noneNamesTheGuardWhoClosesTheWay()
    {
        Level level = corridor();
        addWatcher(level, {6, 0}, 0, 1, 360);
        addWatcher(level, {20, 1}, 0, 3, 360);
        addWatcher(level, {27, 0}, 0, 1, 360);
        const SneakResult result = findSneakWay(staged(level));
        QCOMPARE(result.verdict, SneakVerdict::None);
        QCOMPARE(result.reach->blockers, std::vector<GuardIndex>{1});
        VERIFY_BETWEEN(result.reach->nearest.x, 16.5, 17.2);
    }

    void beamThinnerThanACellStillCloses()
    {
        Level level = corridor();
        addWatcher(level, {15.25, -3}, 90, 9, 4);
        level.bounds = {0, -3, 30, 5};
        addLine(level, {-1, 0}, {31, 0}, Blocks::Movement);
        const SneakResult result = findSneakWay(staged(level), {.seconds = 20, .cell = 0.5});
        QCOMPARE(result.verdict, SneakVerdict::None);
        QCOMPARE(result.reach->blockers, std::vector<GuardIndex>{0});
    }

    void noneTellsWallsAndTimeFromGuards()
    {
        Level level = corridor();
        QCOMPARE(findSneakWay(staged(level), {.seconds = 5}).reach->obstacle, Obstacle::Time);
        level.player->speed = 0;
        QCOMPARE(findSneakWay(staged(level), {.seconds = 5}).reach->obstacle, Obstacle::Time);
        addLine(level, {9, -1}, {9, 3});
        QCOMPARE(findSneakWay(staged(level), {.seconds = 5}).reach->obstacle, Obstacle::Walls);
    }

    void startInSightIsNone()
    {
        Level level = corridor();
        addWatcher(level, {4, 1}, 180, 9, 90);
        QCOMPARE(findSneakWay(staged(level)).reach->blockers, std::vector<GuardIndex>{0});
    }

    void givesUpOnWhatARealRunRefutes()
    {
        // It catches whoever comes near, without ever sensing them.
        Level level = corridor();
        Behaviour& trap = addWatcher(level, {15, 1}, 0, 0, 0);
        trap.states[0].action = Action::Seek;
        trap.catchDistance = 3;
        QCOMPARE(findSneakWay(staged(level)).verdict, SneakVerdict::GaveUp);
    }

    void everyWayFoundEscapesUnnoticed()
    {
        int found = 0;
        for (Seed seed = 1; seed <= 60; ++seed) {
            const Level level = seed <= 40 ? randomHeist(seed) : randomModernHeist(seed);
            const SneakResult result = findSneakWay(staged(level), {.seconds = 30, .seed = seed + 7});
            QVERIFY2(result.verdict != SneakVerdict::GaveUp, qPrintable(QString::number(seed)));
            QVERIFY2(!result.way || secondsToEscape(level, result) > 0, qPrintable(QString::number(seed)));
            found += result.way ? 1 : 0;
        }
        QVERIFY(found >= 35);
    }

    void levelsWithAKnownWayAreSolved()
    {
        // A screened passage runs round two sides of the random level.
        for (Seed seed = 1; seed <= 15; ++seed) {
            Level level = randomHeist(seed);
            level.bounds = {-2, 0, 26, 22};
            level.player->position = {-1, 1};
            level.goal->position = {23, 21};
            addLine(level, {0, 2}, {0, 20});
            addLine(level, {0, 20}, {21, 20});
            addLine(level, {0, -1}, {0, 2}, Blocks::Sight);
            addLine(level, {21, 20}, {25, 20}, Blocks::Sight);
            VERIFY_BETWEEN(solve(level), 0, 44 / (0.59 * level.player->speed));
        }
    }

    void stridesLongerThanACellLoseNoTime()
    {
        for (const Seed seed : {65U, 105U, 177U}) {
            const Level level = randomHeist(seed);
            VERIFY_BETWEEN(solve(level, {.seconds = 20, .cell = 0.0625}), 0, solve(level) * 1.1);
        }
    }

    void bodiesCannotPassInANarrowCorridor()
    {
        Level level = analysisSample("sneak-through-guards-body");
        const SneakResult result = findSneakWay(staged(level));
        QCOMPARE(result.verdict, SneakVerdict::None);
        QCOMPARE(result.reach->blockers, std::vector<GuardIndex>{0});
        for (Vec2& corner : level.walls[0].points)
            corner.y -= 0.6;
        QVERIFY(solve(level) > 0);
    }

    void neverHidesInsideAGuard() { QVERIFY(solve(analysisSample("tutorial")) > 0); }

    void wayThatJustFitsTheSpanIsFound()
    {
        const Level level = analysisSample("sneak-none-within-span");
        VERIFY_BETWEEN(solve(level, {.seconds = 5.7}), 5.4, 5.7);
        QCOMPARE(findSneakWay(staged(level), {.seconds = 5.3}).verdict, SneakVerdict::None);
    }

    void pointsAndTinyPlayersGetThrough()
    {
        QVERIFY(solve(analysisSample("sneak-gives-up-no-guards")) > 0);
        QVERIFY(solve(readLevel(sourcePath("tests/core/simulation/samples/tiny-scale-door.patrol.json")).level) > 0);
    }

    void clearanceWidensTheBerth()
    {
        Level level = crossing({-12, -12, 24, 24}, {-10, 0}, {10, 0});
        addWatcher(level, {}, 0, 5, 360);
        const SneakResult result = findSneakWay(staged(level), {}, {}, {}, {.clearance = 1.5});
        VERIFY_BETWEEN(result.way.value().tightest->margin, 1.45, 1.75);
    }

    void clearanceDoesNotReachThroughAThinWall()
    {
        Level level = corridor();
        level.bounds = {0, 0, 30, 4};
        addLine(level, {-1, 1.5}, {31, 1.5});
        addSentry(level, {{2, 1.85}, {28, 1.85}});
        level.behaviours.push_back(*findBehaviour(level, "sentry"));
        level.behaviours.back().hearing.range = 0;
        const SneakResult result = findSneakWay(staged(level), {}, {}, {}, {.margin = 30, .clearance = 2});
        VERIFY_BETWEEN(secondsToEscape(level, result), 6.8, 7);
    }

    void marginMakesThePlayerWaitLonger()
    {
        Level level = corridor();
        addBlinker(level, {9, -1}, 4, 5, 8);
        level.bounds = {0, -1, 30, 3};
        addLine(level, {-1, 0}, {31, 0}, Blocks::Movement);
        const auto secondsAt = [&](double margin) {
            return secondsToEscape(level, findSneakWay(staged(level), {}, {}, {}, {.margin = margin}));
        };
        VERIFY_BETWEEN(secondsAt(2) - secondsAt(0), 1.9, 2.2);
        QCOMPARE(secondsAt(4), -1);
    }

    void noisyFloorIsCrossedOnlyOutOfEarshot()
    {
        Level level = corridor();
        addWatcher(level, {15, 0}, 0, 0, 0).hearing.range = 4;
        QVERIFY(solve(level) > 0);
        level.zones.push_back({{}, {{14, -1}, {16, -1}, {16, 3}, {14, 3}}, ZoneKind::Noisy});
        QCOMPARE(findSneakWay(staged(level)).verdict, SneakVerdict::None);
    }

    void lengthsSuitTheLevelsSize()
    {
        QCOMPARE(marginText(0.0004, {0, 0, 48, 28}), "0.01");
        QCOMPARE(coordinateText(0.01234, {0, 0, 0.1, 0.1}), "0.0123");
    }

    void needsAPlayerAndAGoal() { QVERIFY_THROWS_EXCEPTION(AnalysisError, findSneakWay(staged({}))); }

    void stopsWhenAsked()
    {
        std::stop_source stop;
        const Progress progress{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, findSneakWay(staged(randomHeist(1)), {}, progress));
    }
};

QTEST_APPLESS_MAIN(SneakTest)
#include "sneak_test.moc"
