#include "core/exchange/exchange.h"
#include "core/formats/level_file.h"
#include "core/generation/random_patrols.h"
#include "core/navigation/terrain.h"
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
