#include "core/steering/flocking.h"

#include "core/geometry/angle.h"

#include <array>
#include <utility>

namespace patrol::steering {

namespace {

/// Two on the same spot have no direction between them, so each pair is given one by its indices.
Vec2 partingDirection(std::uint32_t self, std::uint32_t other)
{
    constexpr double goldenAngle = 137.5;
    const Vec2 direction = directionOf(goldenAngle * (self + other));
    return self < other ? direction : -direction;
}

inline void addNeighbour(Neighbourhood& near, const NeighbourGrid::Entry& other, std::uint32_t self, Vec2 place,
                         const FlockRadii& radii)
{
    constexpr double sameSpot = 1e-18;
    const Vec2 offset = other.position - place;
    const double squared = lengthSquared(offset);
    if (squared < radii.separation * radii.separation)
        near.repulsion += squared > sameSpot ? offset / -squared : partingDirection(self, other.index);
    if (squared < radii.alignment * radii.alignment)
        near.velocities += other.velocity;
    if (squared < radii.cohesion * radii.cohesion) {
        near.offsets += offset;
        ++near.companions;
    }
}

} // namespace

Neighbourhood survey(const NeighbourGrid& grid, std::uint32_t self, Vec2 place, const FlockRadii& radii)
{
    const double widest = std::max({radii.separation, radii.alignment, radii.cohesion});
    Neighbourhood near;
    // Whether a candidate is in range is a coin toss to the processor, so they are sifted without a branch first.
    std::array<const NeighbourGrid::Entry*, 64> sifted;
    std::size_t count = 0;
    const auto addSifted = [&] {
        for (const NeighbourGrid::Entry* other : std::span(sifted).first(std::exchange(count, 0)))
            addNeighbour(near, *other, self, place, radii);
    };
    grid.forEachRunNear(place, widest, [&](std::span<const NeighbourGrid::Entry> run) {
        for (const NeighbourGrid::Entry& other : run) {
            sifted[count] = &other;
            count += static_cast<std::size_t>(distanceSquared(place, other.position) < widest * widest) &
                     static_cast<std::size_t>(other.index != self);
            if (count == sifted.size())
                addSifted();
        }
    });
    addSifted();
    return near;
}

} // namespace patrol::steering
