#include "core/formats/files/files.h"
#include "core/formats/level/level_file.h"
#include "core/formats/level/level_json.h"
#include "core/formats/level/replay_file.h"
#include "tests/core/formats/bad_levels.h"
#include "tests/core/formats/refusal.h"
#include "tests/core/support/paths.h"

#include <QTest>
#include <fmt/core.h>

#include <functional>
#include <span>

using namespace patrol;
using namespace patrol::test;

namespace {

std::filesystem::path vaultFile()
{
    return sourcePath("tests/core/formats/samples/version2.patrol.json");
}

double savedVersion(const Level& level)
{
    return levelToJson(level)["version"].number();
}

Level plainLevel()
{
    return readLevel(sourcePath("tests/core/formats/samples/version1.patrol.json")).level;
}

std::string replayOfVersion(int version, std::string_view members)
{
    return fmt::format(R"({{"format": "patrol-replay", "version": {}, {}}})", version, members);
}

} // namespace

class Version2Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryNewKey()
    {
        const auto [level, warnings] = readLevel(vaultFile());
        QVERIFY(warnings.empty());
        QVERIFY(level.player->throws == 2 && level.player->throwRange == 9 && level.player->throwNoise == 7);
        QVERIFY(level.zones[0].kind == ZoneKind::Dark);

        const Route& round = level.routes[0];
        QVERIFY(round.lap == 30);
        QVERIFY((round.points[1] == Waypoint{{25, 5}, {3, 3}, {0, 90, -90}, 1, "handover"}));
        QVERIFY((round.points[2].next == std::vector<Branch>{{0, 3}, {3, 1}}));

        const Behaviour& warden = level.behaviours[0];
        QVERIFY((warden.sight == Sight{9, 90, 11, {}, 1, true, 2}));
        QVERIFY((warden.hearing == Hearing{4, HearingWalls::Around}));
        QVERIFY((warden.suspicion == SuspicionMeter{0.25, 2, 5}) && warden.keepApart);
        QVERIFY((warden.states[0].transitions[0] == Transition{Condition::Suspicion, 0, "chasing", 1}));
        QVERIFY(
            (warden.states[1].transitions == std::vector<Transition>{{Condition::Strayed, 0, "patrolling", {}, {}, 12},
                                                                     {Condition::Blocked, 2, "patrolling"},
                                                                     {Condition::Suspicion, 0, "patrolling", {}, 0}}));
        QVERIFY((warden.states[2].sight == SightOverride{.range = 0}));
        QVERIFY((level.guards[0].sight == SightOverride{.range = 14, .angle = 60, .body = false}));
        QVERIFY(level.guards[1].arc == 60 && level.guards[1].period == 10);
        QCOMPARE(level.vehicles[0].group, "moths");

        QVERIFY(level.items[1].required && level.items[1].after == std::vector<std::string>{"key"});
        QVERIFY((level.items[2].turnsOff == std::vector<std::string>{"Vault camera", "Hall lamp"}));
        QVERIFY(level.items[2].offFor == 10);
        QVERIFY((level.items[3].noise == ItemNoise{Vec2{12, 12}, 8}));
        QVERIFY(level.doors[0].key == "key" && level.doors[0].reach == 1.5 &&
                level.doors[0].blocks == Blocks::Movement);
        QCOMPARE(level.lights[0].radius, 6);
    }

    void openThenSaveChangesNothing() { QCOMPARE(levelText(readLevel(vaultFile()).level), readFile(vaultFile())); }

    void onlyWhatIsNewNeedsVersionTwo()
    {
        QCOMPARE(savedVersion(plainLevel()), 1);
        QCOMPARE(savedVersion(
                     parseLevel(levelWith(R"("items": [], "guards": [{"name": "a", "position": [0, 0], "sight": {}}],
            "routes": [{"name": "a", "lap": null, "points": [{"at": [0, 0], "look": [90], "next": []}]}])",
                                          2))
                         .level),
                 1);

        const std::vector<std::function<void(Level&)>> uses{
            [](Level& level) { level.behaviours[0].sight.body = true; },
            [](Level& level) { level.behaviours[0].suspicion.emplace(); },
            [](Level& level) { level.behaviours[0].states[0].hearing.range = 0; },
            [](Level& level) { level.behaviours[0].states[0].transitions[0].when = Condition::Blocked; },
            [](Level& level) { level.guards[0].sight.range = 3; },
            [](Level& level) { level.routes[0].points[0].looks = {0, 90}; },
            [](Level& level) { level.routes[0].points[0].next = {{1}}; },
            [](Level& level) { level.zones[0].kind = ZoneKind::Cover; },
            [](Level& level) { level.player->throws = 1; },
            [](Level& level) { level.lights.emplace_back(); },
        };
        for (const auto& use : uses) {
            Level level = plainLevel();
            use(level);
            QCOMPARE(savedVersion(level), 2);
            QVERIFY(!validateLevel(level));
            QVERIFY(levelFingerprint(level) != levelFingerprint(plainLevel()));
        }
    }

    void aRoomsNameDoesNotChangeTheFingerprint()
    {
        Level level = plainLevel();
        level.zones[0].kind = ZoneKind::Room;
        QCOMPARE(levelFingerprint(level), levelFingerprint(plainLevel()));
    }

    void inVersionOneNewKeysAreTheGamesOwn()
    {
        auto [level, warnings] = parseLevel(levelWith(R"("items": ["sword"], "mood": 1, "properties": {"items": 4},
            "routes": [{"name": "a", "points": [{"at": [0, 0], "next": "door"}]}],
            "guards": [{"name": "a", "route": "a", "sight": 12, "arc": 30}])"));
        QVERIFY(level.items.empty() && !level.guards[0].arc);
        QCOMPARE(warnings.size(), 5U);
        QVERIFY(warnings[0].cause.find("\"items\"") != std::string::npos);
        QVERIFY(warnings[0].cause.find("version 2") != std::string::npos);
        QCOMPARE(savedVersion(level), 1);
        QCOMPARE(levelToJson(level)["guards"].items()[0]["sight"].number(), 12);

        level.guards[0].arc = 45;
        const Level saved = parseLevel(levelText(level)).level;
        QVERIFY(saved.items.empty() && saved.guards[0].arc == 45);
        QVERIFY((saved.extras == Extras{{{"items", 4}, {"items2", Json::Array{"sword"}}}, {{"mood", 1}}}));
        QVERIFY((saved.guards[0].extras == Extras{{{"sight", 12}, {"arc", 30}}}));
        QVERIFY((saved.routes[0].points[0].extras == Extras{{{"next", "door"}}}));
        QCOMPARE(levelFingerprint(saved), levelFingerprint(level));
    }

    void linksToNothingLoad()
    {
        const Level level = parseLevel(levelWith(R"("doors": [{"points": [[0, 0], [1, 0]], "key": "lost"}],
            "items": [{"name": "a", "position": [0, 0], "after": ["a", "b"], "turnsOff": ["c"]}])",
                                                 2))
                                .level;
        QCOMPARE(level.doors[0].key, "lost");
        QCOMPARE(level.items[0].after.size(), 2U);
    }

    void refusalsNameFilePlaceAndCause()
    {
        for (const auto cases : {std::span<const BadLevel>(malformedVersion2Levels),
                                 std::span<const BadLevel>(inconsistentVersion2Levels)}) {
            for (const BadLevel& bad : cases) {
                const QString refusal = refusalOf([&] { parseLevel(levelWith(bad.members, 2), "a.json"); });
                QVERIFY2(refusal.startsWith(QString("a.json: ") + bad.refusal),
                         qPrintable(bad.members + (' ' + refusal)));
            }
        }
    }

    void readsAndWritesVersionTwoReplay()
    {
        const Level level = readLevel(vaultFile()).level;
        const auto file = sourcePath("tests/core/formats/samples/version2.replay.json");
        auto [replay, warnings] = readReplay(file, level);
        QCOMPARE(replayText(replay, level), readFile(file));
        QVERIFY(warnings.empty());
        QVERIFY((replay.throws == std::vector<TimedThrow>{{40, {8, 2.5}}, {90, {3, 9}}}));
        QCOMPARE(replay.playerEntry, 12);

        replay.throws.clear();
        replay.playerEntry = 0;
        QVERIFY(replayText(replay, level).find(R"("version": 1)") != std::string::npos);
    }

    void inAVersionOneReplayThrowsAreTheGamesOwn()
    {
        auto [replay, warnings] = parseReplay(replayOfVersion(1, R"("throws": 3)"), {});
        QVERIFY(warnings.at(0).cause.find("version 2") != std::string::npos);
        QVERIFY(parseReplay(replayText(replay, {}), {}).replay.unknown == replay.unknown);

        replay.throws = {{5, {1, 1}}};
        const Replay saved = parseReplay(replayText(replay, {}), {}).replay;
        QVERIFY(saved.throws == replay.throws);
        QVERIFY((saved.properties == Json::Object{{"throws", 3}}));
    }

    void badReplayEntriesAreRefused()
    {
        for (const BadLevel& bad : std::to_array<BadLevel>({
                 {R"("throws": [[5, 0, 0], [4, 1, 0]])", "throws[1]: The ticks must rise"},
                 {R"("throws": [[1, 0]])", "throws[0]: A throw must be"},
                 {R"("throws": [[1, "x", 0]])", "throws[0][1]: This must be a number"},
                 {R"("moves": [[5, 0, 0], [5, 1, 0]])", "moves[1]: The ticks must rise"},
                 {R"("moves": [[1, 0, 0, "loud", 1]])", "moves[0]: A move must be"},
                 {R"("moves": [[1, 0, 0, "deafening"]])", "moves[0][3]: The loudness must be"},
                 {R"("moves": [[0, 0, 0]])", "moves[0][0]: "},
                 {R"("noises": [[1, 0, 0]])", "noises[0]: A noise must be"},
                 {R"("noises": [[1, 0, 0, -1]])", "noises[0][3]: "},
                 {R"("takes": [1])", "takes[0]: A take must be"},
                 {R"("takes": [[1, "sword"]])", "takes[0][1]: There is no item named"},
                 {R"("playerEnters": -1)", "playerEnters: "},
             })) {
            const QString refusal = refusalOf([&] { parseReplay(replayOfVersion(2, bad.members), {}); });
            QVERIFY2(refusal.startsWith(bad.refusal), qPrintable(refusal));
        }
    }
};

QTEST_APPLESS_MAIN(Version2Test)
#include "version2_test.moc"
