#pragma once

#include "core/exchange/scene/collider.h"

namespace patrol {

/// Parts of the plane, as outlines in our units. Those of holes turn the other way.
using Region = std::vector<std::vector<Vec2>>;

/// With no corners that lie on a straight edge. Of points on one line, it gives the two ends.
std::vector<Vec2> convexHullOf(std::vector<Vec2> points);

Region combined(const Region& first, const Region& second, Collider::Operation operation);
/// All that the outlines, which may turn either way, hold an odd number of times.
Region regionWithin(const Region& outlines);
/// A wall has no holes, so this cuts the region through each.
Region withoutHoles(const Region& region);

/// Joins segments end to end. A ring gives its first point again.
std::vector<std::vector<Vec2>> chainsOf(const std::vector<std::pair<Vec2, Vec2>>& segments);

} // namespace patrol
