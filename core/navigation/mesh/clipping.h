#pragma once

#include "core/geometry/rect.h"
#include "core/navigation/mesh/exact_point.h"

#include <vector>

// Boolean operations on outlines, by Clipper. The results are in whole grains.
namespace patrol {

/// Simple outlines round all that one outline winds round, either way. Holes turn the negative way.
std::vector<Outline> simplified(const Outline& outline);

/// Round all that any of the outlines winds round, where they all turn the same way. Holes turn the negative way.
std::vector<Outline> united(const std::vector<Outline>& outlines);

/// Round what the one outline winds round and the other does not. Holes turn the negative way.
std::vector<Outline> difference(const Outline& outline, const Outline& removed);

/// The area, less whatever the outlines together wind round the positive way. A place is left if an odd number of
/// the resulting outlines hold it; they may share edges.
std::vector<Outline> subtracted(const Rect& area, const std::vector<Outline>& outlines);

} // namespace patrol
