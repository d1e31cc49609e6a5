#pragma once

#include "core/analysis/exposure/cell_grid.h"
#include "ui/canvas/frame.h"

#include <QImage>
#include <QString>

#include <functional>
#include <optional>

namespace patrol::ui {

/// From dark violet at 0 to yellow at 1. Its lightness rises steadily, so it reads with any colour blindness.
QColor heatColour(double share);

/// Faint enough for the routes over it to be read.
constexpr double usualHeatOpacity = 0.38;

/// A value for each cell of a grid, as colours on the canvas.
class HeatMap {
public:
    /// `heat` gives a share from 0 to 1, or nothing to leave the cell clear.
    HeatMap(const CellGrid& grid, const std::function<std::optional<double>(CellIndex)>& heat,
            double opacity = usualHeatOpacity);

    /// Hatches these cells, which sets them apart from every colour of the scale.
    void hatch(const std::function<bool(CellIndex)>& isHatched);
    void draw(const Frame& frame) const;

private:
    void drawCells(QPainter& painter, const Viewport& view, const QImage& cells) const;

    CellGrid m_grid;
    QImage m_image;
    QImage m_hatched; ///< A mask, or null.

    // The map as it was last drawn. Scaling and hatching cost more than all the rest of a frame of play.
    mutable QImage m_picture;
    mutable Viewport m_view;
    mutable const Colours* m_colours = nullptr;
};

/// In the bottom right corner, on one line so that it can stay in view. `hatched` says what the hatching means.
void drawScaleLegend(const Frame& frame, const QString& title, const QString& lowest, const QString& highest,
                     const QString& hatched);
/// In the bottom left corner.
void drawSwatchLegend(const Frame& frame, const QString& title, const QColor& colour);
/// In the bottom right corner.
void drawHatchLegend(const Frame& frame, const QString& title);

} // namespace patrol::ui
