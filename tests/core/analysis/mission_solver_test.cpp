#include "core/analysis/checks/checks.h"
#include "core/analysis/rating/rating_summary.h"
#include "core/analysis/sneak/sneak_summary.h"
#include "tests/core/support/analysis_levels.h"
#include "tests/core/support/verify_between.h"
#include "tests/core/support/way_replay.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr Scope oneMinute{.seconds = 60};

/// Through the real step; -1 if there is no way.
double secondsOf(const Level& level, const SneakResult& result)
{
    return result.way ? secondsToEscapeUnnoticed(level, result.way->replay) : -1;
}

SneakResult sneak(const Level& level, double margin = 0)
{
    return findSneakWay(staged(level), oneMinute, {}, {}, {margin});
}

/// The names of the items taken and the doors passed. A door that a guard has opened has a star.
QString stepsOf(const Level& level, const SneakResult& result)
{
    QStringList names;
    for (const MissionStep& step : result.way.value_or(SneakWay{}).steps) {
        const bool takes = step.kind == MissionStep::Kind::Take;
        names << QString::fromStdString(takes ? level.items[step.index].name : level.doors[step.index].name) +
                     (step.kind == MissionStep::Kind::Follow ? "*" : "");
    }
    return names.join(' ');
}

Level hall()
{
    return crossing({0, 0, 30, 4}, {5, 2}, {29, 2});
}

void addDoorAcross(Level& level, const std::string& name, double x, const std::string& key)
{
    level.doors.push_back({{.name = name}, {{x, 0}, {x, level.bounds.height}}, Blocks::Both, key});
}

/// A guard who sees right across the hall from x = 17 to 23, and a switch at (8, 3).
Level watchedHall(std::optional<double> offFor)
{
    Level level = hall();
    addWatcher(level, {20, 0}, 0, 5, 360);
    Item& fuse = addItem(level, "fuse", {8, 3});
    fuse.turnsOff = {"Guard1"};
    fuse.offFor = offFor;
    return level;
}

/// A sentry who stands in the only gap, and a radio that makes a noise in a far corner.
Level guardedGap()
{
    Level level = crossing({0, 0, 24, 16}, {1, 14}, {23, 14});
    addLine(level, {14, -1}, {14, 12});
    level.guards.push_back({{.name = "Porter"}, "", Vec2{14, 14}, "sentry", 2, 180});
    level.guards.back().sight.angle = 360;
    level.guards.back().sight.range = 4;
    addItem(level, "radio", {3, 12}).noise = ItemNoise{Vec2{12, 1}, 15};
    return level;
}

} // namespace

class MissionSolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keyIsFetchedBeforeItsDoor()
    {
        for (const int tickRate : {5, 60}) {
            Level level = hall();
            level.tickRate = tickRate;
            addDoorAcross(level, "gate", 15.1, "key");
            addItem(level, "key", {1, 2});
            addItem(level, "trinket", {10, 2});
            const SneakResult result = sneak(level);
            VERIFY_BETWEEN(secondsOf(level, result), 30.5 / 4, 31.5 / 4 + 2.0 / tickRate);
            QCOMPARE(stepsOf(level, result), "key gate");
        }
    }

    void lootIsTakenInOrderAndBroughtBack()
    {
        Level level = hall();
        level.goal->position = level.player->position;
        addItem(level, "far", {25, 2});
        addItem(level, "near", {15, 2}).after = {"far"};
        addItem(level, "tiny", {20.1, 3.1}).radius = 0.02;
        level.items[2].after = {"near"};
        level.items[2].required = true;
        const SneakResult result = sneak(level);
        QCOMPARE(stepsOf(level, result), "far near tiny");
        VERIFY_BETWEEN(secondsOf(level, result), 47.5 / 4, 49.5 / 4);
    }

    void itemsAtTheStartAreTaken()
    {
        Level level = watchedHall(8);
        level.items[0].position = level.player->position;
        addItem(level, "gold", level.player->position).required = true;
        VERIFY_BETWEEN(secondsOf(level, sneak(level)), 5.8, 6.1);
    }

    void keyBehindItsOwnDoorIsNoWay()
    {
        Level level = hall();
        addDoorAcross(level, "gate", 15, "key");
        addItem(level, "key", {20, 2});
        const SneakResult result = sneak(level);
        QCOMPARE(result.verdict, SneakVerdict::None);
        QCOMPARE(result.reach->obstacle, Obstacle::Mission);
        VERIFY_BETWEEN(result.reach->nearest.x, 14, 14.7);
    }

    void noTimerIsSpentOnAMissionThatCannotBeDone()
    {
        Level level = watchedHall(4);
        QVERIFY(sneak(level).way);
        addDoorAcross(level, "vault", 26, "key");
        addItem(level, "key", {28, 1});
        const SneakResult result = sneak(level);
        QCOMPARE(result.verdict, SneakVerdict::None);
        QCOMPARE(result.reach->obstacle, Obstacle::Mission);
        QVERIFY(result.reach->nearest.x < 20);
    }

    void watchedLootIsBlamedOnItsGuard()
    {
        Level level = crossing({0, 0, 30, 12}, {1, 1}, {29, 1});
        addWatcher(level, {5, 12}, 0, 3, 360);
        addWatcher(level, {20, 12}, 0, 4, 360);
        addItem(level, "gold", {20, 10}).required = true;
        const SneakResult result = sneak(level);
        QCOMPARE(result.reach->missingItem, 0U);
        QCOMPARE(result.reach->blockers, std::vector<GuardIndex>{1});
    }

    void slipsThroughBehindAGuard()
    {
        Level level = hall();
        addDoorAcross(level, "staff", 15, "no such key");
        level.doors[0].reach = 2;
        Guard& guard = addSentry(level, {{12, 1}, {26, 1}});
        guard.delay = 6;
        guard.sight.range = 2;
        const SneakResult result = sneak(level);
        QCOMPARE(stepsOf(level, result), "staff*");
        VERIFY_BETWEEN(secondsOf(level, result), 9, 16);

        // The door is open for two seconds, and the crossing takes a little.
        const Rating rating = rateLevel(staged(level), {oneMinute}, RatingDetail::Leeway);
        VERIFY_BETWEEN(rating.leeway.value_or(-1), 0.6, 1);
        const Tick margin = staged(level)->toTicks(*rating.leeway);
        for (const Tick early : {-margin, margin})
            QVERIFY(secondsToEscapeUnnoticed(level, rating.ways[0].way.replay, early) > 0);
    }

    void switchMustLastUntilTheGuardIsPassed()
    {
        // From the switch's rim to the edge of the guard's sight is 14.5 units, or 3.6 s.
        for (const std::optional<double> offFor : {std::optional<double>(), {4.0}}) {
            const Level level = watchedHall(offFor);
            VERIFY_BETWEEN(secondsOf(level, sneak(level)), 5.8, 6.5);
        }
        QCOMPARE(sneak(watchedHall(3.4)).verdict, SneakVerdict::None);
        VERIFY_BETWEEN(rateLevel(staged(watchedHall(6)), {oneMinute}).leeway.value_or(-1), 1.7, 2.4);
    }

    void timedSwitchIsLeftUntilTheWayIsClear()
    {
        Level level = watchedHall(5);
        addBlinker(level, {19, 4}, 4.5, 20, 3);
        const SneakResult result = sneak(level);
        VERIFY_BETWEEN(secondsOf(level, result), 22, 23.5);
        VERIFY_BETWEEN(static_cast<double>(result.way->steps.at(0).tick) / 60, 16, 19);
    }

    void timedSwitchIsTakenAgain()
    {
        Level level = watchedHall(12);
        level.items[0].position = {14, 3};
        level.items[0].offFor = 8;
        addItem(level, "gold", {25, 3}).required = true;
        addItem(level, "code", {12, 2}).after = {"gold"};
        level.items[2].required = true;
        const SneakResult result = sneak(level);
        QVERIFY(secondsOf(level, result) > 0);
        QCOMPARE(stepsOf(level, result), "fuse gold code fuse");
    }

    void lightIsPutOut()
    {
        Level level = watchedHall({});
        level.items[0].turnsOff = {"lamp"};
        level.zones.push_back({{}, {{10, -1}, {30, -1}, {30, 5}, {10, 5}}, ZoneKind::Dark});
        level.lights.push_back({{.name = "lamp"}, {20, 2}, 6});
        const SneakResult result = sneak(level);
        QVERIFY(secondsOf(level, result) > 0);
        QCOMPARE(stepsOf(level, result), "fuse");
    }

    void noiseDrawsAGuardFromItsPost()
    {
        Level level = guardedGap();
        const SneakResult result = sneak(level);
        QVERIFY(secondsOf(level, result) > 0);
        QCOMPARE(stepsOf(level, result), "radio");

        const Rating rating = rateLevel(staged(level), {oneMinute});
        VERIFY_BETWEEN(rating.leeway.value_or(-1), 2, 9);
        QVERIFY(rating.idleGuards.empty());
        QVERIFY(secondsToEscapeUnnoticed(level, rating.ways[0].way.replay) > 0);

        level.items[0].noise->range = 5;
        QCOMPARE(sneak(level).verdict, SneakVerdict::None);
    }

    void twoNoisesDrawTwoGuards()
    {
        Level level = guardedGap();
        level.bounds.width = 48;
        level.goal->position = {47, 14};
        addLine(level, {38, -1}, {38, 12});
        level.guards.push_back({{.name = "Doorman"}, "", Vec2{38, 14}, "sentry", 2, 180});
        level.guards.back().sight = level.guards.front().sight;
        addItem(level, "bell", {27, 12}).noise = ItemNoise{Vec2{36, 1}, 15};
        const SneakResult result = findSneakWay(staged(level), {.seconds = 40, .cell = 0.5});
        QVERIFY(secondsOf(level, result) > 0);
        QCOMPARE(stepsOf(level, result), "radio bell");
    }

    void noiseThatWouldDoHarmIsWalkedRound()
    {
        Level level = crossing({0, 0, 30, 12}, {1, 2}, {29, 2});
        level.guards.push_back({{.name = "Porter"}, "", Vec2{15, 8}, "sentry", 2, 90});
        addItem(level, "tin", {15, 2}).noise = ItemNoise{{}, 10};
        const SneakResult result = sneak(level);
        VERIFY_BETWEEN(secondsOf(level, result), 6.8, 7.2);
        QCOMPARE(stepsOf(level, result), "");
    }

    void waysInAndOutOnEitherSideAreDistinct()
    {
        Level level = crossing({0, 0, 30, 16}, {2, 7}, {2, 7});
        addBlock(level, {10, 4, 10, 8});
        addItem(level, "gold", {28, 7}).required = true;
        const auto stage = staged(level);
        const Rating rating = rateLevel(stage, {oneMinute});
        QCOMPARE(rating.ways.size(), 2U);
        for (const RatedWay& way : rating.ways) {
            QVERIFY(secondsToEscapeUnnoticed(level, way.way.replay) > 0);
            QVERIFY(instructionsFor(way, *stage, StopNaming::Numbers).back().text.ends_with("take gold."));
        }
    }

    void answersSayThatTheyDoNotThrow()
    {
        Level level = hall();
        for (const int throws : {0, 1}) {
            level.player->throws = throws;
            const auto stage = staged(level);
            QCOMPARE(summarise(sneak(level), *stage).back().find("not throw") != std::string::npos, throws > 0);
            QCOMPARE(summarise(rateLevel(stage), *stage).back().find("not throw") != std::string::npos, throws > 0);
        }
    }

    void twelveItemsAreOrderedAndThirteenRefused()
    {
        Level level = crossing({0, 0, 30, 12}, {1, 1}, {29, 11});
        addWatcher(level, {15, 0}, 0, 2, 360);
        for (int index = 0; index < 12; ++index)
            addItem(level, "coin " + std::to_string(index), {3.0 + index * 7 % 24, 3.0 + index * 5 % 8}).required =
                true;
        addItem(level, "crown", {2, 10});
        QVERIFY(secondsOf(level, sneak(level)) > 0);

        level.items.back().required = true;
        try {
            sneak(level);
            QFAIL("It was not refused.");
        } catch (const AnalysisError& error) {
            QVERIFY(QString(error.what()).contains("at most 12") && QString(error.what()).contains("crown"));
        }
        const auto problems = checkLevel(staged(level), {.seconds = 5}).problems;
        QCOMPARE(std::ranges::count(problems, "no-timing-needed", &Problem::rule), 0);
    }

    void planThatIsGivenAwayBetweenNodesIsMended_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<double>("mostSeconds");
        QTest::newRow("slivers on a timer") << 10 << 13.0;
        QTest::newRow("slivers up to the goal") << 83 << 8.0;
        QTest::newRow("sight that grazes a node") << 48 << 13.0;
    }

    void planThatIsGivenAwayBetweenNodesIsMended()
    {
        QFETCH(int, seed);
        QFETCH(double, mostSeconds);
        const Level level = randomMission(static_cast<Seed>(seed));
        VERIFY_BETWEEN(secondsOf(level, findSneakWay(staged(level), {.seconds = 40, .cell = 0.5})), 1, mostSeconds);
    }

    void everyWayFoundEscapesUnnoticed()
    {
        int found = 0;
        int rated = 0;
        for (Seed seed = 1; seed <= 16; ++seed) {
            const Level level = randomMission(seed);
            const auto stage = staged(level);
            const Scope scope{.seconds = 40, .cell = 0.5};
            const AnalysisCache cache;
            const QByteArray name = "seed " + QByteArray::number(static_cast<int>(seed));
            const SneakResult result = findSneakWay(stage, scope, {}, cache);
            QVERIFY2(result.verdict != SneakVerdict::GaveUp, name);
            QVERIFY2(!result.way || secondsOf(level, result) > 0, name);
            found += result.way ? 1 : 0;

            const Rating rating =
                rateLevel(stage, {scope}, seed % 4 == 0 ? RatingDetail::Full : RatingDetail::Leeway, {}, cache);
            for (const RatedWay& way : rating.ways)
                QVERIFY2(secondsToEscapeUnnoticed(level, way.way.replay) > 0, name);
            if (rating.leeway) {
                ++rated;
                QVERIFY2(findSneakWay(stage, scope, {}, cache, {*rating.leeway / 2, rating.clearance}).way, name);
            }
        }
        QVERIFY2(found >= 8 && rated >= 5, qPrintable(QString("%1 found, %2 rated").arg(found).arg(rated)));
    }
};

QTEST_APPLESS_MAIN(MissionSolverTest)
#include "mission_solver_test.moc"
