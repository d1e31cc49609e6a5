#include "core/analysis/coverage/coverage.h"
#include "core/perception/environment.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

#include <algorithm>
#include <numbers>

using namespace patrol;
using namespace patrol::test;

namespace {

Level emptySquare()
{
    Level level;
    level.bounds = {-10, -10, 20, 20};
    return level;
}

double areaSeen(const Level& level)
{
    const Coverage coverage = measureCoverage(staged(level), {.seconds = 1, .cell = 0.05});
    return coverage.covered * static_cast<double>(coverage.floorCells) * 0.05 * 0.05;
}

bool within(double share, double actual, double expected)
{
    return std::abs(actual - expected) <= share * expected;
}

} // namespace

class CoverageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void coneCoversItsSector()
    {
        for (const double angle : {20, 90, 180, 270, 360}) {
            for (const double heading : {0, 37, 90, -135}) {
                Level level = emptySquare();
                addWatcher(level, {0.31, -0.2}, heading, 8, angle);
                QVERIFY(within(0.01, areaSeen(level), std::numbers::pi * 64 * angle / 360));
            }
        }
    }

    void wallCastsItsShadow()
    {
        Level level = emptySquare();
        addWatcher(level, {}, 0, 8, 360);
        addLine(level, {3, -3}, {3, 3});
        QVERIFY(within(0.01, areaSeen(level), std::numbers::pi * 64 * 3 / 4 + 9));
        level.walls[0].blocks = Blocks::Movement;
        QVERIFY(within(0.01, areaSeen(level), std::numbers::pi * 64));
    }

    void sweepCoversItsWholeArc()
    {
        Level level = emptySquare();
        addWatcher(level, {}, 0, 8, 30).states[0] = {.name = "sweep", .action = Action::Sweep, .arc = 90, .period = 1};
        QVERIFY(within(0.02, areaSeen(level), std::numbers::pi * 64 * 120 / 360));
    }

    void unseenFloorIdlesFromTheStart()
    {
        Level level = emptySquare();
        addWatcher(level, {}, 0, 5, 360);
        const Coverage coverage = measureCoverage(staged(level));
        QCOMPARE(coverage.assumed.seconds, 60.0);
        QCOMPARE(coverage.worstIdleness, 60.0);
        QCOMPARE(coverage.meanIdleness, 30 * (1 - coverage.covered));
    }

    void onlyReachableFloorCounts()
    {
        Level level = crossing({0, 0, 20, 10}, {2, 5}, {3, 5});
        addLine(level, {10, -1}, {10, 11});
        addWatcher(level, {15, 5}, 0, 50, 360);
        QCOMPARE(measureCoverage(staged(level)).covered, 0.0);
        level.player.reset();
        QCOMPARE(measureCoverage(staged(level)).covered, 0.5);
    }

    void floorReachesRightUpToTheWalls()
    {
        // The player cannot stand at the centre of any cell of this corridor.
        Level level = crossing({0, 0, 10, 3}, {1, 1.5}, {9, 1.5});
        addBlock(level, {0, 0, 10, 1});
        addBlock(level, {0, 2, 10, 1});
        QCOMPARE(measureCoverage(staged(level), {.cell = 0.5}).floorCells, 40U);
        addLine(level, {5, 1}, {5, 2});
        QCOMPARE(measureCoverage(staged(level), {.cell = 0.125}).floorCells, 320U);
    }

    void mapAgreesWithTheSightTest()
    {
        int seenSamples = 0;
        for (Seed seed = 1; seed <= 24; ++seed) {
            const auto stage = staged(seed <= 12 ? randomHeist(seed) : randomModernHeist(seed));
            const Coverage coverage = measureCoverage(stage, {.seconds = 8, .cell = 0.5}, CoverageDetail::Intervals);
            World world(stage, coverage.assumed.seed, PlayerPresence::Absent);
            for (Tick tick = 1; tick <= coverage.assumed.ticks; ++tick, world.step()) {
                for (auto cell = static_cast<CellIndex>(tick % 41); cell < coverage.grid.size(); cell += 41) {
                    bool seen = false;
                    for (std::size_t guard = 0; guard < world.guardCount(); ++guard)
                        seen |= stage->environment().sees(world.guard(guard).sensor, coverage.grid.place(cell), 0,
                                                          world.fixtures());
                    const bool mapped = std::ranges::any_of(coverage.intervalsAt(cell), [&](Interval interval) {
                        return interval.first <= tick && tick <= interval.last;
                    });
                    seenSamples += seen ? 1 : 0;
                    if (coverage.cells[cell].floor && mapped != seen)
                        QFAIL(qPrintable(QString("seed %1, tick %2, cell %3").arg(seed).arg(tick).arg(cell)));
                }
            }
        }
        QVERIFY(seenSamples > 5000);
    }

    void totalsFollowFromTheIntervals()
    {
        Level level = emptySquare();
        addSentry(level, {{-8, 0}, {8, 0}});
        const auto stage = staged(level);
        const Coverage coverage = measureCoverage(stage, {.seconds = 30});
        const CellIndex cell = coverage.grid.nearest({3, 1});
        const std::vector<Interval> intervals = intervalsSeen(stage, coverage.grid.place(cell), {.seconds = 30});
        QVERIFY(intervals.size() >= 3);

        int seen = 0;
        int longestGap = 1800 - intervals.back().last;
        int lastSeen = 0;
        for (const Interval interval : intervals) {
            seen += interval.last - interval.first + 1;
            longestGap = std::max(longestGap, interval.first - 1 - lastSeen);
            lastSeen = interval.last;
        }
        QCOMPARE(coverage.cells[cell].ticksSeen, seen);
        QCOMPARE(coverage.cells[cell].longestGap, longestGap);
    }

    void blinkingCameraCountsOnlyWhileItIsOn()
    {
        Level level = emptySquare();
        addBlinker(level, {}, 5, 1, 3);
        const Coverage coverage = measureCoverage(staged(level));
        QVERIFY(within(0.01, coverage.shareSeen(coverage.grid.nearest({2, 2})), 0.25));
        QCOMPARE(coverage.longestGapSeconds(coverage.grid.nearest({2, 2})), 3.0);
    }

    void darkCoverAndShutDoorsHideTheFloor()
    {
        Level level = emptySquare();
        addWatcher(level, {}, 0, 9, 360);
        const double whole = std::numbers::pi * 81;
        level.zones.push_back({{}, {{0, -10}, {10, -10}, {10, 10}, {0, 10}}, ZoneKind::Dark});
        QVERIFY(within(0.01, areaSeen(level), whole / 2 + whole / 9 / 2));
        level.lights.push_back({{}, {6, 0}, 2});
        QVERIFY(within(0.01, areaSeen(level), whole / 2 + whole / 9 / 2 + std::numbers::pi * 4));
        level.zones[0].kind = ZoneKind::Cover;
        QVERIFY(within(0.01, areaSeen(level), whole / 2));
        level.zones.clear();
        level.doors.push_back({{}, {{3, -3}, {3, 3}}});
        QVERIFY(within(0.01, areaSeen(level), whole * 3 / 4 + 9));
    }

    void placeNamesItsWatchersByTimeSeen()
    {
        Level level = emptySquare();
        addBlinker(level, {-2, 0}, 5, 1, 3);
        addWatcher(level, {9, 9}, 0, 2, 360);
        addWatcher(level, {2, 0}, 180, 5, 90);
        const Coverage coverage = measureCoverage(staged(level), {}, CoverageDetail::Intervals);
        QCOMPARE(coverage.guardsSeeing(coverage.grid.nearest({})), (std::vector<GuardIndex>{2, 0}));
    }

    void spanTooLongToTrackAtOnceGivesTheSameTotals_data()
    {
        QTest::addColumn<bool>("hasDoor");
        QTest::newRow("a few guards at a time") << false;
        QTest::newRow("a stretch of time at a time") << true;
    }

    void spanTooLongToTrackAtOnceGivesTheSameTotals()
    {
        QFETCH(bool, hasDoor);
        Level level = randomHeist(1);
        if (hasDoor)
            level.doors.push_back({{}, {{12, 6}, {12, 9}}});
        const Coverage atOnce = measureCoverage(staged(level), {.seconds = 50, .cell = 1});
        Behaviour blind = level.behaviours.front();
        blind.name = "blind";
        blind.sight.range = 0;
        level.behaviours.push_back(blind);
        for (int guard = 0; guard < 2000; ++guard)
            level.guards.push_back({{.name = "blind" + std::to_string(guard)}, {}, Vec2{1, 1}, "blind"});
        const auto stage = staged(level);
        QVERIFY(measureCoverage(stage, {.seconds = 50, .cell = 1}).cells == atOnce.cells);
        QVERIFY_THROWS_EXCEPTION(OverBudget,
                                 measureCoverage(stage, {.seconds = 50, .cell = 1}, CoverageDetail::Intervals));
    }

    void absurdScopesAreRefused()
    {
        const auto stage = staged(emptySquare());
        for (const Scope& scope :
             {Scope{.seconds = 0}, Scope{.seconds = 1e9}, Scope{.cell = 1e-4}, Scope{.cell = 0}, Scope{.cell = 1e6}})
            QVERIFY_THROWS_EXCEPTION(AnalysisError, measureCoverage(stage, scope));
    }

    void vastLevelGetsCoarseCells()
    {
        Level level;
        level.bounds = {-5e6, 0, 1e7, 1};
        addWatcher(level, {}, 0, 1, 360);
        QVERIFY(measureCoverage(staged(level), {.seconds = 1}).grid.size() <= 300'000);
    }

    void stopsWhenAsked()
    {
        std::stop_source stop;
        int reports = 0;
        const Progress progress{stop.get_token(), [&](double) { ++reports, stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 measureCoverage(staged(randomHeist(1)), {}, CoverageDetail::Totals, progress));
        QCOMPARE(reports, 1);
    }
};

QTEST_APPLESS_MAIN(CoverageTest)
#include "coverage_test.moc"
