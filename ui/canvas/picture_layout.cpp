#include "ui/canvas/picture_layout.h"

#include <QFontMetricsF>

#include <algorithm>

namespace patrol::ui {

namespace {

constexpr double titleBandHeight = 40;
constexpr double bandPadding = 14;
constexpr double legendRowHeight = 25;
constexpr double legendBandPadding = 5;
constexpr QSizeF swatchSize{22, 16};
constexpr double swatchGap = 6;
constexpr double longestLegendText = 260;
constexpr double narrowestWithBands = 360;

QFont bandFont(int pixels, bool isBold = false)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(isBold);
    return font;
}

} // namespace

PictureLayout::PictureLayout(const Rect& extent, double longerSide, double margin, const QString& title,
                             std::vector<LegendEntry> legend)
    : m_title(title.simplified()), m_legend(std::move(legend))
{
    const QSizeF inner = QSizeF(extent.width, extent.height).scaled(longerSide, longerSide, Qt::KeepAspectRatio);
    QSizeF size = inner.toSize().expandedTo({1, 1}) + QSize(2, 2) * margin;
    if (!m_title.isEmpty() || !m_legend.empty())
        size.setWidth(std::max(size.width(), narrowestWithBands));
    const double top = m_title.isEmpty() ? 0 : titleBandHeight;
    m_legendTop = top + size.height();
    m_view = Viewport::fitting(extent, size, margin);
    m_view.origin.y -= top / m_view.scale;
    m_view.size.setHeight(m_legendTop + flowLegend(size.width()));
}

double PictureLayout::flowLegend(double width)
{
    const QFontMetricsF metrics(bandFont(11));
    QPointF next(bandPadding, legendBandPadding + legendRowHeight / 2);
    for (LegendEntry& entry : m_legend) {
        entry.text = metrics.elidedText(entry.text, Qt::ElideRight, longestLegendText);
        const double needed = swatchSize.width() + swatchGap + metrics.horizontalAdvance(entry.text) + bandPadding;
        if (next.x() + needed > width && next.x() > bandPadding)
            next = {bandPadding, next.y() + legendRowHeight};
        m_swatches.push_back(next);
        next.rx() += std::ceil(needed);
    }
    return m_legend.empty() ? 0 : next.y() + legendRowHeight / 2 + legendBandPadding;
}

void PictureLayout::drawBands(const Frame& frame, const QString& note) const
{
    frame.painter.save();
    if (!m_title.isEmpty())
        drawTitle(frame, note);
    if (!m_legend.empty())
        drawLegend(frame);
    frame.painter.restore();
}

void PictureLayout::drawTitle(const Frame& frame, const QString& note) const
{
    QPainter& painter = frame.painter;
    const QRectF band(0, 0, m_view.size.width(), titleBandHeight);
    painter.fillRect(band, frame.colours.floor);
    QRectF room = band.adjusted(bandPadding, 0, -bandPadding, 0);
    const auto write = [&](const QString& text, double most, Qt::AlignmentFlag side) {
        const QFontMetricsF metrics(painter.font());
        const QString shown = metrics.elidedText(text, side == Qt::AlignLeft ? Qt::ElideRight : Qt::ElideLeft, most);
        painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter), shown);
        room.setLeft(room.left() + metrics.horizontalAdvance(shown) + bandPadding);
    };
    painter.setFont(bandFont(17, true));
    painter.setPen(frame.colours.ink);
    write(m_title, room.width() * (note.isEmpty() ? 1 : 0.6), Qt::AlignLeft);
    painter.setFont(bandFont(13));
    painter.setPen(frame.colours.faintInk);
    write(note, room.width(), Qt::AlignRight);
}

void PictureLayout::drawLegend(const Frame& frame) const
{
    QPainter& painter = frame.painter;
    painter.fillRect(m_view.screen().adjusted(0, m_legendTop, 0, 0), frame.colours.floor);
    painter.setFont(bandFont(11));
    const Viewport pixels{.size = m_view.size};
    const Frame plain{painter, pixels, frame.colours, {}};
    for (std::size_t index = 0; index < m_legend.size(); ++index) {
        const QPointF start = m_swatches[index] + QPointF(0, m_legendTop);
        m_legend[index].drawSwatch(plain, {start - QPointF(0, swatchSize.height() / 2), swatchSize});
        painter.setPen(frame.colours.ink);
        painter.drawText(start + QPointF(swatchSize.width() + swatchGap, QFontMetricsF(painter.font()).capHeight() / 2),
                         m_legend[index].text);
    }
}

} // namespace patrol::ui
