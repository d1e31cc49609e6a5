#include "ui/analysis/trials/trials_plot.h"

#include "ui/style/numbers.h"
#include "ui/style/theme.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace patrol::ui {

TrialsPlot::TrialsPlot(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Outcomes of the trials"));
    setToolTip(tr("Each outcome's share of the runs, with its 95% confidence interval. Unnoticed escapes are those "
                  "that no guard saw or heard. Below: how long the runs took."));
    setFixedHeight(5 * rowHeight() + gap + histogramHeight);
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
    m_rows = {{{outcomeText(Outcome::Caught), statistics.caught, Outcome::Caught},
               {tr("Escaped in all"), statistics.escaped, Outcome::Escaped},
               {tr("Escaped unnoticed"), statistics.unnoticed, Outcome::Escaped},
               {outcomeText(Outcome::Running), statistics.timeout, Outcome::Running}}};
    const Tick longest = std::ranges::max_element(trials.runs, {}, &TrialRun::duration)->duration();
    m_longestRun = stage.toSeconds(longest);
    m_bins.assign(binCount, {});
    for (const TrialRun& run : trials.runs) {
        const auto outcome = static_cast<std::size_t>(std::ranges::find(outcomes, run.outcome) - outcomes.begin());
        ++m_bins[static_cast<std::size_t>(run.duration() * binCount / (longest + 1))][outcome];
    }

    QStringList spoken;
    for (const Row& row : m_rows)
        spoken << tr("%1: %2").arg(row.name, rateText(row.rate));
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

void TrialsPlot::clear()
{
    m_bins.clear();
    setAccessibleDescription({});
    update();
}

QString TrialsPlot::rateText(const Rate& rate)
{
    return tr("%1% (%2–%3)")
        .arg(shortNumber(100 * rate.share, 1), shortNumber(100 * rate.low, 0), shortNumber(100 * rate.high, 0));
}

QColor TrialsPlot::colourOf(Outcome outcome) const
{
    // Blue for an escape, because red and green look alike to many people.
    const Colours& colours = coloursOf(palette());
    if (outcome == Outcome::Running)
        return colours.faintInk;
    return outcome == Outcome::Caught ? colours.danger : colours.player;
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
    paintTimes(painter, QRectF(rect()).adjusted(0, 4 * rowHeight() + gap, 0, 0));
}

void TrialsPlot::paintRates(QPainter& painter) const
{
    int nameWidth = 0;
    int rateWidth = 0;
    for (const auto& [name, rate, outcome] : m_rows) {
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(name));
        rateWidth = std::max(rateWidth, fontMetrics().horizontalAdvance(rateText(rate)));
    }
    painter.setPen(palette().color(QPalette::Active, QPalette::WindowText));
    QRectF row(0, 0, width(), rowHeight());
    for (const auto& [name, rate, outcome] : m_rows) {
        const QRectF track = row.adjusted(nameWidth + 8, 3, -rateWidth - 8, -3);
        const auto at = [&](double share) { return QPointF(track.left() + share * track.width(), track.center().y()); };
        painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, name);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, rateText(rate));
        painter.fillRect(track, palette().base());
        painter.fillRect(QRectF(track.topLeft(), QSizeF(rate.share * track.width(), track.height())),
                         colourOf(outcome));
        painter.drawLine(at(rate.low), at(rate.high));
        for (const double end : {rate.low, rate.high})
            painter.drawLine(at(end) - QPointF(0, 3), at(end) + QPointF(0, 3));
        row.translate(0, rowHeight());
    }
}

void TrialsPlot::paintTimes(QPainter& painter, const QRectF& area) const
{
    const QRectF bars = area.adjusted(0, 0, 0, -rowHeight());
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
                painter.fillRect(QRectF(left, top, binWidth - 1, height), colourOf(outcomes[outcome]));
        }
        left += binWidth;
    }
    painter.setPen(coloursOf(palette()).faintInk);
    painter.drawText(area, Qt::AlignLeft | Qt::AlignBottom, shortNumber(0));
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignBottom, tr("How long the runs took"));
    painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, tr("%1 s").arg(shortNumber(m_longestRun, 1)));
}

} // namespace patrol::ui
