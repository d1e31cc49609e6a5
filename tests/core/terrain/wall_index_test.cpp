#include "core/geometry/angle.h"
#include "core/geometry/polygon.h"
#include "core/perception/vision.h"
#include "core/terrain/wall_index.h"
#include "tests/core/support/wall_layouts.h"

#include <QTest>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr Rect yard{0, 0, 20, 20};
constexpr Seed layouts = 24;

WallIndex indexOf(const std::vector<Wall>& walls, const Rect& bounds = yard)
{
    return {walls, Blocks::Movement, bounds};
}

bool closeTo(Vec2 a, Vec2 b)
{
    return distance(a, b) < 1e-7;
}

} // namespace

class WallIndexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWallBlocksOnlyWhatItSays()
    {
        std::vector walls{boxWall(2, 0, 1, 5)};
        walls[0].blocks = Blocks::Sight;
        QVERIFY(WallIndex(walls, Blocks::Movement, yard).empty());
        QVERIFY(WallIndex(walls, Blocks::Sight, yard).separates({1, 1}, {4, 1}));
    }

    void nothingLeaksBetweenWallsThatTouch()
    {
        const WallIndex corner = indexOf({boxWall(1, 0, 1, 1), boxWall(0, 1, 1, 1)});
        QVERIFY(corner.separates({0.5, 0.5}, {1.5, 1.5}));
        QVERIFY(corner.separates({0.1, 0.1}, {1.7, 1.7}));
        QVERIFY(closeTo(corner.slide({0.5, 0.5}, {1, 1}, 0), {1, 1}));

        const WallIndex seam = indexOf({boxWall(2, 2, 2, 2), boxWall(4, 2, 2, 2)});
        QVERIFY(seam.separates({4, 0}, {4, 6}));
        QVERIFY(seam.separates({4, 2}, {4, 4}));
        QVERIFY(seam.contains({4, 3}));
        QVERIFY(closeTo(seam.slide({4, 0}, {0, 9}, 0), {4, 2}));

        QVERIFY(indexOf({thinWall({{0, 2}, {1, 1}}), thinWall({{1, 1}, {2, 0}})}).separates({0, 0}, {2, 2}));
    }

    void someoneOnAnEdgeIsSeenFromTheOpenSide()
    {
        const WallIndex walls = indexOf({solidWall({{2, 2}, {9, 5}, {2, 8}})});
        for (const Vec2 place : {Vec2{2, 2}, lerp({2, 2}, {9, 5}, 0.1), lerp({2, 2}, {9, 5}, 1.0 / 3)}) {
            QVERIFY(!walls.contains(place));
            QVERIFY(!walls.separates({6, 0}, place));
            QVERIFY(!walls.separates(place, {6, 0}));
            QVERIFY(walls.separates({4, 9}, place));
            QVERIFY(walls.separates({2, 5}, place));
        }
    }

    void aRayStopsAtTheFirstWall()
    {
        const WallIndex walls = indexOf({boxWall(8, 0, 1, 5), thinWall({{4, 0}, {4, 5}})});
        const WallHit hit = walls.raycast({0, 1}, {12, 4}).value();
        QVERIFY(closeTo(hit.point, {4, 2}) && closeTo(hit.normal, {-1, 0}));
        QVERIFY(closeTo(walls.raycast({12, 1}, {0, 1}).value().point, {9, 1}));
        QVERIFY(!walls.raycast({0, 1}, {3, 1}));
    }

    void aDiscGlidesAlongFlushWalls()
    {
        for (const double degrees : {0.0, 17.0, 45.0}) {
            const Vec2 turn = directionOf(degrees);
            std::vector<Wall> tiles;
            for (int x = 0; x < 12; ++x) {
                for (Vec2& point : tiles.emplace_back(boxWall(x, 1, 1, 1)).points)
                    point = rotated(point, turn);
            }
            const WallIndex walls = indexOf(tiles);
            for (const double radius : {0.0, 0.25}) {
                Vec2 place = rotated({0.5, 0.5}, turn);
                for (int step = 0; step < 80; ++step)
                    place = walls.slide(place, rotated({0.125, 0.125}, turn), radius);
                QVERIFY(closeTo(place, rotated({10.5, 1 - radius}, turn)));
            }
        }
    }

    void aDiscGlidesRoundACornerAndDownATightCorridor()
    {
        const WallIndex walls = indexOf({boxWall(5, 0, 5, 5), boxWall(5, 6, 5, 5)});
        Vec2 place{3, 5.2};
        for (int step = 0; step < 100; ++step)
            place = walls.slide(place, {0.1, 0}, 0.5);
        QVERIFY(place.x > 12);
    }

    void aPointOnAnEdgeLeavesByTheOpenSide()
    {
        const WallIndex walls = indexOf({boxWall(5, 5, 5, 5)});
        QVERIFY(closeTo(walls.slide({5, 7}, {3, 1}, 0), {5, 8}));
        QVERIFY(closeTo(walls.slide({5, 7}, {-3, 1}, 0), {2, 8}));
    }

    void noStepIsLongEnoughToLeaveAPen()
    {
        for (const double offset : {0.0, 9'999'000.0}) {
            std::vector<Vec2> pen{{1, 1}, {19, 2}, {3, 3}, {12, 17}, {2, 11}, {1, 1}};
            for (Vec2& point : pen)
                point += {offset, offset};
            const WallIndex walls = indexOf({thinWall(pen)}, {offset, offset, 20, 20});
            Random random(1, "pen");
            for (const double radius : {0.0, 0.01, 0.4}) {
                Vec2 place{offset + 4, offset + 9};
                for (int step = 0; step < 3000; ++step) {
                    const Vec2 direction = directionOf(random.between(0, 360));
                    place = walls.slide(place, direction * std::pow(10, random.between(-3, 7)), radius);
                    QVERIFY(polygonContains(pen, place) && walls.fits(place, radius));
                }
            }
        }
    }

    void slidingNeverEntersAWall()
    {
        for (Seed seed = 0; seed < layouts; ++seed) {
            Random random(seed, "slide");
            const auto layout = awkwardWalls(random, 20, yard.width, seed % 2 == 0);
            const WallIndex walls = indexOf(layout);
            const PlainWalls plain(layout);
            const double radius = seed % 3 == 0 ? 0 : random.between(0.05, 1);
            Vec2 place = walls.nearestFree(randomPlace(random, yard), radius);
            for (int step = 0; step < 300; ++step) {
                const Vec2 move = truncated(randomPlace(random, yard) - place, random.between(0, 4));
                const Vec2 next = walls.slide(place, move, radius);
                QVERIFY(!plain.inside(next) && plain.distanceTo(next) > std::max(radius - 1e-9, 0.0));
                QVERIFY(distance(place, next) < length(move) + 1e-8);
                place = next;
            }
        }
    }

    void noFreePlaceIsNearerThanTheNearest()
    {
        for (Seed seed = 0; seed < layouts; ++seed) {
            Random random(seed, "free");
            const auto layout = awkwardWalls(random, 30, yard.width, seed % 2 == 0);
            const WallIndex walls = indexOf(layout);
            const PlainWalls plain(layout);
            const double radius = seed % 3 == 0 ? 0 : random.between(0.05, 1);
            for (int trial = 0; trial < 20; ++trial) {
                const Vec2 point = randomPlace(random, yard.grown(1));
                const Vec2 found = walls.nearestFree(point, radius);
                QVERIFY(yard.contains(found) && !plain.inside(found) && plain.distanceTo(found) > radius - 1e-9);
                for (int degrees = 0; degrees < 360 && found != point; degrees += 5) {
                    const Vec2 nearer = point + directionOf(degrees) * (0.99 * distance(point, found));
                    QVERIFY(!yard.contains(nearer) || !walls.fits(nearer, radius));
                }
            }
        }
    }

    void thereIsNoRoomBehindAWallAlongTheBounds()
    {
        QVERIFY(closeTo(indexOf({boxWall(0, 0, 1, 20)}).nearestFree({0, 4}, 0), {1, 4}));
    }

    void aHeapOfWallsIsLeftByTheNearestSide()
    {
        for (const double spacing : {0.0, 1e-9}) {
            std::vector<Wall> heap;
            for (int copy = 0; copy < 3000; ++copy)
                heap.push_back(thinWall({{2, 5 - copy * spacing}, {8, 5 - copy * spacing}}));
            QVERIFY(closeTo(indexOf(heap).nearestFree({4, 5.1}, 0.3), {4, 5.3}));
        }
    }

    void withNoFreePlaceThePointStays()
    {
        QVERIFY(indexOf({boxWall(-1, -1, 22, 22)}).nearestFree({3, 4}, 1) == Vec2(3, 4));
    }

    void sightAgreesWithBruteForce()
    {
        for (Seed seed = 0; seed < layouts; ++seed) {
            Random random(seed, "sight");
            const auto layout = awkwardWalls(random, 25, yard.width, seed % 2 == 0);
            const WallIndex walls = indexOf(layout);
            const PlainWalls plain(layout);
            for (int trial = 0; trial < 200; ++trial) {
                const Vec2 a = randomPlace(random, yard.grown(8));
                const Vec2 b = lerp(a, randomPlace(random, yard), random.between(0, 1));
                QCOMPARE(walls.contains(a), plain.inside(a));
                QCOMPARE(walls.separates(a, b), plain.meets(a, b) || plain.inside(a));
            }
        }
    }

    void aConeIncludesItsRim()
    {
        const WallIndex none = indexOf({});
        const ViewCone cone{{1, 1}, {1, 0}, 5, 90};
        QVERIFY(sees(cone, {3, 3}, none) && sees(cone, {5, 4}, none) && sees(cone, cone.eye, none));
        QVERIFY(!sees(cone, {3, 3.001}, none) && !sees(cone, {6.001, 1}, none));
        QVERIFY(!sees({{1, 1}, {1, 0}, 5, 0}, {0, 1}, none));
    }

    void theRegionDrawnIsTheRegionSeen()
    {
        for (Seed seed = 0; seed < 4 * layouts; ++seed) {
            Random random(seed, "region");
            const auto layout = awkwardWalls(random, 25, yard.width, seed % 2 == 0);
            const WallIndex walls = indexOf(layout);
            const std::vector<Vec2>& mount = layout.front().points;
            const Vec2 eye =
                seed % 3 == 0 ? lerp(mount[0], mount[1], random.integer(0, 1) * 0.3) : randomPlace(random, yard);
            const double heading = seed % 4 == 0 ? 45 * random.integer(0, 7) : random.between(0, 360);
            const ViewCone cone{eye, directionOf(heading), random.between(2, 12),
                                std::min(random.between(10, 500), 360.0)};
            const std::vector<Vec2> region = visibleRegion(cone, walls);
            for (int trial = 0; trial < 200; ++trial) {
                const Vec2 place = randomPlace(random, Rect::spanning(eye, eye).grown(cone.range));
                const bool betweenChordAndArc = std::abs(distance(eye, place) / cone.range - 0.9995) < 0.0005;
                if (!betweenChordAndArc)
                    QVERIFY2(polygonContains(region, place) == sees(cone, place, walls),
                             qPrintable(QString::number(seed)));
            }
        }
    }
};

QTEST_APPLESS_MAIN(WallIndexTest)
#include "wall_index_test.moc"
