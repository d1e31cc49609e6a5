#pragma once

#include "core/geometry/segment.h"

#include <span>
#include <vector>

namespace patrol {

class WallIndex;

/// What one pair of eyes covers at one moment, before walls.
struct ViewCone {
    Vec2 eye;
    Vec2 facing{1, 0}; ///< Of length 1.
    double range = 0;
    double angle = 360; ///< The full width.

    bool operator==(const ViewCone&) const = default;
};

/// The one sight test: within range, within half the angle, and with no wall between.
bool sees(const ViewCone& cone, Vec2 place, const WallIndex& sightWalls);

/// The outline of the places that sees() holds for. Arcs become chords of at most `degreesPerChord`.
/// `screens` block sight as thin walls do.
std::vector<Vec2> visibleRegion(const ViewCone& cone, const WallIndex& sightWalls, double degreesPerChord = 4,
                                std::span<const Segment> screens = {});

} // namespace patrol
