#include "core/analysis/rating/rating_summary.h"
#include "core/formats/level/level_file.h"
#include "core/geometry/polygon.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/paths.h"
#include "tests/core/support/verify_between.h"
#include "tests/core/support/way_replay.h"

#include <QTest>

#include <cmath>

using namespace patrol;
using namespace patrol::test;

namespace {

/// A corridor 1 wide. Through a gap 4 long in its side, a camera watches it for `on` seconds and then not for `off`.
Level watchedCorridor(double on, double off)
{
    Level level = crossing({0, -40, 30, 41}, {1, 0.5}, {29, 0.5});
    addLine(level, {-1, 0}, {31, 0}, Blocks::Movement);
    addLine(level, {-1, -0.1}, {13, -0.1}, Blocks::Sight);
    addLine(level, {17, -0.1}, {31, -0.1}, Blocks::Sight);
    addBlinker(level, {15, -39}, 50, on, off);
    return level;
}

Rating rate(const Level& level, std::optional<double> clearance = std::nullopt)
{
    return rateLevel(staged(level), {{.seconds = 60, .cell = 0.125}, clearance});
}

/// Two corridors round a block, from the left to the right.
Level ring()
{
    Level level = crossing({0, 0, 30, 12}, {1, 6}, {29, 6});
    addBlock(level, {6, 2, 18, 8});
    return level;
}

} // namespace

class RatingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leewayIsHalfOfWhatTheWindowSpares_data()
    {
        QTest::addColumn<double>("off");
        QTest::addColumn<double>("clearance");
        QTest::addColumn<double>("speed");
        for (const double off : {1.6, 2.0, 3.0, 7.5}) {
            QTest::addRow("off for %g", off) << off << 0.3 << 4.0;
            QTest::addRow("off for %g, no clearance", off) << off << 0.0 << 3.0;
            QTest::addRow("off for %g, wide and quick", off) << off << 1.0 << 8.0;
        }
    }

    void leewayIsHalfOfWhatTheWindowSpares()
    {
        QFETCH(double, off);
        QFETCH(double, clearance);
        QFETCH(double, speed);
        Level level = watchedCorridor(5, off);
        level.player->speed = speed;
        const double watched = 4 * 39.3 / 38.9; // The view widens from the gap to where the player walks.
        const double exact = (off - (watched + 2 * clearance) / speed) / 2;
        VERIFY_BETWEEN(rate(level, clearance).leeway.value_or(-1), exact - 0.1, exact);
    }

    void legHasItsWindowAndItsPeriod()
    {
        const Rating rating = rate(watchedCorridor(5, 4));
        const Leg& crossing = rating.ways.at(0).legs.back();
        const DepartureWindow window = crossing.window.value();
        VERIFY_BETWEEN(window.closes - window.opens, 2 * *rating.leeway, 2 * *rating.leeway + 0.2);
        VERIFY_BETWEEN(crossing.departs, window.opens + *rating.leeway - 0.02, window.closes - *rating.leeway + 0.02);
        VERIFY_BETWEEN(window.repeatsEvery.value_or(0), 8.98, 9.02);
        const auto steps = instructionsFor(rating.ways.at(0), *staged(watchedCorridor(5, 4)), StopNaming::Coordinates);
        QVERIFY(steps.back().text.ends_with("and again every 9.0 s."));
    }

    void bottleneckIsTheTighterOfTwoCrossings()
    {
        Level level = crossing({0, -2, 40, 3}, {1, 0.5}, {39, 0.5});
        addLine(level, {-1, 0}, {41, 0}, Blocks::Movement);
        addBlinker(level, {10, -1}, 3, 3, 6);
        addBlinker(level, {25, -1}, 3, 3, 3);
        addBlinker(level, {33, -1.9}, 0.5, 3, 3);
        const Rating rating = rate(level);
        QCOMPARE(rating.bottleneck.value().guards, std::vector<GuardIndex>{1});
        VERIFY_BETWEEN(rating.bottleneck->place.x, 21.5, 28.5);
        const Vec2 thenAt = rating.ways[0].way.places[static_cast<std::size_t>(rating.bottleneck->seconds * 60)];
        VERIFY_BETWEEN(distance(thenAt, rating.bottleneck->place), 0, 1);
        QCOMPARE(rating.idleGuards, std::vector<GuardIndex>{2});
    }

    void guardWhoClosesAShorterWayIsNotIdle()
    {
        Level level = ring();
        level.player->position.y = level.goal->position.y = 1;
        addWatcher(level, {15, 1}, 0, 3, 360);
        const Rating rating = rate(level);
        QCOMPARE(rating.grade, Grade::Unguarded);
        QCOMPARE(rating.ways.size(), 1U);
        QVERIFY(rating.idleGuards.empty());
    }

    void idleGuardsCanAllGoTogether()
    {
        Level level = ring();
        level.player->position.y = level.goal->position.y = 1;
        addWatcher(level, {12, 1}, 0, 3, 360);
        addWatcher(level, {18, 1}, 0, 3, 360);
        QCOMPARE(rate(level).idleGuards, std::vector<GuardIndex>{0});
    }

    void detourIsAWayOnlyIfItAvoidsAGuard()
    {
        Level level = crossing({0, 0, 60, 10}, {1, 1}, {59, 1});
        addBlock(level, {40, 2, 6, 6});
        addLine(level, {37, 2}, {37, 11});
        addLine(level, {49, 2}, {49, 11});
        addBlinker(level, {15, 5}, 5.5, 4, 5);
        const RatingOptions options{{.seconds = 40, .cell = 0.25}};
        QCOMPARE(rateLevel(staged(level), options).ways.size(), 1U);
        addBlinker(level, {43, 1}, 2, 2, 6);
        QCOMPARE(rateLevel(staged(level), options).ways.size(), 2U);
    }

    void wayWithNoClearanceIsTooTightAndNotImpossible()
    {
        const auto verdictOn = [](double off) {
            const auto stage = staged(watchedCorridor(5, off));
            return summarise(rateLevel(stage, {{.seconds = 20, .cell = 0.125}}, RatingDetail::Verdict), *stage).front();
        };
        QVERIFY(verdictOn(1.15).starts_with("Too tight for a person"));
        QVERIFY(verdictOn(0.9).starts_with("Impossible"));
    }

    void eachSideOfABlockIsAWayWithItsOwnLeeway()
    {
        Level level = ring();
        addBlinker(level, {15, 1.65}, 3, 4, 3);
        addBlinker(level, {15, 10.35}, 3, 4, 5);
        const Rating rating = rate(level);
        QCOMPARE(rating.ways.size(), 2U);
        VERIFY_BETWEEN(rating.ways[0].leeway - rating.ways[1].leeway, 0.95, 1.05);
        QVERIFY(std::ranges::any_of(rating.ways[0].way.places, [](Vec2 place) { return place.y > 10; }));
        QVERIFY(std::ranges::any_of(rating.ways[1].way.places, [](Vec2 place) { return place.y < 2; }));
    }

    void waysWaitRatherThanPaceAbout()
    {
        // The earliest way through the hall follows the doorman for three laps, and is 104 long.
        const Rating rating =
            rateLevel(staged(readLevel(sourcePath("tests/core/cli/version1/museum.patrol.json")).level));
        QVERIFY(rating.ways.size() >= 3);
        for (const RatedWay& way : rating.ways)
            VERIFY_BETWEEN(polylineLength(way.way.places), 45, 85);
    }

    void pillarMakesNoSecondWay()
    {
        Level level = crossing({0, 0, 30, 12}, {1, 6}, {29, 6});
        addBlock(level, {14, 5.5, 1, 1});
        QCOMPARE(rate(level).ways.size(), 1U);
        QCOMPARE(rate(ring()).ways.size(), 2U);
    }

    void moreMarginCanTakeLonger()
    {
        const Rating rating = rate(watchedCorridor(5, 6));
        QCOMPARE(rating.times.front().margin, 0.0);
        QCOMPARE(rating.times.back().margin, rating.leeway.value());
        for (const TimeAtMargin time : rating.times)
            VERIFY_BETWEEN(time.seconds - time.margin, 8.9, 9.1);
    }

    void gradesRunFromImpossibleToUnguarded()
    {
        const std::vector<std::pair<double, Grade>> expected{{1, Grade::Impossible}, {1.45, Grade::FramePerfect},
                                                             {2, Grade::Tight},      {3, Grade::Fair},
                                                             {5, Grade::Generous},   {40, Grade::Generous}};
        for (const auto& [off, grade] : expected)
            QCOMPARE(rate(watchedCorridor(5, off)).grade, grade);
        QCOMPARE(rate(watchedCorridor(5, 40)).leeway, greatestLeeway);
        QCOMPARE(rate(watchedCorridor(5, 1)).reach.value().blockers, std::vector<GuardIndex>{0});
        QCOMPARE(rate(ring()).grade, Grade::Unguarded);
    }

    void seedsGiveTheMedianTheWorstAndTheShareWithNoWay()
    {
        Level level = randomHeist(7);
        QVERIFY(seedMatters(level));
        QVERIFY(!seedMatters(watchedCorridor(5, 3)));
        const auto stage = staged(level);
        const SeedRatings ratings = rateSeeds(stage, {{.seconds = 20, .seed = 3}}, 5);
        std::vector<std::optional<double>> each;
        for (Seed seed = 3; seed < 8; ++seed)
            each.push_back(rateLevel(stage, {{.seconds = 20, .seed = seed}}, RatingDetail::Leeway).leeway);
        QCOMPARE(ratings.seeds.at(4).leeway, each[4]);
        std::ranges::sort(each);
        QCOMPARE(ratings.worst, each[0]);
        QCOMPARE(ratings.median, each[2]);
        QCOMPARE(rateSeeds(staged(watchedCorridor(5, 1)), {{.cell = 0.25}}, 3).shareWithNoWay, 1.0);
    }

    void everyWayHoldsAcrossItsWholeMargin()
    {
        int ways = 0;
        for (Seed seed = 1; seed <= 24; ++seed) {
            Level level = seed % 3 == 0 ? randomModernHeist(seed) : randomHeist(seed);
            level.tickRate = 20;
            // A delay makes a guard late, but does not hold up its states' clocks.
            if (seed % 3 == 0)
                level.guards.pop_back();
            const auto clearance = seed % 4 == 0 ? std::optional(0.0) : std::nullopt;
            for (const RatedWay& way : rateLevel(staged(level), {{.seconds = 30, .cell = 0.25}, clearance}).ways) {
                ++ways;
                const Tick margin = std::lround(way.leeway * level.tickRate);
                for (Tick early = -margin; early <= margin; early += margin < 40 ? 1 : margin / 10) {
                    QVERIFY2(secondsToEscapeUnnoticed(level, way.way.replay, early) > 0,
                             qPrintable(QString("seed %1, %2 ticks early").arg(seed).arg(early)));
                }
            }
        }
        QVERIFY(ways >= 25);
    }

    void needsAPlayerAGoalAndASensibleClearance()
    {
        QVERIFY_THROWS_EXCEPTION(AnalysisError, rateLevel(staged({})));
        QVERIFY_THROWS_EXCEPTION(AnalysisError, rate(ring(), -1));
    }
};

QTEST_APPLESS_MAIN(RatingTest)
#include "rating_test.moc"
