#include "core/formats/level/level_file.h"

#include "core/base/limits.h"
#include "core/formats/files/files.h"
#include "core/formats/level/replay_file.h"
#include "core/model/built_in_behaviours.h"
#include "tests/core/formats/bad_levels.h"
#include "tests/core/formats/refusal.h"
#include "tests/core/support/paths.h"

#include <QTemporaryDir>
#include <QTest>

#include <limits>
#include <span>

using namespace patrol;
using namespace patrol::test;

namespace {

std::filesystem::path sampleLevel()
{
    return sourcePath("tests/core/formats/samples/version1.patrol.json");
}

std::string replayWith(std::string_view members)
{
    return R"({"format": "patrol-replay", "version": 1, )" + std::string(members) + '}';
}

std::string repeated(std::string_view item, std::size_t count)
{
    std::string text;
    while (count-- > 0)
        text += item;
    return text;
}

} // namespace

class LevelFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsVersionOne()
    {
        const auto [level, warnings] = readLevel(sampleLevel());
        QVERIFY(warnings.empty());
        QCOMPARE(level.seed, std::numeric_limits<Seed>::max());
        QVERIFY((level.bounds == Rect{-20, -10, 60, 40.5}));
        QVERIFY(pathFromUtf8(level.source->file) == sourcePath("tests/core/formats/maps/yard.tmx").lexically_normal());
        QVERIFY(level.walls[1].blocks == Blocks::Movement);
        QVERIFY(level.routes[0].mode == RouteMode::PingPong);
        QVERIFY((level.routes[0].points[1] == Waypoint{{10, 0}, {2, 2}, {90}}));
        QVERIFY((level.routes[0].points[2].wait == Wait{1, 3}));
        QVERIFY((level.behaviours[0].sight == Sight{7, 80, 9, 140}));
        QVERIFY((level.behaviours[0].motion == Motion{MotionType::Steered, 40, 2, 270}));
        QVERIFY((level.behaviours[0].states[0].transitions[0] == Transition{Condition::Hears, 0.5, "hunting"}));
        QVERIFY(level.behaviours[0].states[1].action == Action::Pursue);
        QVERIFY(level.vehicles[0].steering[2].type == SteeringType::OffsetPursue);
        QVERIFY((level.vehicles[0].steering[0].other == Target(Vec2{5, 15})));
        QVERIFY(level.guards[0].id != noEntity);
    }

    void openThenSaveChangesNothing()
    {
        QCOMPARE(levelText(readLevel(sampleLevel()).level, sampleLevel()), readFile(sampleLevel()));
    }

    void onlyTheHeaderIsRequired()
    {
        QVERIFY(parseLevel(levelWith("")).level == Level());
        QCOMPARE(levelText({}), "{\n  \"format\": \"patrol-level\",\n  \"version\": 1\n}\n");
    }

    void behaviourFallsBackOnClassicKeyByKey()
    {
        Behaviour expected = *findBuiltInBehaviour("classic");
        expected.id = 1;
        expected.name = "sentry";
        expected.sight.angle = 90;
        const Level level =
            parseLevel(levelWith(R"("behaviours": [{"name": "sentry", "sight": {"angle": 90}}])")).level;
        QVERIFY(level.behaviours.at(0) == expected);
    }

    void savingSpellsOutTheBehavioursInUse()
    {
        const Level level = parseLevel(levelWith(R"("guards": [{"name": "a", "position": [0, 0]}])")).level;
        const std::string text = levelText(level);
        QVERIFY(text.find(R"("sight": {"range": 10, "angle": 360})") != std::string::npos);
        const Level saved = parseLevel(text).level;
        QCOMPARE(saved.behaviours.size(), 1U);
        QCOMPARE(levelText(saved), text);
        QCOMPARE(levelFingerprint(saved), levelFingerprint(level));
    }

    void unknownKeysWarnAndAreKept()
    {
        const auto [level, warnings] = parseLevel(levelWith(R"("$schema": "a", "tickrate": 1,
            "bounds": {"x": -50, "y": -50, "width": 100, "height": 100, "depth": 2},
            "routes": [{"name": "a", "points": [{"at": [0, 0], "wiat": [3]}]}])"));
        QCOMPARE(warnings.size(), 3U);
        QCOMPARE(
            warnings[2].text(),
            R"(routes[0].points[0]: The key "wiat" is unknown and has no effect. The nearest known key is "wait".)");
        const std::string text = levelText(level);
        for (const char* kept : {R"("$schema": "a")", R"("tickrate": 1)", R"("depth": 2)", R"("wiat": [3])"})
            QVERIFY2(text.find(kept) != std::string::npos, kept);
    }

    void warningsAreCapped()
    {
        const std::string points = repeated(R"({"at": [0, 0], "x": 1},)", 500);
        const auto loaded = parseLevel(levelWith(R"("routes": [{"name": "a", "points": [)" + points + "]}]"));
        QCOMPARE(loaded.warnings.size(), 101U);
        QCOMPARE(loaded.level.routes[0].points.back().extras.unknown.size(), 1U);
    }

    void refusalsNameFilePlaceAndCause()
    {
        for (const std::span<const BadLevel> cases :
             {std::span<const BadLevel>(malformedLevels), std::span<const BadLevel>(inconsistentLevels)}) {
            for (const BadLevel& bad : cases) {
                const QString refusal = refusalOf([&] { parseLevel(levelWith(bad.members), "a.json"); });
                QVERIFY2(refusal.startsWith(QString("a.json: ") + bad.refusal),
                         qPrintable(bad.members + (' ' + refusal)));
            }
        }
    }

    void otherKindsOfFileAreRefused()
    {
        QVERIFY(refusalOf([] { parseLevel(replayWith("")); }).contains("a replay, not a level"));
        QVERIFY(refusalOf([] { parseLevel("[]"); }).contains("one JSON object"));
        QVERIFY(refusalOf([] { parseLevel(R"({"format": "patrol-level"})"); }).startsWith("version: This is missing"));
        QVERIFY(
            refusalOf([] { parseLevel(R"({"walls": 0, "format": "patrol-level", "version": 3})"); }).contains("newer"));
    }

    // The text is cut short after the item too many, so only a refusal before parsing can name the limit.
    void limitsStopTheParser()
    {
        const std::string agents = R"({"guards": [0], "vehicles": [)" + repeated("0,", limits::agents);
        QVERIFY(refusalOf([&] { parseLevel(agents); }).contains("limit of 200,000"));
        const std::string points =
            R"({"walls": [{"points": [0]}], "routes": [{"points": [)" + repeated("0,", limits::points);
        QVERIFY(refusalOf([&] { parseLevel(points); }).contains("limit of 2,000,000"));
        const std::string own = R"("properties": {"guards": [)" + repeated("0,", limits::agents + 1) + "]}";
        QCOMPARE(refusalOf([&] { parseLevel(levelWith(own)); }), "accepted");
    }

    void tooManyValuesAreRefusedByTheMostTellingLimit()
    {
        const std::string values = R"({"properties": {"a": [)" + repeated("0,", 20'000'000) + "]}";
        QVERIFY(refusalOf([&] { parseLevel(values); }).contains("memory limit of 768 MB"));
        const std::string guards = values + R"(, "guards": [)" + repeated("0,", limits::agents + 1);
        QVERIFY(refusalOf([&] { parseLevel(guards); }).contains("limit of 200,000"));
    }

    void invalidLevelIsNeverWritten()
    {
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("a.patrol.json").toStdU16String();
        Level level = readLevel(sampleLevel()).level;
        QVERIFY(!validateLevel(level));
        writeLevel(level, file);

        Level broken = level;
        broken.guards[1].heading = std::numeric_limits<double>::quiet_NaN();
        QCOMPARE(validateLevel(broken).value().place, "guards[1].heading");
        broken.guards[0].route = "gone";
        QVERIFY(refusalOf([&] { writeLevel(broken, file); }).contains("guards[0].route"));
        QVERIFY(readLevel(file).level == level);
    }

    void fingerprintFollowsOnlyWhatChangesARun()
    {
        Level level = readLevel(sampleLevel()).level;
        const std::string before = levelFingerprint(level);
        level.name = "Renamed";
        level.guards[0].hidden = true;
        level.behaviours[0].states[0].node = Vec2{9, 9};
        level.backdrop.reset();
        QCOMPARE(levelFingerprint(level), before);
        level.routes[0].points[0].at.x += 0.001;
        QVERIFY(levelFingerprint(level) != before);
    }

    void readsAndWritesVersionOneReplay()
    {
        Level level = readLevel(sampleLevel()).level;
        const auto file = sourcePath("tests/core/formats/samples/version1.replay.json");
        const auto [replay, warnings] = readReplay(file, level);
        QVERIFY((replay.inputs == std::vector<TimedInput>{{1, {1, 0}}, {31, {0, -0.5}}}));
        QVERIFY((replay.addedGuards == std::vector<AddedGuard>{{12, {{-10, 0}, {-5, 0}, {-5, 5}}, 7.5, "warden"}}));
        QCOMPARE(replayText(replay, level), readFile(file));
        QVERIFY(warnings.empty());

        level.guards[0].speed = 3;
        QVERIFY(readReplay(file, level).warnings.at(0).cause.find("different version") != std::string::npos);
    }

    void replayKeepsUnknownKeys()
    {
        const auto [replay, warnings] = parseReplay(replayWith(R"("sead": 4)"), {});
        QVERIFY(warnings.at(0).cause.ends_with("\"seed\"."));
        QVERIFY(replayText(replay, {}).find(R"("sead": 4)") != std::string::npos);
    }

    void badReplaysAreRefused()
    {
        for (const BadLevel& bad : std::to_array<BadLevel>({
                 {R"("inputs": [[5, 0, 0], [5, 1, 0]])", "inputs[1]: The ticks must rise"},
                 {R"("inputs": [[1, 0]])", "inputs[0]: An input must be"},
                 {R"("inputs": [[1.5, 0, 0]])", "inputs[0][0]: This must be a whole number"},
                 {R"("inputs": [[1, 1e300, 0]])", "inputs[0][1]: 1e+300 is beyond the limit"},
                 {R"("ticks": 1e18)", "ticks: "},
                 {R"("addedGuards": [{"tick": 1}])", "addedGuards[0].points: "},
                 {R"("addedGuards": [{"points": [[0, 0]], "behaviour": "b"}])", "addedGuards[0].behaviour: "},
             })) {
            const QString refusal = refusalOf([&] { parseReplay(replayWith(bad.members), {}); });
            QVERIFY2(refusal.startsWith(bad.refusal), qPrintable(refusal));
        }
    }
};

QTEST_APPLESS_MAIN(LevelFileTest)
#include "level_file_test.moc"
