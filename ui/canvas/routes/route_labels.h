#pragma once

#include "core/editing/selection.h"
#include "ui/canvas/label_layout.h"

namespace patrol::ui {

/// Waypoints' numbers and waits, branches' chances and meetings' names, unless there are too many in view to read.
/// The routes of a few selected things are labelled even then.
void addRouteLabels(const Frame& frame, const Level& level, const Selection& selection, LabelLayout& labels);

} // namespace patrol::ui
