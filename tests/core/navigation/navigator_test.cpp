#include "core/geometry/polygon.h"
#include "core/navigation/floor.h"
#include "core/navigation/mesh/floor_plan.h"
#include "core/navigation/search/path_search.h"
#include "core/navigation/terrain.h"
#include "tests/core/support/wall_layouts.h"

#include <QTest>

#include <array>
#include <numbers>

using namespace patrol;
using namespace patrol::test;

namespace {

constexpr Rect yard{0, 0, 14, 14};
constexpr Seed layouts = 24;

/// The places just off each end of each edge.
std::vector<Vec2> turningPlaces(const PlainWalls& walls)
{
    constexpr double hair = 1e-6;
    std::vector<Vec2> places;
    for (const auto& [from, to] : walls.edges()) {
        const Vec2 along = normalised(to - from) * hair;
        const Vec2 aside = perpendicular(along) * 0.9;
        for (const Vec2 place : {to + along + aside, to + along - aside, from - along + aside, from - along - aside}) {
            if (yard.contains(place) && !walls.inside(place) && walls.distanceTo(place) > hair / 100)
                places.push_back(place);
        }
    }
    return places;
}

/// Dijkstra's search over the whole visibility graph: the distance from the first place to each.
std::vector<double> distancesFromFirst(const std::vector<Vec2>& places, const PlainWalls& walls)
{
    std::vector<double> distances(places.size(), HUGE_VAL);
    std::vector<double> open = distances;
    distances[0] = open[0] = 0;
    for (auto nearest = open.begin(); *nearest < HUGE_VAL; nearest = std::ranges::min_element(open)) {
        const Vec2 from = places[static_cast<std::size_t>(nearest - open.begin())];
        const double travelled = std::exchange(*nearest, HUGE_VAL);
        for (std::size_t i = 0; i < places.size(); ++i) {
            const double whole = travelled + distance(from, places[i]);
            if (whole < distances[i] && !walls.meets(from, places[i]))
                distances[i] = open[i] = whole;
        }
    }
    return distances;
}

bool walkable(const Path& path, const WallIndex& walls, double radius)
{
    Vec2 place = path.points.front();
    for (const Vec2 point : path.points) {
        // With a few steps to spare, for a walker that starts wedged behind a corner.
        for (double left = distance(place, point) + 8 * 0.3; left > 0; left -= 0.3)
            place = walls.slide(place, truncated(point - place, 0.3), radius);
        if (distance(place, point) > 64 * walls.grain())
            return false;
    }
    return true;
}

double lengthOf(const std::vector<Wall>& walls, Vec2 from, Vec2 to, double radius = 0)
{
    const Navigator navigator(walls, yard, radius);
    const auto path = navigator.shortestPath(from, to);
    return path && navigator.connected(from, to) ? path->length : -1;
}

} // namespace

class NavigatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void withNoWallsEveryWayInTheBoundsIsStraight()
    {
        const Navigator navigator({}, yard, 2);
        QCOMPARE(navigator.shortestPath({0, 0}, {3, 4}).value().length, 5.0);
        QVERIFY(!navigator.shortestPath({0, 0}, {15, 4}));
        QVERIFY(navigator.approach({0, 0}, {15, 4}).points.back() == Vec2(14, 4));
    }

    void aPointTurnsExactlyOnCorners()
    {
        const std::vector walls{boxWall(4, 4, 2, 5), boxWall(6, 4, 2, 5)};
        const std::vector<Vec2> expected{{1, 5}, {4, 4}, {8, 4}, {11, 5}};
        QVERIFY(Navigator(walls, yard, 0).shortestPath({1, 5}, {11, 5}).value().points == expected);
        QCOMPARE(lengthOf(walls, {4, 5}, {8, 5}), 6.0);
        QCOMPARE(lengthOf(walls, {4, 4}, {8, 9}), 9.0);
        QCOMPARE(lengthOf(walls, {6, 5}, {1, 1}), -1.0);
    }

    void aPointOnAThinWallMayLeaveByEitherSide()
    {
        const std::vector walls{thinWall({{7, 0}, {7, 14}}), thinWall({{4, 3}, {4, 11}}),
                                thinWall({{10, 3}, {10, 11}})};
        QCOMPARE(lengthOf(walls, {7, 7}, {1, 7}), 10.0);
        QCOMPARE(lengthOf(walls, {7, 7}, {13, 7}), 10.0);
        QCOMPARE(lengthOf(walls, {1, 7}, {13, 7}), -1.0);
    }

    void nothingSlipsBetweenWallsThatTouch()
    {
        QCOMPARE(lengthOf({boxWall(7, 0, 7, 7), boxWall(0, 7, 7, 7)}, {6, 6}, {8, 8}), -1.0);
        QCOMPARE(lengthOf({thinWall({{0, 14}, {7, 7}}), thinWall({{7, 7}, {14, 0}})}, {6, 6}, {8, 8}), -1.0);
        QCOMPARE(lengthOf({solidWall({{7, 0}, {7, 14}, {7, 5}})}, {6, 6}, {8, 8}), -1.0);
    }

    void aDiscFollowsTheArcRoundACorner()
    {
        const double exact = 10 + std::numbers::pi;
        const double found = lengthOf({thinWall({{7, 0}, {7, 7}})}, {6, 2}, {8, 2}, 1);
        QVERIFY(exact - 1e-6 < found && found < exact + 0.014 * std::numbers::pi);
    }

    void aDiscPassesAGapAsWideAsItself()
    {
        const std::vector walls{boxWall(6, 0, 2, 6), boxWall(6, 7, 2, 7)};
        const Path path = Navigator(walls, yard, 0.5).shortestPath({1, 1}, {13, 13}).value();
        QVERIFY(walkable(path, WallIndex(walls, Blocks::Movement, yard), 0.5));
        QCOMPARE(lengthOf(walls, {1, 1}, {13, 13}, 0.501), -1.0);
        QCOMPARE(lengthOf(walls, {1, 1}, {13, 13}, 1e7), -1.0);
    }

    void approachEndsAsNearAsItCan()
    {
        const std::vector walls{boxWall(2, 2, 2, 2), thinWall({{9, 0}, {9, 14}})};
        const Navigator navigator(walls, yard, 0.5);
        QVERIFY(distance(navigator.approach({0, 3}, {3.8, 3}).points.back(), {4.5, 3}) < 1e-6);
        QVERIFY(distance(navigator.approach({0, 3}, {12, 6}).points.back(), {8.5, 6}) < 1e-6);
        const Path fromInside = navigator.approach({2.2, 3}, {0, 3});
        QVERIFY(fromInside.points.front() == Vec2(2.2, 3) && fromInside.points.back() == Vec2(0, 3));
    }

    void aLevelThatIsClippedInStripsHasNoSeams()
    {
        // Enough posts for two strips, which meet at x = 7, where the wall ends.
        std::vector walls{thinWall({{6, 4}, {7, 8}}), thinWall({{0, 4}, {6, 4}})};
        for (int post = 0; post < 2000; ++post)
            walls.push_back(boxWall(post * 0.007, 0.5, 0.001, 0.001));
        const Navigator navigator(walls, yard, 0);
        std::vector<Vec2> expected{{7.6, 13}, {7, 8}, {6, 4}, {1, 3.5}};
        QVERIFY(navigator.shortestPath(expected.front(), expected.back()).value().points == expected);
        std::ranges::reverse(expected);
        QVERIFY(navigator.shortestPath(expected.front(), expected.back()).value().points == expected);
    }

    void smallWallsCountInAHugeLevel()
    {
        constexpr double far = 4'999'000;
        const std::vector walls{boxWall(far, far, 0.01, 0.08)};
        const Navigator navigator(walls, {-5e6, -5e6, 1e7, 1e7}, 0);
        const auto path = navigator.shortestPath({far - 0.03, far + 0.04}, {far + 0.04, far + 0.04});
        QVERIFY(std::abs(path.value().length - 0.11) < 1e-6);
    }

    void bordersThatCrossByRoundingStillEncloseTheFloor()
    {
        // The second outline's tip pokes one grain through the first.
        const Floor floor({{{0, 0}, {1000, 0}, {1000, 1000}, {0, 1000}}, {{500, -1}, {600, 500}, {400, 500}}});
        QVERIFY(floor.locationAt({100, 100}) && floor.locationAt({900, 100}));
        QVERIFY(!floor.locationAt({500, 300}) && !floor.locationAt({500, -50}));
    }

    void lengthsAgreeWithAVisibilityGraph()
    {
        for (Seed seed = 0; seed < layouts; ++seed) {
            Random random(seed, "graph");
            const auto layout = awkwardWalls(random, 14, yard.width, seed % 2 == 0);
            const PlainWalls plain(layout);
            std::vector<Vec2> places;
            constexpr std::size_t ends = 20;
            while (places.size() < ends) {
                Vec2 place = randomPlace(random, yard);
                if (seed % 4 == 0)
                    place = {std::round(place.x), std::round(place.y)};
                if (!plain.inside(place) && plain.distanceTo(place) > 1e-3)
                    places.push_back(place);
            }
            std::ranges::copy(turningPlaces(plain), std::back_inserter(places));
            const std::vector<double> expected = distancesFromFirst(places, plain);

            const Navigator navigator(layout, yard, 0);
            for (std::size_t i = 0; i < ends; ++i) {
                const auto path = navigator.shortestPath(places[0], places[i]);
                const QByteArray where = "seed " + QByteArray::number(qulonglong{seed});
                QCOMPARE(navigator.connected(places[0], places[i]), path.has_value());
                QVERIFY2(path ? std::abs(path->length - expected[i]) < 1e-4 : expected[i] == HUGE_VAL, where);
            }
        }
    }

    void landmarksOnlyMakeTheSearchQuicker()
    {
        Random random(1, "landmarks");
        const Floor floor(floorPlan(awkwardWalls(random, 900, 120, false), {0, 0, 120, 120}, {0.1, 22.5}, 0x1p-30));
        const NavMesh& mesh = floor.mesh();
        const auto footholdOn = [&](MeshIndex corner) {
            return MeshLocation{mesh.corners[corner].at, mesh.edges[mesh.corners[corner].firstEdge].cell};
        };
        const MeshLocation goal = footholdOn(static_cast<MeshIndex>(mesh.corners.size() / 2));
        const Landmarks::Bounds bounds = floor.landmarks().boundsOf(mesh, goal);
        const std::vector<double> expected = surveyCorners(mesh, goal).value();
        int betterBounds = 0;
        for (MeshIndex corner = 0; corner < mesh.corners.size(); corner += 37) {
            if (expected[corner] == 0)
                continue;
            const MeshLocation start = footholdOn(corner);
            std::vector<Vec2> points = shortestTurns(mesh, floor.landmarks(), start, goal).value();
            points.insert(points.begin(), start.point);
            points.push_back(goal.point);
            QVERIFY(std::abs(polylineLength(points) / expected[corner] - 1) < 1e-9);
            betterBounds += floor.landmarks().leastWay(corner, bounds) > distance(start.point, goal.point) ? 1 : 0;
        }
        QVERIFY(betterBounds > 20);
    }

    void pathsCanBeWalkedFromWhereverSlidingEnds()
    {
        for (Seed seed = 0; seed < 2 * layouts; ++seed) {
            Random random(seed, "walk");
            const auto layout = awkwardWalls(random, 14, yard.width, seed % 2 == 0);
            const double radius = std::array{0.0, 0.5, random.between(0.01, 0.7)}[seed % 3];
            const WallIndex walls(layout, Blocks::Movement, yard);
            const Navigator navigator(layout, yard, radius);
            const QByteArray where = "seed " + QByteArray::number(qulonglong{seed});
            for (int trial = 0; trial < 30; ++trial) {
                const Vec2 origin = walls.nearestFree(randomPlace(random, yard), radius);
                const Vec2 start = walls.slide(origin, randomPlace(random, {-2, -2, 4, 4}), radius);
                const Vec2 end = walls.nearestFree(randomPlace(random, yard), radius);
                if (!yard.contains(start))
                    continue;
                const Path path = navigator.approach(start, end);
                QVERIFY2(navigator.connected(start, start) && path.points.front() == start, where);
                QVERIFY2(walkable(path, walls, radius), where);
                QVERIFY2(navigator.connected(start, end) == (path.points.back() == end), where);
                if (const auto back = navigator.shortestPath(end, start))
                    QVERIFY2(std::abs(back->length - path.length) < 0.1 * radius + 1e-3, where);
            }
        }
    }

    void meshingLocallyFindsWaysAsShort()
    {
        constexpr Rect field{0, 0, 60, 60};
        Random random(1, "local");
        std::vector<Wall> walls;
        for (int count = 0; count < 250; ++count) {
            const Vec2 corner = randomPlace(random, field);
            walls.push_back(boxWall(corner.x, corner.y, random.between(0.2, 4), random.between(0.2, 4)));
        }
        const WallIndex index(walls, Blocks::Movement, field);
        const FloorCache floors(1);
        const Navigator whole(walls, field, 0.3);
        const Navigator local(walls, index, field, 0.3, floors);
        int bent = 0;
        for (int query = 0; query < 200; ++query) {
            const Vec2 from = index.nearestFree(randomPlace(random, field), 0.3);
            const Vec2 to = from + randomPlace(random, {-8, -8, 16, 16});
            const Path path = whole.approach(from, to);
            bent += path.points.size() > 2 ? 1 : 0;
            QVERIFY(std::abs(local.approach(from, to).length - path.length) < 1e-6);
            QCOMPARE(local.connected(from, to), whole.connected(from, to));
            const Path rough = whole.approach(from, to, PathQuality::Rough);
            QCOMPARE(rough.points.back(), path.points.back());
            QVERIFY(rough.length <= 1.2 * path.length + 1e-6);
        }
        QVERIFY(bent > 50);
    }

    void aTerrainServesUntilAWallChangesShape()
    {
        Level level;
        level.walls = {boxWall(1, 1, 2, 2)};
        const Terrain terrain(level);
        QCOMPARE(&terrain.navigator(0.3), &terrain.navigator(0.3));
        level.walls[0].name = "hut";
        QVERIFY(terrain.fits(level));
        level.walls[0].points[0].x = 0;
        QVERIFY(!terrain.fits(level));
    }
};

QTEST_APPLESS_MAIN(NavigatorTest)
#include "navigator_test.moc"
