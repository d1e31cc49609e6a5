#pragma once

#include "core/model/level.h"
#include "ui/canvas/frame.h"

namespace patrol::ui {

/// The map's own pictures, if the frame shows them.
void paintArt(const Frame& frame);

/// Solid walls as outlines, which leave the art in view. `isPlain` is for a crowd of them.
void paintWallsOverArt(const Frame& frame, const std::vector<const Wall*>& walls, bool isPlain);

} // namespace patrol::ui
