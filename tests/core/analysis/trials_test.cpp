#include "core/analysis/trials/trial_statistics.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/replay_file.h"
#include "core/model/built_in_behaviours.h"
#include "core/simulation/replay/timeline.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/paths.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr std::array goalSeekers{BotKind::Rush, BotKind::Cautious, BotKind::Person};
constexpr std::array allBots{BotKind::Rush, BotKind::Cautious, BotKind::Evader, BotKind::Person};

TrialStatistics play(const Level& level, BotKind bot, double seconds = 60)
{
    const auto stage = staged(level);
    return statisticsOf(runTrials(stage, {.runs = 40, .seconds = seconds, .bot = bot}), *stage);
}

Level sample(const std::string& name)
{
    return readLevel(sourcePath("tests/core/analysis/samples/" + name + ".patrol.json")).level;
}

/// The least gap between the player's body and a guard's, over some runs.
double leastGap(const Level& level, BotKind bot)
{
    const auto stage = staged(level);
    double least = 1e9;
    for (Seed seed = 1; seed <= 6; ++seed) {
        const Replay replay = replayOfTrial(stage, {.seconds = 30, .bot = bot, .startWithin = 10}, seed);
        for (World world(stage, seed); world.tick() < *replay.ticks;) {
            world.step(replay);
            for (std::size_t index = 0; world.player() && index < world.guardCount(); ++index)
                least = std::min(least, distance(world.guard(index).position, world.player()->position) - 0.6);
        }
    }
    return least;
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

    void rushTakesTheShortestWay()
    {
        for (const int tickRate : {5, 60}) {
            Level level = crossing({0, 0, 20, 20}, {2, 2}, {18, 2});
            level.tickRate = tickRate;
            addLine(level, {10, -1}, {10, 8});
            const TrialStatistics statistics = play(level, BotKind::Rush);
            QCOMPARE(statistics.escaped.count, 40);
            QVERIFY(statistics.escapeTimes->least >= 19.5 / 4);
            QVERIFY(statistics.escapeTimes->most <= 21.0 / 4 + 3.0 / tickRate);
            QCOMPARE(statistics.unnoticed.count, 40);
        }
    }

    void startsCoverTheWholeCycle()
    {
        const auto stage = staged(sample("bank"));
        const auto escaped = [&](int runs, std::optional<double> startWithin) {
            return statisticsOf(runTrials(stage, {.runs = runs, .startWithin = startWithin}), *stage).escaped.share;
        };
        QVERIFY(escaped(40, 4) > 0.75);
        QVERIFY(std::abs(escaped(400, 60) - 0.28) < 0.06);
        QVERIFY(escaped(100, std::nullopt) < 0.35);
    }

    void nobodySeesAPlayerWhoHasNotStarted()
    {
        // The watcher faces the start for a quarter of each turn, and the player is away at once.
        Level level = crossing({-5, -5, 10, 10}, {2, 0}, {2.55, 0});
        addWatcher(level, {}, 0, 3, 45).states = {
            {.name = "sweeping", .action = Action::Sweep, .arc = 180, .period = 7}};
        const auto stage = staged(level);
        const Trials trials = runTrials(stage, {.runs = 300});
        QCOMPARE(*trials.plan.startWithin, 63.0);

        int unseen = 0;
        World world(stage, 1, PlayerPresence::Absent);
        for (; world.tick() < 420; world.step())
            unseen += sees(world.guard(0).cone, {2.05, 0}, stage->terrain().sightWalls()) ? 0 : 1;
        const Rate unnoticed = statisticsOf(trials, *stage).unnoticed;
        QVERIFY(unseen < 380 && std::abs(unnoticed.share - unseen / 420.0) < 0.07);
    }

    void cameraThatOnlyRaisesTheAlarmIsListed()
    {
        const auto stage = staged(sample("bank-alarms"));
        const TrialStatistics statistics = statisticsOf(runTrials(stage, {.runs = 30}), *stage);
        const auto camera = std::ranges::find(statistics.guards, "Patrol7", [&](const GuardCounts& counts) {
            return stage->level().guards[counts.guard].name;
        });
        QVERIFY(camera != statistics.guards.end());
        QVERIFY(camera->alarms > 0 && camera->notices >= camera->alarms);
        QCOMPARE(camera->discoveries, 0);
    }

    void botsGetThroughADoorThatJustFits()
    {
        for (const BotKind bot : goalSeekers) {
            for (const int tickRate : {1, 2, 60}) {
                for (const double radius : {0.0, 0.3, 0.5}) {
                    for (const double speed : {4.0, 100.0 / 3}) {
                        Level level = sample("bot-stuck-in-exact-door");
                        level.tickRate = tickRate;
                        level.player->radius = radius;
                        level.player->speed = speed;
                        QVERIFY2(play(level, bot).escaped.count == 40,
                                 qPrintable(QString("bot %1, %2 ticks, radius %3, speed %4")
                                                .arg(int(bot))
                                                .arg(tickRate)
                                                .arg(radius)
                                                .arg(speed)));
                    }
                }
            }
        }
    }

    void botsGoRoundBodiesAndNeverThroughThem()
    {
        for (const BotKind bot : goalSeekers) {
            for (const double width : {0.5, 4.0}) {
                for (const bool walks : {false, true}) {
                    Level level = crossing({0, -width / 2, 20, width}, {1, 0}, {19, 0});
                    addWatcher(level, {10, 0}, 90, 0.01, 1).states = {{.name = "walking"}};
                    if (walks) {
                        level.guards.clear();
                        addSentry(level, {{5, 0}, {15, 0}}).behaviour = "Guard0";
                        level.behaviours.back().name = "Guard0";
                    }
                    QVERIFY(leastGap(level, bot) >= 0);
                    QCOMPARE(play(level, bot, 40).escaped.count, width > 1 ? 40 : 0);
                }
            }
        }
    }

    void rushRoundsACameraOnACorner()
    {
        Level level = crossing({0, 0, 20, 20}, {2, 2}, {18, 2});
        addLine(level, {10, -1}, {10, 8});
        addWatcher(level, {10, 8.3}, 90, 0.01, 1);
        QCOMPARE(play(level, BotKind::Rush).unnoticed.count, 40);
    }

    void catchesAreCountedByGuard()
    {
        Level level = crossing({0, 0, 30, 2}, {1, 1}, {29, 1});
        addWatcher(level, {5, 0}, 0, 1, 10);
        addSentry(level, {{20, 1}}).behaviour = "classic";
        const TrialStatistics statistics = play(level, BotKind::Rush);
        QCOMPARE(statistics.caught.count, 40);
        QCOMPARE(statistics.guards.size(), 1U);
        QCOMPARE(statistics.guards[0].notices, 40);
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
                const Replay replay = replayOfTrial(stage, trials.plan, run.seed);
                Timeline timeline(stage, replay);
                timeline.seek(*replay.ticks);
                timeline.seek(run.start / 2);
                timeline.seek(*replay.ticks);
                const World& world = timeline.world();
                QCOMPARE(world.outcome(), run.outcome);
                QCOMPARE(world.tick(), run.ticks);
                QVERIFY(world.player()->position == run.end);
            }
        }
    }

    void savedRunNeedsVersion2OnlyIfTheStartIsWatched()
    {
        for (const bool watched : {false, true}) {
            Level level = crossing({0, 0, 40, 20}, {2, 2}, {38, 2});
            addSentry(level, {{watched ? 2.0 : 20.0, 5}, {20, 18}});
            const auto stage = staged(level);
            const Trials trials = runTrials(stage, {.runs = 1, .startWithin = 600});
            const TrialRun& run = trials.runs.front();
            const std::string text = replayText(replayOfTrial(stage, trials.plan, run.seed), stage->level());
            QCOMPARE(text.find("playerEnters") != std::string::npos, watched);

            Timeline timeline(stage, parseReplay(text, stage->level(), {}).replay);
            timeline.seek(run.ticks);
            QCOMPARE(timeline.world().outcome(), run.outcome);
            QVERIFY(timeline.world().player()->position == run.end);
        }
    }

    void cautiousIsAsPatientAfterALateStart()
    {
        Level level = crossing({0, -1, 20, 4}, {1, 0}, {19, 0});
        addWatcher(level, {10, 2.9}, -90, 6, 90);
        const auto stage = staged(level);
        const Trials trials = runTrials(stage, {.runs = 8, .bot = BotKind::Cautious, .startWithin = 600});
        QVERIFY(statisticsOf(trials, *stage).escapeTimes->least > 15);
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
