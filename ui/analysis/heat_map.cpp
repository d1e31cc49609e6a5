#include "ui/analysis/heat_map.h"

#include <QLinearGradient>

#include <algorithm>
#include <array>

namespace patrol::ui {

namespace {

/// Evenly spaced colours of viridis, by Stéfan van der Walt and Nathaniel Smith (CC0).
constexpr std::array<QRgb, 9> heatStops{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                        0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
constexpr double legendPadding = 8;

/// Returns the room inside it.
QRectF drawLegendPlate(const Frame& frame, QSizeF inner)
{
    const QSizeF size = inner + QSizeF(2, 2) * legendPadding;
    const QRectF plate({legendPadding, frame.view.size.height() - legendPadding - size.height()}, size);
    frame.painter.setPen(QPen(frame.colours.majorGrid, 1));
    frame.painter.setBrush(withAlpha(frame.colours.floor, 240));
    frame.painter.drawRoundedRect(plate, 4, 4);
    frame.painter.setPen(frame.colours.ink);
    return plate.adjusted(legendPadding, legendPadding, -legendPadding, -legendPadding);
}

} // namespace

QColor heatColour(double share)
{
    const double along = std::clamp(share, 0.0, 1.0) * (heatStops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(along), heatStops.size() - 2);
    const auto mixed = [&](int (*channel)(QRgb)) {
        const int from = channel(heatStops[stop]);
        return from + qRound((channel(heatStops[stop + 1]) - from) * (along - static_cast<double>(stop)));
    };
    return {mixed(qRed), mixed(qGreen), mixed(qBlue)};
}

HeatMap::HeatMap(const CellGrid& grid, const std::function<std::optional<double>(CellIndex)>& heat, double opacity)
    : m_grid(grid), m_image(grid.columns, grid.rows, QImage::Format_Indexed8)
{
    constexpr int shades = 255; // The entry after them is clear.
    QList<QRgb> table;
    for (int shade = 0; shade < shades; ++shade)
        table << withAlpha(heatColour(shade / (shades - 1.0)), qRound(opacity * 255)).rgba();
    m_image.setColorTable(table << 0);
    for (int row = 0; row < grid.rows; ++row) {
        uchar* pixels = m_image.scanLine(row);
        for (int column = 0; column < grid.columns; ++column) {
            const std::optional<double> share = heat(grid.index(column, row));
            pixels[column] = static_cast<uchar>(share ? qRound(std::clamp(*share, 0.0, 1.0) * (shades - 1)) : shades);
        }
    }
    m_image.convertTo(QImage::Format_ARGB32_Premultiplied);
}

void HeatMap::draw(const Frame& frame) const
{
    // Only the cells in view, because the whole map at a close zoom is more pixels than a painter can count.
    const CellIndex first = m_grid.nearest(frame.view.visible().least());
    const CellIndex last = m_grid.nearest(frame.view.visible().greatest());
    const QRect cells(QPoint(m_grid.columnOf(first), m_grid.rowOf(first)),
                      QPoint(m_grid.columnOf(last), m_grid.rowOf(last)));
    const Rect area = Rect::spanning(m_grid.place(first), m_grid.place(last)).grown(m_grid.cell / 2);
    frame.painter.drawImage(frame.view.toScreen(area), m_image, cells);
}

void drawScaleLegend(const Frame& frame, const QString& title, const QString& lowest, const QString& highest)
{
    constexpr double barHeight = 10;
    const QFontMetricsF metrics(frame.painter.font());
    const double line = metrics.height() + 2;
    const QRectF room =
        drawLegendPlate(frame, {std::max(150.0, metrics.horizontalAdvance(title) + 2), 2 * line + barHeight});
    frame.painter.drawText(room, Qt::AlignLeft | Qt::AlignTop, title);
    frame.painter.drawText(room, Qt::AlignLeft | Qt::AlignBottom, lowest);
    frame.painter.drawText(room, Qt::AlignRight | Qt::AlignBottom, highest);

    QLinearGradient scale(room.topLeft(), room.topRight());
    for (std::size_t stop = 0; stop < heatStops.size(); ++stop)
        scale.setColorAt(static_cast<double>(stop) / (heatStops.size() - 1), QColor(heatStops[stop]));
    frame.painter.fillRect(QRectF(room.left(), room.top() + line, room.width(), barHeight), scale);
}

void drawSwatchLegend(const Frame& frame, const QString& title, const QColor& colour)
{
    const QFontMetricsF metrics(frame.painter.font());
    const double side = metrics.height();
    const QRectF room = drawLegendPlate(frame, {side + legendPadding + metrics.horizontalAdvance(title), side});
    frame.painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, title);
    frame.painter.fillRect(QRectF(room.topLeft(), QSizeF(side, side)), colour);
}

} // namespace patrol::ui
