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

/// A value for each cell of a grid, as colours on the canvas.
class HeatMap {
public:
    /// `heat` gives a share from 0 to 1, or nothing to leave the cell clear.
    HeatMap(const CellGrid& grid, const std::function<std::optional<double>(CellIndex)>& heat, double opacity = 0.66);

    void draw(const Frame& frame) const;

private:
    CellGrid m_grid;
    QImage m_image;
};

// Legends stand in the bottom left corner.
void drawScaleLegend(const Frame& frame, const QString& title, const QString& lowest, const QString& highest);
void drawSwatchLegend(const Frame& frame, const QString& title, const QColor& colour);

} // namespace patrol::ui
