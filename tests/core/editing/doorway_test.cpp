#include "core/editing/geometry/doorway.h"
#include "core/formats/level/level_file.h"
#include "core/geometry/angle.h"
#include "core/geometry/polygon.h"
#include "core/terrain/wall_index.h"

#include <QTest>

using namespace patrol;

namespace {

Wall block(const Rect& area)
{
    return {.points = {area.least(), {area.right(), area.y}, area.greatest(), {area.x, area.bottom()}}};
}

Wall line(std::vector<Vec2> points)
{
    return {.points = std::move(points), .closed = false};
}

Level cut(std::vector<Wall> walls, const Segment& stroke, double step = 0.5)
{
    Level level;
    level.walls = std::move(walls);
    assignIds(level);
    if (const std::optional<Doorway> doorway = findDoorway(level, stroke, 0.2, step))
        cutDoorway(level, *doorway);
    assignIds(level);
    return level;
}

/// A thin wall's points, or a solid one's least and greatest corners, in sorted order.
QString wallsOf(const Level& level)
{
    QStringList walls;
    for (const Wall& wall : level.walls) {
        const Rect box = Rect::around(wall.points);
        QStringList points;
        for (const Vec2 point : wall.closed ? std::vector{box.least(), box.greatest()} : wall.points)
            points << QString("%1,%2").arg(point.x).arg(point.y);
        walls << points.join(wall.closed ? ".." : " ");
    }
    walls.sort();
    return walls.join(" | ");
}

} // namespace

class DoorwayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStrokeAcrossCutsTheUsualWidth()
    {
        QCOMPARE(wallsOf(cut({line({{0, 0}, {10, 0}})}, {{3.9, -1}, {4.3, 1}})), "0,0 3,0 | 5,0 10,0");
        QCOMPARE(wallsOf(cut({block({0, 0, 10, 1})}, {{4, -1}, {4, 2}})), "0,0..3,1 | 5,0..10,1");
    }

    void aStrokeAlongSetsTheWidth()
    {
        QCOMPARE(wallsOf(cut({line({{0, 0}, {10, 0}})}, {{7.1, 0.1}, {1.4, -0.1}})), "0,0 1.5,0 | 7,0 10,0");
        QCOMPARE(wallsOf(cut({block({0, 0, 10, 2})}, {{1, 1}, {2, 1}})), "0,0..1,2 | 2,0..10,2");
    }

    void itGoesRightThroughASolidWallThoughTheStrokeStopsShort()
    {
        QCOMPARE(wallsOf(cut({block({0, 0, 10, 3})}, {{4, -1}, {4, 0.5}})), "0,0..3,3 | 5,0..10,3");
    }

    void aRoomStaysOneWallAndKeepsItsCorners()
    {
        const Wall room = line({{0, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 0}});
        QCOMPARE(wallsOf(cut({room}, {{9, 5}, {11, 5}})), "10,6 10,10 0,10 0,0 10,0 10,4");
        QCOMPARE(wallsOf(cut({room}, {{9.5, -1}, {9.5, 1}})), "10,0 10,10 0,10 0,0 8,0");
    }

    void twoRoomsThatShareASideAreBothOpened()
    {
        QCOMPARE(
            wallsOf(cut({line({{0, 0}, {10, 0}}), line({{8, 0}, {-5, 0}}), line({{0, 3}, {10, 3}})}, {{4, 0}, {4, 0}})),
            "0,0 3,0 | 0,3 10,3 | 3,0 -5,0 | 5,0 10,0 | 8,0 5,0");
    }

    void piecesKeepWhatTheWallWas()
    {
        Wall fence = line({{0, 0}, {10, 0}});
        fence.name = "fence";
        fence.blocks = Blocks::Movement;
        const Level level = cut({fence}, {{4, -1}, {4, 1}});
        QCOMPARE(level.walls.at(0).name, "fence");
        QCOMPARE(level.walls.at(1).name, "fence2");
        QCOMPARE(level.walls.at(1).blocks, Blocks::Movement);
    }

    void aMissAndALockedWallCutNothing()
    {
        Wall wall = line({{0, 0}, {10, 0}});
        QCOMPARE(wallsOf(cut({wall}, {{4, 1}, {4, 3}})), "0,0 10,0");
        wall.locked = true;
        QCOMPARE(wallsOf(cut({wall}, {{4, -1}, {4, 1}})), "0,0 10,0");
    }

    void aSlantedWallOpensOnlyWhereItIsCrossed()
    {
        for (Seed seed = 1; seed <= 300; ++seed) {
            Random random(seed, "slant");
            const Vec2 turn = directionOf(random.between(0, 360));
            const auto at = [&](double x, double y) { return rotated({x, y}, turn) + Vec2{3.3, -7.1}; };
            const Wall wall = seed % 2 == 0 ? line({at(0, 0), at(10, 0)})
                                            : Wall{.points = {at(0, 0), at(10, 0), at(10, 1), at(0, 1)}};
            const double x = random.between(0.3, 9.7);
            const Level level = cut({wall}, {at(x, -2), at(x, 3)}, 0);
            QVERIFY(!validateLevel(level));

            const double middle = std::clamp(x, 1.0, 9.0);
            const WallIndex index(level.walls, Blocks::Movement, level.bounds);
            QVERIFY(index.passes(at(middle, -2), at(middle, 3), 0.99));
            QCOMPARE(level.walls.size(), middle == x ? 2U : 1U);
            double left = 0;
            for (const Wall& piece : level.walls)
                left += piece.closed ? signedArea(piece.points) : polylineLength(piece.points);
            QVERIFY(std::abs(left - 8) < 1e-4);
        }
    }
};

QTEST_APPLESS_MAIN(DoorwayTest)
#include "doorway_test.moc"
