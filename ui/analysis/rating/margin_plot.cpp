#include "ui/analysis/rating/margin_plot.h"

#include "ui/canvas/frame.h"
#include "ui/style/numbers.h"
#include "ui/widgets/labels.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace patrol::ui {

MarginPlot::MarginPlot(QWidget* parent) : QWidget(parent)
{
    setObjectName(QStringLiteral("marginPlot"));
    setAccessibleName(tr("Time taken, by seconds of leeway"));
    setToolTip(plainToolTip(
        tr("How long the quickest way takes, for a player who may be so many seconds early or late. "
           "A steep rise means that the leeway is only had by waiting. A dashed curve is the pinned level's.")));
    setFixedHeight(104);
}

void MarginPlot::setTimes(std::vector<TimeAtMargin> times)
{
    m_times = std::move(times);
    m_isOutOfDate = false;
    QStringList spoken;
    for (const auto& [margin, seconds] : m_times)
        spoken << tr("With a leeway of %1 s, it takes %2 s.").arg(shortNumber(margin), shortNumber(seconds, 1));
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

void MarginPlot::setPinnedTimes(std::vector<TimeAtMargin> times)
{
    m_pinned = std::move(times);
    update();
}

void MarginPlot::markOutOfDate()
{
    m_isOutOfDate = true;
    update();
}

void MarginPlot::paintEvent(QPaintEvent* /*event*/)
{
    TimeAtMargin most{0.5, 10};
    for (const auto* curve : {&m_times, &m_pinned}) {
        for (const auto& [margin, seconds] : *curve)
            most = {std::max(most.margin, std::ceil(margin * 2) / 2),
                    std::max(most.seconds, std::ceil(seconds / 10) * 10)};
    }

    const Colours& colours = coloursOf(palette());
    QPainter painter(this);
    painter.setFont(smallFont(font()));
    const int line = painter.fontMetrics().height();
    const QRectF plate =
        QRectF(rect()).adjusted(painter.fontMetrics().horizontalAdvance(tr("%1 s").arg(888)) + 4, 0, 0, -line - 1);
    painter.fillRect(plate, palette().base());
    painter.setPen(colours.faintInk);
    const QRectF below(plate.bottomLeft(), QPointF(width(), height()));
    painter.drawText(below, Qt::AlignHCenter | Qt::AlignBottom, tr("Time taken, by seconds of leeway"));
    if (m_times.empty() && m_pinned.empty()) {
        if (!m_isOutOfDate)
            painter.drawText(plate, Qt::AlignCenter, tr("No way through, so nothing to plot."));
        return;
    }
    const QRectF beside(0, 0, plate.left() - 4, plate.height());
    painter.drawText(beside, Qt::AlignRight | Qt::AlignTop, tr("%1 s").arg(shortNumber(most.seconds)));
    painter.drawText(beside, Qt::AlignRight | Qt::AlignBottom, shortNumber(0));
    painter.drawText(below, Qt::AlignLeft | Qt::AlignBottom, shortNumber(0));
    painter.drawText(below, Qt::AlignRight | Qt::AlignBottom, tr("%1 s").arg(shortNumber(most.margin)));

    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = plate.adjusted(5, 6, -5, 0);
    const auto drawCurve = [&](const std::vector<TimeAtMargin>& times, const QColor& colour, Qt::PenStyle style) {
        QPolygonF curve;
        for (const auto& [margin, seconds] : times)
            curve << area.bottomLeft() +
                         QPointF(area.width() * margin / most.margin, -area.height() * seconds / most.seconds);
        painter.setPen(QPen(colour, 1.75, style));
        painter.drawPolyline(curve);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        for (const QPointF point : curve)
            painter.drawEllipse(point, 2.5, 2.5);
    };
    drawCurve(m_pinned, colours.faintInk, Qt::DashLine);
    drawCurve(m_times, withAlpha(colours.player, m_isOutOfDate ? 110 : 255), Qt::SolidLine);
}

} // namespace patrol::ui
