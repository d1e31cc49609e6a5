#include "ui/analysis/trials_plot.h"

#include "ui/style/numbers.h"
#include "ui/style/theme.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace patrol::ui {

TrialsPlot::TrialsPlot(QWidget* parent) : QWidget(parent)
{
    constexpr int histogramHeight = 42;
    setAccessibleName(tr("Outcomes of the trials"));
    setToolTip(tr("Each outcome's share of the runs, with its 95% confidence interval. Below: when the runs ended."));
    setFixedHeight(4 * rowHeight() + histogramHeight);
}

QString TrialsPlot::outcomeText(Outcome outcome)
{
    if (outcome == Outcome::Running)
        return tr("Timed out");
    return outcome == Outcome::Caught ? tr("Caught") : tr("Escaped");
}

void TrialsPlot::plot(const Trials& trials, const TrialStatistics& statistics, const Stage& stage)
{
    constexpr Tick binCount = 30;
    m_rates = {statistics.caught, statistics.escaped, statistics.timeout};
    const Tick longest = std::ranges::max_element(trials.runs, {}, &TrialRun::ticks)->ticks;
    m_longestRun = stage.toSeconds(longest);
    m_bins.assign(binCount, {});
    for (const TrialRun& run : trials.runs) {
        const auto outcome = static_cast<std::size_t>(std::ranges::find(outcomes, run.outcome) - outcomes.begin());
        ++m_bins[static_cast<std::size_t>(run.ticks * binCount / (longest + 1))][outcome];
    }

    QStringList spoken;
    for (std::size_t outcome = 0; outcome < outcomes.size(); ++outcome)
        spoken << tr("%1: %2").arg(outcomeText(outcomes[outcome]), rateText(outcome));
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

void TrialsPlot::clear()
{
    m_bins.clear();
    setAccessibleDescription({});
    update();
}

QString TrialsPlot::rateText(std::size_t outcome) const
{
    const Rate& rate = m_rates[outcome];
    return tr("%1% (%2–%3)")
        .arg(shortNumber(100 * rate.share, 1), shortNumber(100 * rate.low, 0), shortNumber(100 * rate.high, 0));
}

QColor TrialsPlot::colourOf(std::size_t outcome) const
{
    // Blue for an escape, because red and green look alike to many people.
    const Colours& colours = coloursOf(palette());
    return std::array{colours.danger, colours.player, colours.faintInk}[outcome];
}

int TrialsPlot::rowHeight() const
{
    return fontMetrics().height() + 3;
}

void TrialsPlot::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bins.empty())
        return;
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    paintRates(painter);
    paintTimes(painter, QRectF(rect()).adjusted(0, 3 * rowHeight() + 4, 0, 0));
}

void TrialsPlot::paintRates(QPainter& painter) const
{
    int nameWidth = 0;
    int rateWidth = 0;
    for (std::size_t outcome = 0; outcome < outcomes.size(); ++outcome) {
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(outcomeText(outcomes[outcome])));
        rateWidth = std::max(rateWidth, fontMetrics().horizontalAdvance(rateText(outcome)));
    }
    painter.setPen(palette().color(QPalette::Active, QPalette::WindowText));
    QRectF row(0, 0, width(), rowHeight());
    for (std::size_t outcome = 0; outcome < outcomes.size(); ++outcome, row.translate(0, rowHeight())) {
        const Rate& rate = m_rates[outcome];
        const QRectF track = row.adjusted(nameWidth + 8, 3, -rateWidth - 8, -3);
        const auto at = [&](double share) { return QPointF(track.left() + share * track.width(), track.center().y()); };
        painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, outcomeText(outcomes[outcome]));
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, rateText(outcome));
        painter.fillRect(track, palette().base());
        painter.fillRect(QRectF(track.topLeft(), QSizeF(rate.share * track.width(), track.height())),
                         colourOf(outcome));
        painter.drawLine(at(rate.low), at(rate.high));
        for (const double end : {rate.low, rate.high})
            painter.drawLine(at(end) - QPointF(0, 3), at(end) + QPointF(0, 3));
    }
}

void TrialsPlot::paintTimes(QPainter& painter, const QRectF& area) const
{
    const QRectF bars = area.adjusted(0, 0, 0, -fontMetrics().height());
    painter.fillRect(bars, palette().base());
    int tallest = 1;
    for (const Bin& bin : m_bins)
        tallest = std::max(tallest, std::accumulate(bin.begin(), bin.end(), 0));
    const double binWidth = bars.width() / static_cast<double>(m_bins.size());
    double left = bars.left();
    for (const Bin& bin : m_bins) {
        double top = bars.bottom();
        for (std::size_t outcome = 0; outcome < outcomes.size(); ++outcome) {
            const double height = bars.height() * bin[outcome] / tallest;
            top -= height;
            if (bin[outcome] > 0)
                painter.fillRect(QRectF(left, top, binWidth - 1, height), colourOf(outcome));
        }
        left += binWidth;
    }
    painter.setPen(coloursOf(palette()).faintInk);
    painter.drawText(area, Qt::AlignLeft | Qt::AlignBottom, shortNumber(0));
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignBottom, tr("When the runs ended"));
    painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, tr("%1 s").arg(shortNumber(m_longestRun, 1)));
}

} // namespace patrol::ui
