#include "core/analysis/trials/trial_statistics.h"
#include "core/model/built_in_behaviours.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr std::array allBots{BotKind::Rush, BotKind::Cautious, BotKind::Evader};

TrialStatistics play(const Level& level, BotKind bot, double seconds = 60)
{
    const auto stage = staged(level);
    return statisticsOf(runTrials(stage, {.runs = 40, .seconds = seconds, .bot = bot}), *stage);
}

} // namespace

class TrialsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wilsonIntervalMatchesWorkedValues()
    {
        const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
        QCOMPARE(rounded(wilsonRate(81, 263).low), 0.2553);
        QCOMPARE(rounded(wilsonRate(81, 263).high), 0.3662);
        QCOMPARE(wilsonRate(0, 20).low, 0.0);
        QCOMPARE(rounded(wilsonRate(0, 20).high), 0.1611);
    }

    void rushTakesTheShortestWayAfterADelay()
    {
        for (const int tickRate : {5, 60}) {
            Level level = crossing({0, 0, 20, 20}, {2, 2}, {18, 2});
            level.tickRate = tickRate;
            addLine(level, {10, -1}, {10, 8});
            const TrialStatistics statistics = play(level, BotKind::Rush);
            QCOMPARE(statistics.escaped.count, 40);
            QVERIFY(statistics.escapeTimes->least >= 19.5 / 4);
            QVERIFY(statistics.escapeTimes->most <= 21.0 / 4 + 4.5);
            QVERIFY(statistics.escapeTimes->most - statistics.escapeTimes->least > 2);
        }
    }

    void catchesAreCountedByGuard()
    {
        Level level = crossing({0, 0, 30, 2}, {1, 1}, {29, 1});
        addWatcher(level, {5, 0}, 0, 1, 10);
        addSentry(level, {{20, 1}}).behaviour = "classic";
        const TrialStatistics statistics = play(level, BotKind::Rush);
        QCOMPARE(statistics.caught.count, 40);
        QCOMPARE(statistics.guards.size(), 1U);
        QCOMPARE(statistics.guards[0].guard, 1U);
        QCOMPARE(statistics.guards[0].catches, 40);
        QCOMPARE(statistics.guards[0].discoveries, 40);
    }

    void cautiousIsCaughtLessThanRush()
    {
        Level level = crossing({0, -14, 24, 28}, {1, 0}, {23, 0});
        addSentry(level, {{12, -11}, {12, 12}}).speed = 3;
        QVERIFY(play(level, BotKind::Cautious).caught.high < play(level, BotKind::Rush).caught.low);
        QCOMPARE(play(level, BotKind::Cautious).timeout.count, 0);
    }

    void cautiousGoesRoundAGuardWhoNeverMoves()
    {
        Level level = crossing({-50, -50, 100, 100}, {-40, 0}, {40, 0});
        addWatcher(level, {}, 0, 20, 360).states = builtInBehaviours().front().states;
        QCOMPARE(play(level, BotKind::Rush).caught.count, 40);
        QCOMPARE(play(level, BotKind::Cautious).escaped.count, 40);
    }

    void evaderOutlivesStandingStill()
    {
        Level level = crossing({-30, -30, 60, 60}, {0, 0}, {});
        level.goal.reset();
        level.player->speed = 8;
        addSentry(level, {{-25, 1}, {25, 1}}).behaviour = "classic";
        QCOMPARE(play(level, BotKind::Rush, 30).caught.count, 40);
        QCOMPARE(play(level, BotKind::Evader, 30).timeout.count, 40);
    }

    void resultDependsOnNeitherJobsNorBatches()
    {
        const auto stage = staged(randomHeist(1));
        for (const BotKind bot : allBots) {
            const Trials whole = runTrials(stage, {.runs = 12, .seconds = 20, .bot = bot, .firstSeed = 5, .jobs = 1});
            QVERIFY(runTrials(stage, {.runs = 12, .seconds = 20, .bot = bot, .firstSeed = 5, .jobs = 5}).runs ==
                    whole.runs);
            const Trials tail = runTrials(stage, {.runs = 4, .seconds = 20, .bot = bot, .firstSeed = 13});
            QVERIFY(std::ranges::equal(tail.runs, std::span(whole.runs).last(4)));
        }
    }

    void everyRunCanBeReplayed()
    {
        for (const BotKind bot : allBots) {
            const auto stage = staged(randomHeist(static_cast<Seed>(bot) + 1));
            const Trials trials = runTrials(stage, {.runs = 6, .seconds = 20, .bot = bot});
            for (const TrialRun& run : trials.runs) {
                const Replay replay = replayOfTrial(stage, bot, run.seed, trials.assumed.ticks);
                World world(stage, *replay.seed);
                while (world.tick() < *replay.ticks && world.outcome() == Outcome::Running)
                    world.step(replay);
                QCOMPARE(world.outcome(), run.outcome);
                QCOMPARE(world.tick(), run.ticks);
                QVERIFY(world.player()->position == run.end);
            }
        }
    }

    void needsAPlayer() { QVERIFY_THROWS_EXCEPTION(AnalysisError, runTrials(staged({}), {})); }

    void allThreadsStopWhenAsked()
    {
        std::stop_source stop;
        const Progress progress{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, runTrials(staged(randomHeist(1)), {.runs = 100'000, .jobs = 3}, progress));
    }
};

QTEST_APPLESS_MAIN(TrialsTest)
#include "trials_test.moc"
