#pragma once

#include <QStatusBar>

namespace patrol::ui {

struct Canvas;

/// What the current tool's clicks and keys do, and where the pointer is.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Canvas& canvas, QWidget* parent = nullptr);

    /// Shown in place of the hint for a few seconds.
    void report(const QString& message);
};

} // namespace patrol::ui
