#pragma once

#include "core/model/level.h"
#include "ui/canvas/frame.h"

namespace patrol::ui {

/// Dark zones get only their outlines here, since the dark in them changes in a run.
void paintZones(const Frame& frame, const Level& level);

} // namespace patrol::ui
