#include "ui/timeline/sweep_wave.h"

#include <algorithm>
#include <cmath>

namespace patrol::ui {

QPolygonF sweepWave(const QRectF& bar, const TimeAxis& axis, Tick begins, Tick period)
{
    const double swing = static_cast<double>(period) * axis.pixelsPerTick / 2;
    if (swing < 3)
        return {};
    const double start = axis.xOf(begins);
    QPolygonF wave{{std::min(bar.left(), start), bar.center().y()}, {start, bar.center().y()}};
    // It sets out from the middle, so the first turn comes after half a swing.
    const auto first = static_cast<long long>(std::max(std::floor((bar.left() - start) / swing - 0.5), 0.0));
    for (long long turn = first; wave.back().x() < bar.right(); ++turn)
        wave << QPointF(start + (static_cast<double>(turn) + 0.5) * swing, turn % 2 == 0 ? bar.bottom() : bar.top());
    return wave;
}

} // namespace patrol::ui
