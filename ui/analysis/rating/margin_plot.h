#pragma once

#include "core/analysis/rating/rating.h"

#include <QWidget>

#include <vector>

namespace patrol::ui {

/// How long the quickest way takes against the margin that is asked of it, beside the pinned level's curve.
class MarginPlot : public QWidget {
    Q_OBJECT

public:
    explicit MarginPlot(QWidget* parent = nullptr);

    void setTimes(std::vector<TimeAtMargin> times);
    void setPinnedTimes(std::vector<TimeAtMargin> times);
    /// Until the next setTimes(), the curve is drawn as an earlier level's.
    void markOutOfDate();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<TimeAtMargin> m_times;
    std::vector<TimeAtMargin> m_pinned;
    bool m_isOutOfDate = true;
};

} // namespace patrol::ui
