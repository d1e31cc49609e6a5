#pragma once

#include "core/simulation/world.h"
#include "ui/canvas/frame.h"

#include <optional>

namespace patrol::ui {

/// Cones, near sight and hearing, each cut by the walls that stop it, and sweeps.
void paintSenses(const Frame& frame, const World& world);

/// In degrees.
struct Sweep {
    double heading = 0; ///< Of its middle.
    double arc = 0;
};

/// That of a guard who is sweeping at its post, or of a camera in any state.
std::optional<Sweep> sweepOf(const Guard& guard, const GuardView& shown);
/// Of the arc that shows it, in pixels.
double sweepRadius(const GuardView& guard, const Viewport& view);

} // namespace patrol::ui
