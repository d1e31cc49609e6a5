#include "core/geometry/polygon.h"
#include "core/perception/environment.h"
#include "core/simulation/stage.h"

#include <QTest>

#include <numbers>

using namespace patrol;

namespace {

using Region = std::vector<std::vector<Vec2>>;

Sensor earAt(Vec2 place, double range)
{
    return {.cone = {.eye = place}, .hearingRange = range, .hearingWalls = HearingWalls::Around};
}

Region regionOf(const Stage& stage, const Sensor& sensor)
{
    return stage.environment().audibleRegion(sensor, stage.environment().fixturesAtRest(), 1);
}

double areaOf(const Region& region)
{
    double area = 0;
    for (const std::vector<Vec2>& outline : region)
        area += signedArea(outline);
    return area;
}

bool holds(const Region& region, Vec2 place)
{
    return std::ranges::count_if(region, [&](const auto& outline) { return polygonContains(outline, place); }) % 2 == 1;
}

/// On a grid, so that corners often line up with each other and with the ear.
Level gridOfWalls(Random& random)
{
    const auto onGrid = [&] { return Vec2{1.0 * random.integer(-6, 6), 1.0 * random.integer(-6, 6)}; };
    Level level;
    level.bounds = {-6, -6, 12, 12};
    for (int i = 0; i < 7; ++i) {
        const Vec2 start = onGrid();
        const Vec2 across{1.0 * random.integer(1, 4), 0};
        const Vec2 down{0, 1.0 * random.integer(1, 3)};
        if (i == 0)
            level.doors.push_back({{}, {start, start + down}});
        else if (i < 3)
            level.walls.push_back({.points = {start, start + across, start + across + down, start + down}});
        else
            level.walls.push_back({.points = {start + down, start, start + across},
                                   .closed = false,
                                   .blocks = i == 3 ? Blocks::Sight : Blocks::Both});
    }
    return level;
}

} // namespace

class AudibleRegionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void soundSpillsRoundTheEndOfAWall()
    {
        Level level;
        level.walls.push_back({.points = {{3, 0}, {3, 40}}, .closed = false});
        // The wall's end is 3 away and hides half a segment of the disc. The 2 that are left go round it.
        const double disc = 25 * std::numbers::pi;
        const double hidden = (25 * std::acos(0.6) - 3 * 4) / 2;
        const double spill = std::numbers::pi;
        const double area = areaOf(regionOf(*makeStage(level), earAt({}, 5)));
        QVERIFY2(std::abs(area - (disc - hidden + spill)) < 0.03, qPrintable(QString::number(area)));
    }

    void itHoldsWhatIsHeardAndNothingElse()
    {
        int heardRoundWalls = 0;
        for (Seed seed = 1; seed <= 60; ++seed) {
            Random random(seed, "walls");
            const auto stage = makeStage(gridOfWalls(random));
            const Vec2 ear{random.integer(-4, 3) + 0.5, random.integer(-4, 3) + 0.5};
            const Region region = regionOf(*stage, earAt(ear, 8));
            const Environment& environment = stage->environment();
            const WallIndex& walls = stage->terrain().barriers();
            for (int i = 0; i < 150 && !walls.contains(ear); ++i) {
                const Vec2 place{random.between(-6, 6), random.between(-6, 6)};
                const auto isHeard = [&](double range) {
                    return environment.hears(earAt(ear, range), place, Footsteps::Loud, environment.fixturesAtRest());
                };
                if (!walls.fits(place, 0.02) || isHeard(7.98) != isHeard(8.02))
                    continue;
                QVERIFY2(holds(region, place) == isHeard(8),
                         qPrintable(QString("seed %1 at %2,%3").arg(seed).arg(place.x).arg(place.y)));
                heardRoundWalls += isHeard(8) && walls.separates(ear, place) ? 1 : 0;
            }
        }
        QVERIFY(heardRoundWalls > 500);
    }
};

QTEST_APPLESS_MAIN(AudibleRegionTest)
#include "audible_region_test.moc"
