#include "core/exchange/foreign_map.h"

#include "core/geometry/angle.h"

namespace patrol {

Shape Shape::rounded(const Rect& box, Vec2 radii)
{
    constexpr int stepsPerQuarter = 6;
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 centre{quarter == 0 || quarter == 3 ? box.right() - radii.x : box.x + radii.x,
                          quarter < 2 ? box.bottom() - radii.y : box.y + radii.y};
        for (int step = 0; step <= stepsPerQuarter; ++step) {
            const Vec2 way = directionOf(90.0 * quarter + 90.0 * step / stepsPerQuarter);
            const Vec2 point = centre + Vec2{way.x * radii.x, way.y * radii.y};
            if (points.empty() || (point != points.back() && point != points.front()))
                points.push_back(point);
        }
    }
    return {ShapeKind::Area, std::move(points)};
}

} // namespace patrol
