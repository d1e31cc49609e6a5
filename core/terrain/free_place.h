#pragma once

#include "core/terrain/disc_sweep.h"
#include "core/terrain/solid_index.h"

#include <optional>

namespace patrol {

/// The place in the bounds that is nearest to `point`, of those where the disc overlaps no edge and no solid.
std::optional<Vec2> nearestFreePlace(const SegmentGrid& edges, const SolidIndex& solids, const Rect& bounds,
                                     const Disc& disc, Vec2 point);

} // namespace patrol
