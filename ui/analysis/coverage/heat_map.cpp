#include "ui/analysis/coverage/heat_map.h"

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
QRectF drawLegendPlate(const Frame& frame, QSizeF inner, Qt::AlignmentFlag side)
{
    const QMarginsF padding(legendPadding, legendPadding / 2, legendPadding, legendPadding / 2);
    QRectF plate({}, inner.grownBy(padding));
    const QRectF canvas = frame.view.screen().marginsRemoved(padding);
    if (side == Qt::AlignLeft)
        plate.moveBottomLeft(canvas.bottomLeft());
    else
        plate.moveBottomRight(canvas.bottomRight());
    frame.painter.setPen(QPen(frame.colours.majorGrid, 1));
    frame.painter.setBrush(withAlpha(frame.colours.floor, 240));
    frame.painter.drawRoundedRect(plate, 4, 4);
    frame.painter.setPen(frame.colours.ink);
    return plate.marginsRemoved(padding);
}

QBrush hatching(const Colours& colours)
{
    // On a dark floor the scale's low end is dark too, and only bright lines stand out from it.
    return {withAlpha(colours.good, colours.floor.lightnessF() < 0.5F ? 255 : 160), Qt::BDiagPattern};
}

void drawHatchKey(const Frame& frame, const QRectF& room, const QString& title)
{
    const double side = QFontMetricsF(frame.painter.font()).height();
    const QRectF swatch(room.left(), room.bottom() - side, 2 * side, side);
    frame.painter.drawText(room.adjusted(swatch.width() + legendPadding, 0, 0, 0), Qt::AlignLeft | Qt::AlignBottom,
                           title);
    frame.painter.setPen(frame.colours.good);
    frame.painter.setBrush(hatching(frame.colours));
    frame.painter.drawRect(swatch);
}

double hatchKeyWidth(const QFontMetricsF& metrics, const QString& title)
{
    return 2 * metrics.height() + legendPadding + metrics.horizontalAdvance(title) + 2;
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

void HeatMap::hatch(const std::function<bool(CellIndex)>& isHatched)
{
    m_hatched = QImage(m_image.size(), QImage::Format_Alpha8);
    for (int row = 0; row < m_grid.rows; ++row) {
        uchar* pixels = m_hatched.scanLine(row);
        for (int column = 0; column < m_grid.columns; ++column)
            pixels[column] = isHatched(m_grid.index(column, row)) ? 255 : 0;
    }
    m_hatched.convertTo(QImage::Format_ARGB32_Premultiplied);
    m_picture = {};
}

void HeatMap::draw(const Frame& frame) const
{
    const double pixelRatio = frame.painter.device()->devicePixelRatioF();
    if (m_picture.isNull() || m_view != frame.view || m_colours != &frame.colours ||
        m_picture.devicePixelRatio() != pixelRatio) {
        m_view = frame.view;
        m_colours = &frame.colours;
        m_picture = QImage((m_view.size * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
        m_picture.setDevicePixelRatio(pixelRatio);
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        if (!m_hatched.isNull()) {
            drawCells(painter, m_view, m_hatched);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(m_view.screen(), hatching(frame.colours));
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        }
        drawCells(painter, m_view, m_image);
    }
    frame.painter.drawImage(QPointF(), m_picture);
}

void HeatMap::drawCells(QPainter& painter, const Viewport& view, const QImage& image) const
{
    // Only the cells in view, because the whole map at a close zoom is more pixels than a painter can count.
    const CellIndex first = m_grid.nearest(view.visible().least());
    const CellIndex last = m_grid.nearest(view.visible().greatest());
    const QRect cells(QPoint(m_grid.columnOf(first), m_grid.rowOf(first)),
                      QPoint(m_grid.columnOf(last), m_grid.rowOf(last)));
    const Rect area = Rect::spanning(m_grid.place(first), m_grid.place(last)).grown(m_grid.cell / 2);
    painter.drawImage(view.toScreen(area), image, cells);
}

void drawScaleLegend(const Frame& frame, const QString& title, const QString& lowest, const QString& highest,
                     const QString& hatched)
{
    constexpr double barWidth = 90;
    const QFontMetricsF metrics(frame.painter.font());
    const auto widthOf = [&](const QString& text) { return metrics.horizontalAdvance(text) + legendPadding; };
    const double keysWidth =
        widthOf(lowest) + barWidth + legendPadding + widthOf(highest) + legendPadding + hatchKeyWidth(metrics, hatched);
    const QString heading =
        metrics.elidedText(title, Qt::ElideRight, frame.view.size.width() - keysWidth - 5 * legendPadding);
    QRectF room = drawLegendPlate(frame, {widthOf(heading) + keysWidth, metrics.height()}, Qt::AlignRight);
    const auto write = [&](const QString& text) {
        frame.painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter, text);
        room.setLeft(room.left() + widthOf(text));
    };
    write(heading);
    write(lowest);

    const QRectF bar(room.topLeft(), QSizeF(barWidth, room.height()));
    QLinearGradient scale(bar.topLeft(), bar.topRight());
    for (std::size_t stop = 0; stop < heatStops.size(); ++stop)
        scale.setColorAt(static_cast<double>(stop) / (heatStops.size() - 1),
                         withAlpha(QColor(heatStops[stop]), qRound(usualHeatOpacity * 255)));
    frame.painter.fillRect(bar, scale);
    room.setLeft(bar.right() + legendPadding);
    write(highest);
    drawHatchKey(frame, room.adjusted(legendPadding, 0, 0, 0), hatched);
}

void drawHatchLegend(const Frame& frame, const QString& title)
{
    const QFontMetricsF metrics(frame.painter.font());
    drawHatchKey(frame, drawLegendPlate(frame, {hatchKeyWidth(metrics, title), metrics.height()}, Qt::AlignRight),
                 title);
}

void drawSwatchLegend(const Frame& frame, const QString& title, const QColor& colour)
{
    const QFontMetricsF metrics(frame.painter.font());
    const double side = metrics.height();
    const QRectF room =
        drawLegendPlate(frame, {side + legendPadding + metrics.horizontalAdvance(title), side}, Qt::AlignLeft);
    frame.painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, title);
    frame.painter.fillRect(QRectF(room.topLeft(), QSizeF(side, side)), colour);
}

} // namespace patrol::ui
