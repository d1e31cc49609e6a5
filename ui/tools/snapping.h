#pragma once

#include "core/editing/selection.h"
#include "ui/tools/tool.h"

namespace patrol::ui {

/// Whether the settings, inverted by Ctrl, call for any snapping.
bool isSnapping(const ToolContext& context, Qt::KeyboardModifiers modifiers);

/// Where a point that is put at `place` lands: on a nearby point that is not among those `moving`, else on the grid,
/// else on the roundest number within a pixel.
Vec2 snapped(const ToolContext& context, Vec2 place, Qt::KeyboardModifiers modifiers, const Selection& moving = {});

/// In steps of 15 degrees while snapping, else whole degrees.
double snappedAngle(const ToolContext& context, double degrees, Qt::KeyboardModifiers modifiers);

/// A length on the grid while snapping, else the roundest one within a pixel.
double snappedLength(const ToolContext& context, double length, Qt::KeyboardModifiers modifiers);

/// The nearest place that lies along an axis or a diagonal from `from`.
Vec2 alongNearestAxis(Vec2 from, Vec2 place);

} // namespace patrol::ui
