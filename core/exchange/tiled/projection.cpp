#include "core/exchange/tiled/projection.h"

#include "core/base/text.h"
#include "core/geometry/angle.h"

#include <algorithm>

namespace patrol {

Projection::Projection(const Json& map, MapReading& reading)
    : m_tile{map["tilewidth"].number(), map["tileheight"].number()}, m_pixelsPerUnit(m_tile)
{
    const std::string& type = map["type"].text();
    if ((!type.empty() && type != "map") || (type.empty() && !map["layers"].isArray()))
        reading.refuse({}, localise("This is not a Tiled map."));
    if (m_tile.x < 1 || m_tile.y < 1)
        reading.refuse({}, localise("The map's \"tilewidth\" and \"tileheight\" must be numbers of 1 or more."));

    const std::string& orientation = map["orientation"].text();
    m_isometric = orientation == "isometric";
    if (m_isometric) {
        m_pixelsPerUnit.x = m_tile.y;
    } else if (!orientation.empty() && orientation != "orthogonal") {
        reading.warn({}, localise("The orientation \"{0}\" is not supported: the cells are taken as a square grid.",
                                  orientation));
        if (orientation == "staggered" || orientation == "hexagonal") {
            // Rows or columns interlock, so objects keep to their cells only at this pitch.
            double& pitch = map["staggeraxis"].text() == "x" ? m_pixelsPerUnit.x : m_pixelsPerUnit.y;
            const double side = orientation == "hexagonal" ? map["hexsidelength"].number() : 0;
            pitch = (pitch + std::max(side, 0.0)) / 2;
        }
    }
}

Projection::Projection(double tileSide) : m_tile{tileSide, tileSide}, m_pixelsPerUnit(m_tile) {}

Vec2 Projection::fromMapPixels(Vec2 pixels) const
{
    return {pixels.x / m_pixelsPerUnit.x, pixels.y / m_pixelsPerUnit.y};
}

Vec2 Projection::toMapPixels(Vec2 plan) const
{
    return {plan.x * m_pixelsPerUnit.x, plan.y * m_pixelsPerUnit.y};
}

Vec2 Projection::fromScreen(Vec2 pixels) const
{
    if (!m_isometric)
        return fromMapPixels(pixels);
    return {pixels.y / m_tile.y + pixels.x / m_tile.x, pixels.y / m_tile.y - pixels.x / m_tile.x};
}

Vec2 Projection::turned(Vec2 plan, double degrees) const
{
    if (degrees == 0)
        return plan;
    const Vec2 onScreen =
        m_isometric ? Vec2{(plan.x - plan.y) * m_tile.x, (plan.x + plan.y) * m_tile.y} / 2 : toMapPixels(plan);
    return fromScreen(rotated(onScreen, directionOf(degrees)));
}

Vec2 Projection::pictureAnchor() const
{
    return m_isometric ? Vec2{-m_tile.x / 2, m_tile.y} : Vec2{0, m_pixelsPerUnit.y};
}

} // namespace patrol
