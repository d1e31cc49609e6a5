#pragma once

#include "ui/canvas/viewport.h"
#include "ui/style/theme.h"

#include <QPainter>

#include <memory>

namespace patrol::ui {

class ArtPicture;

/// What the View menu turns on and off.
struct Overlays {
    bool grid = true;
    bool senses = true;
    bool names = true;
    bool waypointNumbers = true;
    bool trails = true;
    bool steering = true;
    /// Links, sweeps, the rims of cones and rooms, and hearing that hears nothing. An animation does without them.
    bool fineLines = true;
    double gridStep = 0.5;
    std::shared_ptr<const ArtPicture> art; ///< Of the level's map, if it has any.
    double artStrength = 0.4;

    bool showsArt() const { return art && artStrength > 0; }

    bool operator==(const Overlays&) const = default;
};

/// All that drawing needs. The painter works in screen pixels, whether for the canvas, a preview or a picture.
struct Frame {
    QPainter& painter;
    const Viewport& view;
    const Colours& colours;
    Overlays overlays;
    /// What the labels and agents of lower layers cover, for those of higher ones to keep off. May be null.
    QList<QRectF>* covered = nullptr;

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

void drawArrowHead(QPainter& painter, QPointF tip, Vec2 direction, double size, const QColor& colour);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width = 1.5);
void drawCross(QPainter& painter, QPointF centre, double reach, const QColor& colour);
/// Black or white, whichever reads better on this ground.
QColor inkOn(const QColor& ground);
QFont smallFont(const QFont& font);

} // namespace patrol::ui
