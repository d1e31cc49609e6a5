#include "core/analysis/trials/itinerary.h"
#include "core/analysis/trials/trial_statistics.h"
#include "tests/core/support/analysis_levels.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

using Order = std::vector<std::size_t>;
constexpr std::array missionBots{BotKind::Rush, BotKind::Cautious, BotKind::Person};
constexpr std::array waryBots{BotKind::Cautious, BotKind::Person};
constexpr int missionRuns = 10;

Item& placeItem(Level& level, const std::string& name, Vec2 place)
{
    Item& item = level.items.emplace_back();
    item.name = name;
    item.position = place;
    return item;
}

/// A wall across the level at this x, with a door from y = 4 to 6.
void partition(Level& level, double x, const std::string& key)
{
    addLine(level, {x, -1}, {x, 4});
    addLine(level, {x, 6}, {x, 11});
    Door& door = level.doors.emplace_back();
    door.name = "Door" + std::to_string(level.doors.size());
    door.points = {{x, 4}, {x, 6}};
    door.key = key;
}

void cover(Level& level, const Rect& area, ZoneKind kind)
{
    Zone& zone = level.zones.emplace_back();
    zone.points = {area.least(), {area.right(), area.y}, area.greatest(), {area.x, area.bottom()}};
    zone.kind = kind;
}

/// In and out again: a code, then the key, through two doors to the gold. A spare key opens nothing of use.
Level vault()
{
    Level level = crossing({0, 0, 30, 10}, {2, 5}, {2, 5});
    placeItem(level, "gold", {27, 8}).required = true;
    placeItem(level, "key", {5, 1}).after = {"code"};
    placeItem(level, "code", {15, 9});
    placeItem(level, "spare", {1, 9});
    placeItem(level, "trinket", {8, 9});
    partition(level, 10, "");
    partition(level, 20, "key");
    partition(level, 29, "spare");
    return level;
}

/// A watcher sees right across the way, and a switch lies off it.
Level barredWay()
{
    Level level = crossing({0, 0, 30, 10}, {2, 5}, {28, 5});
    addWatcher(level, {16, 0}, 90, 12, 30);
    placeItem(level, "switch", {9, 9}).turnsOff = {level.guards[0].name};
    return level;
}

TrialStatistics outcomeOf(const Level& level, BotKind bot)
{
    const auto stage = staged(level);
    return statisticsOf(runTrials(stage, {.runs = missionRuns, .seconds = 120, .bot = bot, .skill = Skill::Expert}),
                        *stage);
}

Order orderOf(const Level& level, SwitchUse switches = SwitchUse::WhereTheyHelp)
{
    return planBotItinerary(*staged(level), level.player->position, switches, {}).items;
}

} // namespace

class MissionBotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fetchesOnlyWhatIsNeededInAnOrderThatWorks() { QCOMPARE(orderOf(vault()), (Order{2, 1, 0})); }

    void takesAKeyOnlyIfItShortensTheWalk()
    {
        Level level = crossing({0, 0, 20, 40}, {2, 5}, {18, 5});
        partition(level, 10, "key");
        placeItem(level, "key", {5, 5});
        QCOMPARE(orderOf(level), Order{0});
        level.items[0].position = {2, 39};
        QCOMPARE(orderOf(level), Order{});
    }

    void everyBotCarriesOutTheMission()
    {
        for (const BotKind bot : missionBots) {
            for (const int tickRate : {5, 60}) {
                Level level = vault();
                level.tickRate = tickRate;
                QCOMPARE(outcomeOf(level, bot).escaped.count, missionRuns);
            }
        }
    }

    void saysWhenAKeyLiesBehindItsOwnDoor()
    {
        Level level = vault();
        QVERIFY(!runTrials(staged(level), {.runs = 1}).caveat);
        level.items[1].position = {25, 2};
        for (const BotKind bot : missionBots) {
            const Trials trials = runTrials(staged(level), {.runs = 1, .seconds = 40, .bot = bot});
            QVERIFY(trials.caveat);
            QCOMPARE(trials.runs[0].outcome, Outcome::Running);
            QVERIFY(trials.runs[0].end.x < 20);
        }
    }

    void waryBotsThrowASwitchThatHelps()
    {
        Level level = barredWay();
        QCOMPARE(outcomeOf(level, BotKind::Rush).unnoticed.count, 0);
        for (const std::optional<double> seconds : {std::optional<double>(), std::optional(6.0)}) {
            level.items[0].offFor = seconds;
            for (const BotKind bot : waryBots)
                QCOMPARE(outcomeOf(level, bot).unnoticed.count, missionRuns);
        }
        level.behaviours.back().sight.range = 2;
        QCOMPARE(orderOf(level), Order{});
    }

    void personDoesNotTrustASwitchThatIsTooShort()
    {
        Level level = barredWay();
        level.items[0].offFor = 1;
        const auto stage = staged(level);
        for (const TrialRun& run :
             runTrials(stage, {.runs = 4, .seconds = 40, .bot = BotKind::Person, .skill = Skill::Expert}).runs)
            QVERIFY(run.noticedBy.empty());
    }

    void waryBotsPutOutALightAndCrossInTheDark()
    {
        Level level = barredWay();
        level.behaviours.back().sight.darkRange = 2;
        cover(level, {10, -1, 12, 12}, ZoneKind::Dark);
        Light& lamp = level.lights.emplace_back();
        lamp.name = "lamp";
        lamp.position = {16, 5};
        lamp.radius = 8;
        level.items[0].turnsOff = {"lamp"};
        QCOMPARE(outcomeOf(level, BotKind::Rush).unnoticed.count, 0);
        for (const BotKind bot : waryBots)
            QCOMPARE(outcomeOf(level, bot).unnoticed.count, missionRuns);
    }

    void waryBotsKeepOffANoisyFloorInEarshot()
    {
        Level level = crossing({-6, -6, 36, 16}, {-4, 5}, {28, 5});
        addWatcher(level, {15, 9.5}, 90, 6, 10).hearing.range = 16;
        cover(level, {13, 3, 4, 4}, ZoneKind::Noisy);
        QVERIFY(outcomeOf(level, BotKind::Person).unnoticed.count >= missionRuns - 1);
        QVERIFY(outcomeOf(level, BotKind::Cautious).unnoticed.count > 0);
    }

    void personTrustsAShutDoorToHideIt()
    {
        Level level = crossing({0, 0, 20, 10}, {7, 0.5}, {7, 9.5});
        partition(level, 10, "nothing");
        placeItem(level, "nothing", {19, 9});
        addWatcher(level, {13, 5}, 180, 15, 40);
        const TrialStatistics statistics = outcomeOf(level, BotKind::Person);
        QCOMPARE(statistics.unnoticed.count, missionRuns);
        QVERIFY(statistics.escapeTimes->most < 15);
    }
};

QTEST_APPLESS_MAIN(MissionBotsTest)
#include "mission_bots_test.moc"
