#pragma once

#include "core/geometry/vec2.h"

#include <vector>

namespace patrol {

/// Orders directions as their angle does, without trigonometry: 0 along +x, 1 along +y, and 2 or -2 along -x.
inline double bearingOf(Vec2 direction)
{
    const double ahead = direction.x / (std::abs(direction.x) + std::abs(direction.y));
    return direction.y < 0 ? ahead - 1 : 1 - ahead;
}

/// Not of length 1.
inline Vec2 directionAt(double bearing)
{
    const double ahead = 1 - std::abs(bearing);
    return {ahead, std::copysign(1 - std::abs(ahead), bearing)};
}

/// The nearest wall in each direction, for an eye at the origin. Walls may cross each other.
class Horizon {
public:
    struct Sector {
        double from = 0;
        double to = 0;
        Vec2 wall; ///< The line of the points p for which dot(wall, p) is 1. Zero where the view is open.
    };

    /// Open, between the bearings -`halfWidth` and `halfWidth`.
    explicit Horizon(double halfWidth);

    /// The wall must not pass through the eye.
    void addWall(Vec2 a, Vec2 b);
    /// Makes sure that no sector spans this bearing.
    void divideAt(double bearing);

    const std::vector<Sector>& sectors() const { return m_sectors; }

private:
    void cover(const Sector& added);
    void addPiece(const Sector& piece);

    std::vector<Sector> m_sectors;
    std::vector<Sector> m_pieces; ///< Scratch space for cover().
};

} // namespace patrol
