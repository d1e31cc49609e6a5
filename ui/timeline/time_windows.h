#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <vector>

class QPainter;
class QRectF;

namespace patrol::ui {

struct Colours;

/// A row under the timeline's ruler that shows when something may be done. Times are seconds.
struct TimeWindows {
    struct Window {
        QString label;
        double opens = 0;
        double closes = 0;
        std::optional<double> repeatsEvery;
    };

    QString label;
    std::vector<Window> windows;
};

/// Each window is a labelled bar, and its repeats are thin ones on a line of their own. `xOf` takes seconds.
void paintTimeWindows(QPainter& painter, const TimeWindows& row, const QRectF& area,
                      const std::function<double(double)>& xOf, const Colours& colours);

} // namespace patrol::ui
