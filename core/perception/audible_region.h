#pragma once

#include "core/geometry/rect.h"
#include "core/geometry/segment.h"

#include <span>
#include <vector>

namespace patrol {

class WallIndex;

/// The outlines of the places whose shortest way to the ear, round the barriers and inside the bounds, is no longer
/// than `range`. `screens` stop sound as thin walls do. For drawing: it is good to about a thousandth of the range,
/// arcs become chords, and only the nearest few hundred corners are turned.
std::vector<std::vector<Vec2>> audibleRegion(Vec2 ear, double range, const WallIndex& barriers, const Rect& bounds,
                                             double degreesPerChord = 4, std::span<const Segment> screens = {});

} // namespace patrol
