#include "core/steering/confinement.h"

#include "core/terrain/wall_index.h"

namespace patrol {

Vec2 slideWithin(const WallIndex& walls, const Rect& bounds, Vec2 from, Vec2 step, double radius)
{
    const Vec2 wanted = from + step;
    if (walls.empty())
        return bounds.clamped(wanted);
    if (!bounds.contains(wanted))
        step = bounds.clamped(wanted) - from;

    // A slanting wall can lead out of the bounds. Clamping then would push the disc into the wall, or round its
    // end, so the step is shortened instead.
    constexpr double rounding = 1e-8;
    constexpr int attempts = 12;
    for (int attempt = 0; attempt < attempts; ++attempt, step = step / 2) {
        const Vec2 reached = walls.slide(from, step, radius);
        if (bounds.contains(reached))
            return reached;
        const Vec2 inside = bounds.clamped(reached);
        if (distance(inside, reached) < rounding && !walls.separates(reached, inside))
            return inside;
    }
    return from;
}

} // namespace patrol
