#include "core/geometry/angle.h"

namespace patrol {

double wrappedAngle(double degrees)
{
    const double wrapped = std::remainder(degrees, 360.0);
    return wrapped == -180 ? 180 : wrapped + 0.0; // Adding zero turns -0 into 0.
}

Vec2 directionOf(double degrees)
{
    // Whole quarter turns are taken out first, because cos(pi / 2) is not quite zero.
    int quarters = 0;
    const double rest = std::remquo(degrees, 90.0, &quarters);
    constexpr double diagonal = std::numbers::sqrt2 / 2;
    Vec2 direction = std::abs(rest) == 45 ? Vec2{diagonal, std::copysign(diagonal, rest)}
                                          : Vec2{std::cos(toRadians(rest)), std::sin(toRadians(rest))};
    for (int turn = 0; turn < (quarters & 3); ++turn)
        direction = perpendicular(direction);
    return direction + Vec2{};
}

double angleOf(Vec2 direction)
{
    return direction == Vec2{} ? 0 : wrappedAngle(toDegrees(std::atan2(direction.y, direction.x)));
}

} // namespace patrol
