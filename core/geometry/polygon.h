#pragma once

#include "core/geometry/vec2.h"

#include <span>

namespace patrol {

/// By the non-zero winding rule, so that a self-crossing outline is solid throughout.
bool polygonContains(std::span<const Vec2> polygon, Vec2 point);

/// Positive for an outline that runs clockwise on screen.
double signedArea(std::span<const Vec2> polygon);

double polylineLength(std::span<const Vec2> points);

} // namespace patrol
