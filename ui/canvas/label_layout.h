#pragma once

#include "ui/canvas/frame.h"

#include <vector>

namespace patrol::ui {

/// A line of text that belongs to a place on the canvas. All lengths are in pixels.
struct MapLabel {
    QPointF anchor;
    Vec2 side{0, 1}; ///< Where it goes from the anchor, if there is room.
    double gap = 0;  ///< From the anchor to its nearer edge.
    QString text;
    QColor colour;
    QString tag; ///< Shown beside the text, on a filled chip.
    QColor tagColour;
    double widerGap = 0; ///< Tried next, if it is more than `gap`.
};

/// Gathers a frame's labels, then places each where it covers no other and nothing that is kept clear. Earlier ones
/// choose first, and one that finds no room round its anchor is left out.
class LabelLayout {
public:
    struct Placed {
        MapLabel label;
        QRectF plate;
    };

    explicit LabelLayout(const Frame& frame) : m_frame(frame) {}

    /// Long text is cut short.
    void add(MapLabel label);
    void keepClear(const QRectF& area) { m_clear.push_back(area); }
    void keepClear(QPointF centre, double radius);

    std::vector<Placed> place() const;
    void draw() const;

private:
    const Frame& m_frame;
    std::vector<MapLabel> m_labels;
    QList<QRectF> m_clear;
};

} // namespace patrol::ui
