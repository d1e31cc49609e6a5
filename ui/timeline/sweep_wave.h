#pragma once

#include "ui/timeline/lane.h"

#include <QPolygonF>

namespace patrol::ui {

/// Where a sweeping guard looks, as a line along its lane: level until `begins`, then from edge to edge of `bar` and
/// back in each `period`. Clockwise is down. Empty if the sweeps are too close together to make out.
QPolygonF sweepWave(const QRectF& bar, const TimeAxis& axis, Tick begins, Tick period);

} // namespace patrol::ui
