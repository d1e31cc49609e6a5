#pragma once

#include "core/tuning/tuning.h"
#include "ui/canvas/frame.h"

namespace patrol::ui {

/// Marks what would change, and draws the most forgiving way that there would then be.
void paintTuning(const Frame& frame, const Tuning& tuning, const Level& before, const Level& after);

} // namespace patrol::ui
