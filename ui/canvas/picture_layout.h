#pragma once

#include "ui/canvas/picture_legend.h"

namespace patrol::ui {

/// Where a picture has its level, with a band for the title above and one for the legend below.
class PictureLayout {
public:
    /// `extent` is drawn with its longer side that many pixels. An empty title or legend gets no band.
    PictureLayout(const Rect& extent, double longerSide, double margin, const QString& title,
                  std::vector<LegendEntry> legend);

    /// Its screen is the whole picture.
    const Viewport& view() const { return m_view; }
    QSize size() const { return m_view.size.toSize(); }

    /// Draws both bands, over whatever has spilt onto them. `note` goes opposite the title, if there is one.
    void drawBands(const Frame& frame, const QString& note = {}) const;

private:
    /// Returns its height.
    double flowLegend(double width);
    void drawTitle(const Frame& frame, const QString& note) const;
    void drawLegend(const Frame& frame) const;

    QString m_title;
    std::vector<LegendEntry> m_legend;
    std::vector<QPointF> m_swatches; ///< Their left middles, from the top left of the legend's band.
    double m_legendTop = 0;
    Viewport m_view;
};

} // namespace patrol::ui
