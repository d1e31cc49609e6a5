#include "tests/core/support/wall_layouts.h"

#include "core/geometry/polygon.h"

#include <algorithm>

namespace patrol::test {

Wall solidWall(std::vector<Vec2> points)
{
    Wall wall;
    wall.points = std::move(points);
    return wall;
}

Wall thinWall(std::vector<Vec2> points)
{
    Wall wall = solidWall(std::move(points));
    wall.closed = false;
    return wall;
}

Wall boxWall(double x, double y, double width, double height)
{
    return solidWall({{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}});
}

Vec2 randomPlace(Random& random, const Rect& area)
{
    return {random.between(area.x, area.right()), random.between(area.y, area.bottom())};
}

std::vector<Wall> awkwardWalls(Random& random, int count, double side, bool snapped)
{
    const auto draw = [&](const Rect& area) {
        const Vec2 point = randomPlace(random, area);
        return snapped ? Vec2{std::round(point.x), std::round(point.y)} : point;
    };
    std::vector<Wall> walls;
    for (int made = 0; made < count; ++made) {
        const Vec2 centre = draw({0, 0, side, side});
        const int kind = random.integer(0, 2);
        if (kind == 0) {
            const Vec2 size = draw({0.2, 0.2, 3, 3});
            walls.push_back(boxWall(centre.x, centre.y, size.x, size.y));
            continue;
        }
        std::vector<Vec2> points;
        for (int left = random.integer(1, 5); left > 0; --left)
            points.push_back(centre + draw({-3, -3, 6, 6}));
        points.push_back(random.integer(0, 3) == 0 ? points.back() : centre);
        walls.push_back(kind == 1 ? solidWall(points) : thinWall(points));
    }
    return walls;
}

PlainWalls::PlainWalls(std::vector<Wall> walls) : m_walls(std::move(walls))
{
    for (const Wall& wall : m_walls) {
        const std::size_t count = wall.points.size();
        for (std::size_t i = 0; i + (wall.closed ? 0 : 1) < count; ++i) {
            if (wall.points[i] != wall.points[(i + 1) % count])
                m_edges.emplace_back(wall.points[i], wall.points[(i + 1) % count]);
        }
    }
}

bool PlainWalls::inside(Vec2 point) const
{
    return std::ranges::any_of(m_walls,
                               [&](const Wall& wall) { return wall.closed && polygonContains(wall.points, point); });
}

double PlainWalls::distanceTo(Vec2 point) const
{
    double least = HUGE_VAL;
    for (const auto& [from, to] : m_edges)
        least = std::min(least, distanceSquared(Segment{from, to}, point));
    return std::sqrt(least);
}

bool PlainWalls::meets(Vec2 a, Vec2 b) const
{
    const Vec2 along = b - a;
    for (const auto& [from, to] : m_edges) {
        if (cross(along, from - a) * cross(along, to - a) <= 0 &&
            cross(to - from, a - from) * cross(to - from, b - from) <= 0 &&
            Rect::spanning(a, b).intersects(Rect::spanning(from, to)))
            return true;
    }
    return false;
}

} // namespace patrol::test
