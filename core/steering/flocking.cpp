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

/// A neighbour counts for 1 at the centre of a radius, and for nothing at its rim and beyond.
class Falloff {
public:
    explicit Falloff(double radius)
        : m_atCentre(radius > 1e-9 ? 1 : 0), m_slope(radius > 1e-9 ? 1 / (radius * radius) : 0)
    {
    }

    double at(double distanceSquared) const { return std::max(0.0, m_atCentre - distanceSquared * m_slope); }

private:
    double m_atCentre;
    double m_slope;
};

class NeighbourSum {
public:
    NeighbourSum(std::uint32_t self, std::uint32_t group, Vec2 place, const FlockRadii& radii)
        : m_self(self), m_group(group), m_place(place), m_separationRadius(radii.separation),
          m_separation(radii.separation), m_alignment(radii.alignment), m_cohesion(radii.cohesion)
    {
    }

    void add(const NeighbourGrid::Entry& other)
    {
        constexpr double sameSpot = 1e-18;
        const Vec2 offset = other.position - m_place;
        const double squared = lengthSquared(offset);
        const double push = m_separation.at(squared) * m_separationRadius;
        m_sum.repulsion +=
            squared > sameSpot ? offset * (push / -squared) : partingDirection(m_self, other.index) * push;
        if (other.group != m_group)
            return;
        m_sum.velocities += other.velocity * m_alignment.at(squared);
        const double pull = m_cohesion.at(squared);
        m_sum.offsets += offset * pull;
        m_sum.companions += pull;
    }

    const Neighbourhood& sum() const { return m_sum; }

private:
    std::uint32_t m_self;
    std::uint32_t m_group;
    Vec2 m_place;
    double m_separationRadius;
    Falloff m_separation;
    Falloff m_alignment;
    Falloff m_cohesion;
    Neighbourhood m_sum;
};

} // namespace

Neighbourhood survey(const NeighbourGrid& grid, std::uint32_t self, std::uint32_t group, Vec2 place,
                     const FlockRadii& radii)
{
    const double widest = std::max({radii.separation, radii.alignment, radii.cohesion});
    NeighbourSum near(self, group, place, radii);
    // Whether a candidate is in range is a coin toss to the processor, so they are sifted without a branch first.
    std::array<const NeighbourGrid::Entry*, 64> sifted;
    std::size_t count = 0;
    const auto addSifted = [&] {
        for (const NeighbourGrid::Entry* other : std::span(sifted).first(std::exchange(count, 0)))
            near.add(*other);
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
    return near.sum();
}

} // namespace patrol::steering
