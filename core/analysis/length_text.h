#pragma once

#include "core/geometry/rect.h"

#include <string>

// Lengths for people, with two decimals, or more in a level too small for that.
namespace patrol {

std::string coordinateText(double coordinate, const Rect& bounds);
/// "(3.00, 4.50)".
std::string placeText(Vec2 place, const Rect& bounds);
/// Rounded up, so that a narrow margin never reads as none.
std::string marginText(double margin, const Rect& bounds);

} // namespace patrol
