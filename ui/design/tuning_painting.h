#pragma once

#include "core/tuning/tuning.h"
#include "ui/canvas/frame.h"

namespace patrol::ui {

/// The routes that would change, and the most forgiving way that there would then be. They go under the labels.
void paintTuningPaths(const Frame& frame, const Tuning& tuning, const Level& after);
/// Marks and names what would change.
void paintTuningNotes(const Frame& frame, const Tuning& tuning, const Level& before, const Level& after);

} // namespace patrol::ui
