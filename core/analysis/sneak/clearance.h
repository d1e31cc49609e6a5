#pragma once

#include "core/geometry/segment.h"

#include <span>

namespace patrol {

/// Whether a disc can go straight along `move` without pressing on any of the edges. Brushing one is allowed.
bool clearsEdges(const Segment& move, double radius, std::span<const Segment> edges);

} // namespace patrol
