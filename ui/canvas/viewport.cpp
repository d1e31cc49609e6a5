#include "ui/canvas/viewport.h"

#include "core/base/limits.h"

namespace patrol::ui {

Viewport Viewport::fitting(const Rect& area, QSizeF size, double margin)
{
    const auto scaleFor = [margin](double pixels, double units) {
        return units > 0 ? std::max(pixels - 2 * margin, 1.0) / units : mostScale;
    };
    const double scale = std::clamp(std::min(scaleFor(size.width(), area.width), scaleFor(size.height(), area.height)),
                                    leastScale, mostScale);
    return {area.centre() - Vec2{size.width(), size.height()} / (2 * scale), scale, size};
}

QPolygonF Viewport::toScreen(std::span<const Vec2> places) const
{
    QPolygonF polygon;
    polygon.reserve(static_cast<qsizetype>(places.size()));
    for (const Vec2 place : places)
        polygon.append(toScreen(place));
    return polygon;
}

Viewport Viewport::zoomed(double factor, QPointF pivot) const
{
    const double newScale = std::clamp(scale * factor, leastScale, mostScale);
    return {toWorld(pivot) - toVec2(pivot) / newScale, newScale, size};
}

Viewport Viewport::panned(QPointF pixels) const
{
    const Rect reachable = Rect{}.grown(limits::coordinate + std::max(size.width(), size.height()) / scale);
    return {reachable.clamped(toWorld(-pixels)), scale, size};
}

} // namespace patrol::ui
