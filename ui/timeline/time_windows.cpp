#include "ui/timeline/time_windows.h"

#include "ui/style/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace patrol::ui {

void paintTimeWindows(QPainter& painter, const TimeWindows& row, const QRectF& area,
                      const std::function<double(double)>& xOf, const Colours& colours)
{
    const auto barOf = [&](const TimeWindows::Window& window) {
        const double left = xOf(window.opens);
        return QRectF(left, area.top() + 1, std::max(xOf(window.closes) - left, 2.0), area.height() - 2);
    };
    painter.save();
    painter.setClipRect(area);

    const double lineHeight = (area.height() - 2) / static_cast<double>(std::max<std::size_t>(row.windows.size(), 3));
    double lineTop = area.top() + 1;
    for (const TimeWindows::Window& window : row.windows) {
        const QRectF first = barOf(window);
        // Repeats that are only pixels apart would show nothing, at great cost.
        if (const double period = xOf(window.repeatsEvery.value_or(0)) - xOf(0); period >= 4) {
            const double skipped = std::max(std::floor((area.left() - first.right()) / period), 0.0);
            for (QRectF again(first.left() + (skipped + 1) * period, lineTop, first.width(), lineHeight);
                 again.left() < area.right(); again.translate(period, 0))
                painter.fillRect(again, withAlpha(colours.player, 90));
        }
        lineTop += lineHeight;
    }

    // Windows overlap, so each lets the others' ends show through.
    painter.setPen(colours.player);
    painter.setBrush(withAlpha(colours.player, 90));
    for (const TimeWindows::Window& window : row.windows)
        painter.drawRect(barOf(window).adjusted(0, 0, 0, -1));
    painter.setPen(colours.ink);
    for (const TimeWindows::Window& window : row.windows) {
        const QRectF bar = barOf(window);
        const bool fits = bar.width() >= painter.fontMetrics().horizontalAdvance(window.label) + 4;
        painter.drawText(bar.translated(fits ? 3 : bar.width() + 2, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         window.label);
    }
    painter.restore();
}

} // namespace patrol::ui
