#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/frame.h"

#include <span>

namespace patrol::ui {

/// Rings round the guards that an answer about `level` names, where they stand in `world`.
void paintGuardRings(const Frame& frame, std::span<const GuardIndex> guards, const Level& level, const World& world,
                     const QPen& pen);

} // namespace patrol::ui
