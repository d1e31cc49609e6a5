#include "core/geometry/polygon.h"

namespace patrol {

bool polygonContains(std::span<const Vec2> polygon, Vec2 point)
{
    int winding = 0;
    Vec2 from = polygon.empty() ? Vec2{} : polygon.back();
    for (const Vec2 to : polygon) {
        winding += windingOf({from, to}, point);
        from = to;
    }
    return winding != 0;
}

double signedArea(std::span<const Vec2> polygon)
{
    double doubled = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        doubled += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return doubled / 2;
}

double polylineLength(std::span<const Vec2> points)
{
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        total += distance(points[i - 1], points[i]);
    return total;
}

} // namespace patrol
