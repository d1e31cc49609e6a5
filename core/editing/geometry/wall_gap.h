#pragma once

#include "core/geometry/segment.h"
#include "core/model/level.h"

#include <optional>

namespace patrol {

/// The line from jamb to jamb of the opening between walls at `place`, if there is one no wider than `widest`.
/// It runs rightward or down, wherever the place is.
std::optional<Segment> gapAt(const Level& level, Vec2 place, double widest);

} // namespace patrol
