#include "core/steering/flocking.h"

#include "core/geometry/angle.h"

namespace patrol::steering {

namespace {

/// Two on the same spot have no direction between them, so each pair is given one by its indices.
Vec2 partingDirection(std::uint32_t self, std::uint32_t other)
{
    constexpr double goldenAngle = 137.5;
    const Vec2 direction = directionOf(goldenAngle * (self + other));
    return self < other ? direction : -direction;
}

} // namespace

Neighbourhood survey(const NeighbourGrid& grid, std::uint32_t self, Vec2 place, const FlockRadii& radii)
{
    constexpr double sameSpot = 1e-18;
    const double widest = std::max({radii.separation, radii.alignment, radii.cohesion});
    Neighbourhood near;
    grid.forEachRunNear(place, widest, [&](std::span<const NeighbourGrid::Entry> run) {
        for (const NeighbourGrid::Entry& other : run) {
            const Vec2 offset = other.position - place;
            const double squared = lengthSquared(offset);
            if (squared >= widest * widest || other.index == self)
                continue;
            if (squared < radii.separation * radii.separation)
                near.repulsion += squared > sameSpot ? offset / -squared : partingDirection(self, other.index);
            if (squared < radii.alignment * radii.alignment)
                near.velocities += other.velocity;
            if (squared < radii.cohesion * radii.cohesion) {
                near.offsets += offset;
                ++near.companions;
            }
        }
    });
    return near;
}

} // namespace patrol::steering
