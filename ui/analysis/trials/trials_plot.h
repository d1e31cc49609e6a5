#pragma once

#include "core/analysis/trials/trial_statistics.h"

#include <QWidget>

#include <array>
#include <vector>

namespace patrol::ui {

/// The rate of each outcome with its confidence interval, and a histogram of how long the runs took.
class TrialsPlot : public QWidget {
    Q_OBJECT

public:
    explicit TrialsPlot(QWidget* parent = nullptr);

    static QString outcomeText(Outcome outcome);

    void plot(const Trials& trials, const TrialStatistics& statistics, const Stage& stage);
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr std::array outcomes{Outcome::Caught, Outcome::Escaped, Outcome::Running};
    static constexpr int histogramHeight = 38;
    static constexpr int gap = 8;
    using Bin = std::array<int, outcomes.size()>;

    struct Row {
        QString name;
        Rate rate;
        Outcome outcome = Outcome::Running;
    };

    static QString rateText(const Rate& rate);
    QColor colourOf(Outcome outcome) const;
    int rowHeight() const;
    void paintRates(QPainter& painter) const;
    void paintTimes(QPainter& painter, const QRectF& area) const;

    std::array<Row, 4> m_rows;
    std::vector<Bin> m_bins;
    double m_longestRun = 0;
};

} // namespace patrol::ui
