#include "core/exchange/exchange.h"
#include "core/formats/level/level_file.h"
#include "core/generation/random_patrols.h"
#include "core/navigation/terrain.h"
#include "core/simulation/replay/replay.h"
#include "core/simulation/world.h"
#include "tests/core/formats/bad_levels.h"
#include "tests/core/formats/refusal.h"

#include <QByteArray>
#include <QTest>

using namespace patrol;
using namespace patrol::test;

/// What fuzzing and files at the limits have turned up.
class AwkwardInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMessageQuotesOnlyTheEndsOfAGiantCell()
    {
        const std::string sheet = "route,x,y\na,1,y" + QByteArray("名").repeated(100'000).toStdString();
        const QString refusal = refusalOf([&] { importBytes(sheet, FileFormat::WaypointCsv); });
        QVERIFY(refusal.size() < 500);
        QVERIFY(refusal.contains("名...名") && refusal.endsWith("is not a number."));
    }

    void endlessMarkupIsRefusedBeforeItIsParsed()
    {
        const std::string unclosed = "<map>" + QByteArray("<a/>").repeated(6'000'001).toStdString();
        QVERIFY(refusalOf([&] { importBytes(unclosed, FileFormat::TiledXml); }).contains("limit of 6,000,000"));
    }

    void placesAtBothLimitsAreImported()
    {
        const Level level = importBytes("route,x,y\na,-10000000,0\na,10000000,0\n", FileFormat::WaypointCsv).level;
        QCOMPARE(level.routes.at(0).points.at(1).at.x, 1e7);
        QVERIFY(!validateLevel(level));
    }

    void vastForcesAndTimesMeanAtOnceAndForEver()
    {
        Level level = parseLevel(levelWith(R"(
            "routes": [{"name": "r", "points": [{"at": [0, 0], "wait": 1e12}, [9, 0]]}],
            "behaviours": [{"name": "b", "motion": {"type": "steered", "maxForce": 1e12, "turnRate": 1e12}}],
            "guards": [{"name": "waits", "route": "r"},
                       {"name": "late", "route": "r", "position": [5, 5], "delay": 1e12},
                       {"name": "brisk", "route": "r", "position": [30, 0], "behaviour": "b", "speed": 6}],
            "vehicles": [{"name": "v", "position": [0, 0], "maxForce": 1e12,
                          "steering": [{"type": "seek", "target": [40, 0]}]}])"))
                          .level;
        World world(makeStage(std::move(level)), 1);
        for (int tick = 0; tick < 60; ++tick)
            world.step(Replay());
        QVERIFY((world.guard(0).position == Vec2{0, 0}));
        QVERIFY((world.guard(1).position == Vec2{5, 5}));
        QCOMPARE(world.guard(2).position.x, 24.0);
        QCOMPARE(world.vehicle(0).position.x, 10.0);
    }

    void randomRoutesKeepWithinTheLimit()
    {
        Level level;
        level.bounds = {9'999'900, 0, 1000, 100};
        PatrolRecipe recipe = recipeFor(level);
        recipe.count = 5;
        addPatrols(level, randomPatrols(recipe, level, Terrain(level), 0), "classic");
        QCOMPARE(level.guards.size(), 5U);
        QVERIFY(!validateLevel(level));
    }
};

QTEST_APPLESS_MAIN(AwkwardInputTest)
#include "awkward_input_test.moc"
