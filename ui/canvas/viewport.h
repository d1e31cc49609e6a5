#pragma once

#include "core/geometry/rect.h"

#include <QPolygonF>
#include <QRectF>

#include <span>

namespace patrol::ui {

/// Which part of the world is in view, and how large. Drawing is done in screen pixels, so that lines, text and
/// handles keep their size at any zoom.
struct Viewport {
    static constexpr double leastScale = 1e-5;
    static constexpr double mostScale = 1e4;

    Vec2 origin;      ///< The place at the top left corner.
    double scale = 1; ///< Pixels a unit.
    QSizeF size;

    /// Shows all of `area`, with `margin` pixels round it.
    static Viewport fitting(const Rect& area, QSizeF size, double margin);

    QPointF toScreen(Vec2 place) const { return {(place.x - origin.x) * scale, (place.y - origin.y) * scale}; }
    QRectF toScreen(const Rect& area) const { return {toScreen(area.least()), toScreen(area.greatest())}; }
    QPolygonF toScreen(std::span<const Vec2> places) const;
    Vec2 toWorld(QPointF pixel) const { return origin + Vec2{pixel.x(), pixel.y()} / scale; }
    Rect toWorld(const QRectF& pixels) const
    {
        return Rect::spanning(toWorld(pixels.topLeft()), toWorld(pixels.bottomRight()));
    }
    QRectF screen() const { return {{}, size}; }
    Rect visible() const { return toWorld(screen()); }

    /// The place under `pivot` stays there.
    Viewport zoomed(double factor, QPointF pivot) const;
    Viewport panned(QPointF pixels) const;

    bool operator==(const Viewport&) const = default;
};

/// A direction on screen, which needs no mapping.
inline QPointF toPoint(Vec2 v)
{
    return {v.x, v.y};
}

inline Vec2 toVec2(QPointF point)
{
    return {point.x(), point.y()};
}

} // namespace patrol::ui
