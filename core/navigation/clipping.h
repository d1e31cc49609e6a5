#pragma once

#include "core/geometry/rect.h"
#include "core/navigation/exact_point.h"

#include <vector>

// Boolean operations on outlines, by Clipper. The results are in whole grains.
namespace patrol {

/// Simple outlines round all that one outline winds round, either way. Holes turn the negative way.
std::vector<Outline> simplified(const Outline& outline);

/// The area, less whatever the outlines together wind round the positive way. A place is left if an odd number of
/// the resulting outlines hold it; they may share edges.
std::vector<Outline> subtracted(const Rect& area, const std::vector<Outline>& outlines);

} // namespace patrol
