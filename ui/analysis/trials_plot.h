#pragma once

#include "core/analysis/trials/trial_statistics.h"

#include <QWidget>

#include <array>
#include <vector>

namespace patrol::ui {

/// The rate of each outcome with its confidence interval, and a histogram of when the runs ended.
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
    using Bin = std::array<int, outcomes.size()>;

    QString rateText(std::size_t outcome) const;
    QColor colourOf(std::size_t outcome) const;
    int rowHeight() const;
    void paintRates(QPainter& painter) const;
    void paintTimes(QPainter& painter, const QRectF& area) const;

    std::array<Rate, outcomes.size()> m_rates;
    std::vector<Bin> m_bins;
    double m_longestRun = 0;
};

} // namespace patrol::ui
