#include "core/analysis/trials/person/key_presser.h"
#include "core/analysis/trials/person/person_bot.h"
#include "core/analysis/trials/trial_statistics.h"
#include "core/geometry/angle.h"
#include "core/simulation/routes/route_walk.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace patrol;
using namespace patrol::test;

namespace {

/// A corridor that a watcher in a side passage looks across, except for about `away` seconds of each round.
Level watchedGap(double away)
{
    Level level = crossing({0, -6, 20, 7}, {2, 0}, {18, 0});
    addBlock(level, {0, -6, 9, 5});
    addBlock(level, {11, -6, 9, 5});
    addSentry(level, {{10, -4}, {10, -4.5}});
    level.guards.back().behaviour = "watcher";
    level.guards.back().heading = 90;
    level.behaviours.push_back({});
    Behaviour& watcher = level.behaviours.back();
    watcher.name = "watcher";
    watcher.reach = 0.05;
    watcher.sight = {.range = 6, .angle = 60};
    watcher.states = {{.name = "walking"}};
    level.routes[0].points[0].wait = {5, 5};
    level.routes[0].points[1].wait = {away, away};
    return level;
}

TrialStatistics playAs(const Level& level, Skill skill, int runs = 40)
{
    const auto stage = staged(level);
    return statisticsOf(runTrials(stage, {.runs = runs, .seconds = 120, .bot = BotKind::Person, .skill = skill}),
                        *stage);
}

Replay runOf(const Level& level, Seed seed)
{
    return replayOfTrial(staged(level), {.seconds = 120, .bot = BotKind::Person, .startWithin = 0}, seed);
}

std::vector<TimedInput> inputsBefore(Tick tick, Replay replay)
{
    std::erase_if(replay.inputs, [&](const TimedInput& input) { return input.tick >= tick; });
    return replay.inputs;
}

} // namespace

class PersonBotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void learnsARoundAndUsesItsGap()
    {
        const auto stage = staged(watchedGap(3));
        QVERIFY(statisticsOf(runTrials(stage, {.runs = 40}), *stage).unnoticed.share < 0.5);
        QVERIFY(playAs(watchedGap(3), Skill::Expert).unnoticed.share >= 0.95);
    }

    void watchesAWholeRoundBeforeItGoes()
    {
        // A round takes 8.5 s and the walk 4 s. Some runs start just as the way opens.
        QVERIFY(playAs(watchedGap(3), Skill::Expert).escapeTimes->least > 8.5 + 3.5);
    }

    void doesBetterWithMoreSkillAndMoreTime()
    {
        const auto unnoticed = [](double away, Skill skill) { return playAs(watchedGap(away), skill, 100).unnoticed; };
        const Rate novice = unnoticed(1.6, Skill::Novice);
        const Rate average = unnoticed(1.6, Skill::Average);
        const Rate expert = unnoticed(1.6, Skill::Expert);
        QVERIFY(novice.share < average.share && average.share < expert.share);
        QVERIFY(novice.high < expert.low);
        QVERIFY(novice.high < unnoticed(5, Skill::Novice).low);
    }

    void cannotKnowWhatAGuardWillDoLater()
    {
        // The two guards do the same until one of them ends its first long wait.
        Level early = watchedGap(3);
        Level late = early;
        early.routes[0].points[0].wait = {20, 20};
        late.routes[0].points[0].wait = {30, 30};
        for (Seed seed = 1; seed <= 5; ++seed) {
            QVERIFY(inputsBefore(20 * 60, runOf(early, seed)) == inputsBefore(20 * 60, runOf(late, seed)));
            QVERIFY(runOf(early, seed).inputs != runOf(late, seed).inputs);
        }
    }

    void knowsNothingOfAGuardOutOfView()
    {
        Level empty = crossing({0, -5, 100, 10}, {1, 0}, {99, 0});
        Level guarded = empty;
        addWatcher(empty, {90, 4.9}, 90, 7, 10);
        addWatcher(guarded, {90, 0}, 180, 7, 40);
        // It comes into view from 35 units away, after 13 s.
        QVERIFY(inputsBefore(13 * 60, runOf(empty, 1)) == inputsBefore(13 * 60, runOf(guarded, 1)));
        QVERIFY(playAs(guarded, Skill::Average, 10).unnoticed.count >= 9);
    }

    void movesInEightDirections()
    {
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Replay replay = runOf(randomHeist(seed), seed);
            QVERIFY(replay.inputs.size() > 2);
            for (const TimedInput& input : replay.inputs)
                QVERIFY(std::abs(std::remainder(angleOf(input.direction), 45)) < 1e-6);
        }
    }

    void setsOffLateAndUnevenlyButNotAfterItsWindow()
    {
        const auto stage = staged(crossing({0, 0, 20, 4}, {1, 2}, {19, 2}));
        const BotSetup setup(stage, {1, 2});
        const KeyGrid keys = KeyGrid::suiting(setup, {});
        constexpr double tolerance = 0.5;
        std::vector<double> departures;
        int misses = 0;
        for (Seed seed = 1; seed <= 100; ++seed) {
            KeyPresser hands(setup, keys, traitsOf(Skill::Novice), Random(seed, "hands"));
            hands.begin(planDash(keys, *keys.cellAt(setup.start), setup.speed), 0, tolerance);
            double now = 0;
            while (now < 5 && hands.input(setup.start, now) == Vec2{})
                now += 0.01;
            QCOMPARE(hands.missedWindow(), now >= 5);
            if (hands.missedWindow())
                ++misses;
            else
                departures.push_back(now);
        }
        QVERIFY(misses > 0 && misses < 30);
        QVERIFY(std::ranges::max(departures) <= tolerance);
        QVERIFY(std::ranges::max(departures) - std::ranges::min(departures) > 0.2);
    }

    void expectsWhatFollowedLastTime()
    {
        Level level = crossing({0, 0, 20, 20}, {1, 1}, {19, 19});
        addSentry(level, {{5, 5}, {15, 5}, {15, 12}}, RouteMode::Loop);
        level.routes[0].points[1].wait = {2, 2};
        const auto stage = staged(level);
        const BotSetup bot(stage, {1, 1});
        const PersonSetup setup(bot, {});
        const double lap = *lapSeconds(*stage, 0);

        RoundMemory memory(setup.footprints, 0, 10);
        World world(stage, 1, PlayerPresence::Absent);
        const auto nextGlance = [&] {
            for (int tick = 0; tick < 6; ++tick)
                world.step();
            return world.guard(0).cone;
        };
        Glance glance = 0;
        for (; glance < 10 * (lap + 3); ++glance) {
            memory.add(GuardPose{{.cone = nextGlance()}, 0.3});
            QVERIFY(glance > 10 * (lap - 1) || !memory.isOnKnownRound());
        }
        QVERIFY(std::abs(memory.lap() - 10 * lap) <= 1.5);
        for (const Glance last = glance + 2 * memory.lap(); glance < last; ++glance)
            QVERIFY(memory.expectedAt(glance)->seen[1].contains(*setup.keys.cellAt(nextGlance().eye)));
    }

    void creepsWithinEarshot()
    {
        Level level = crossing({0, -1, 20, 4}, {1, 0}, {19, 0});
        addWatcher(level, {10, 2.9}, 90, 6, 10).hearing.range = 5;
        QCOMPARE(playAs(level, Skill::Average, 10).unnoticed.count, 10);
    }

    void keepsOutOfNearSightAndUsesCover()
    {
        Level level = crossing({0, -4, 20, 8}, {1, 0}, {19, 0});
        addWatcher(level, {10, 0}, 90, 6, 10).sight.nearRange = 2;
        QCOMPARE(playAs(level, Skill::Expert, 10).unnoticed.count, 10);

        level.behaviours.back().sight.angle = 360;
        QCOMPARE(playAs(level, Skill::Expert, 2).unnoticed.count, 0);
        Zone& bushes = level.zones.emplace_back();
        bushes.points = {{0, 1}, {20, 1}, {20, 5}, {0, 5}};
        bushes.kind = ZoneKind::Cover;
        QVERIFY(playAs(level, Skill::Expert, 10).unnoticed.count >= 9);
    }

    void goesRoundASliverOfSight()
    {
        // The beam through the slit is a tenth of a cell wide, and ends at y = 2.
        Level level = crossing({0, -7, 20, 13}, {1, 0}, {19, 0});
        addLine(level, {0, -3}, {10.24, -3});
        addLine(level, {10.26, -3}, {20, -3});
        addWatcher(level, {10.25, -6}, 90, 8, 60);
        QCOMPARE(playAs(level, Skill::Expert, 10).unnoticed.count, 10);
    }

    void runsWhenNoticed()
    {
        // It is seen from the first tick, so it neither watches nor creeps.
        Level level = crossing({0, -3, 20, 6}, {1, 0}, {19, 0});
        addWatcher(level, {10, 2.9}, 90, 20, 360).hearing.range = 20;
        const TrialStatistics statistics = playAs(level, Skill::Average, 10);
        QCOMPARE(statistics.escaped.count, 10);
        QVERIFY(statistics.escapeTimes->median < 17.5 / 4 + 1);
    }

    void chancesItWhenThereIsNoWay()
    {
        Level level = crossing({0, -1, 20, 4}, {1, 0}, {19, 0});
        addWatcher(level, {10, 2.9}, -90, 6, 90);
        const TrialStatistics statistics = playAs(level, Skill::Average, 4);
        QCOMPARE(statistics.escaped.count, 4);
        QCOMPARE(statistics.unnoticed.count, 0);
        QVERIFY(statistics.escapeTimes->least > 60);
    }
};

QTEST_APPLESS_MAIN(PersonBotTest)
#include "person_bot_test.moc"
