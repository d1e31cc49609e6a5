#pragma once

#include "ui/canvas/viewport.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace patrol::ui {

/// What the View menu turns on and off.
struct Overlays {
    bool grid = true;
    bool senses = true;
    bool names = true;
    bool waypointNumbers = true;
    bool trails = true;
    bool steering = true;
    double gridStep = 0.5;

    bool operator==(const Overlays&) const = default;
};

/// All that drawing needs. The painter works in screen pixels, whether for the canvas, a preview or a picture.
struct Frame {
    QPainter& painter;
    const Viewport& view;
    const Colours& colours;
    Overlays overlays;

    /// The part of the world that can show through the painter's clip, with room for marks and labels.
    Rect exposed() const;
};

/// How far, in pixels, a mark or a label may reach from the place that it belongs to.
constexpr double markReach = 72;

// Small marks that several layers share.

/// One line of text, centred on `centre`, on a plate so that it reads over anything.
void drawLabel(const Frame& frame, QPointF centre, const QString& text, const QColor& colour);

/// The same, moved sideways or down as far as it takes to be in view.
void drawLabelInView(const Frame& frame, QPointF centre, const QString& text, const QColor& colour);
/// Draws names, leaving out any that would cover an earlier one.
class NameLabels {
public:
    explicit NameLabels(const Frame& frame) : m_frame(frame) {}

    void draw(QPointF centre, const QString& name, const QColor& colour);

private:
    const Frame& m_frame;
    QList<QRectF> m_taken;
};

void drawArrowHead(QPainter& painter, QPointF tip, Vec2 direction, double size, const QColor& colour);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width = 1.5);
void drawCross(QPainter& painter, QPointF centre, double reach, const QColor& colour);
QFont smallFont(const QFont& font);

} // namespace patrol::ui
