#include "core/exchange/tiled/projection.h"

#include "core/base/text.h"
#include "core/geometry/angle.h"

#include <algorithm>
#include <cmath>
#include <utility>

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
    Vec2 cell = m_isometric ? Vec2{m_tile.y, m_tile.y} : m_tile;
    if (orientation == "staggered" || orientation == "hexagonal") {
        // Tiled drops an odd pixel, so that half a cell is whole.
        cell = {std::max(2.0, 2 * std::floor(cell.x / 2)), std::max(2.0, 2 * std::floor(cell.y / 2))};
        const bool ofColumns = map["staggeraxis"].text() == "x";
        const double side = orientation == "hexagonal" ? map["hexsidelength"].number() : 0;
        m_grid.stagger = {ofColumns, map["staggerindex"].text() != "even",
                          std::clamp(side / (ofColumns ? cell.x : cell.y), 0.0, 1.0)};
    } else if (!m_isometric && !orientation.empty() && orientation != "orthogonal") {
        reading.warn({}, localise("The orientation \"{0}\" is not supported: the cells are taken as a square grid.",
                                  orientation));
    }

    // By the shorter side, so that a corridor of one cell is never narrower than a unit.
    m_pixelsPerUnit = Vec2{1, 1} * reading.options().unit.value_or(std::min(cell.x, cell.y));
    if (reading.options().squaresCells) {
        if (const std::optional<Stagger> stagger = std::exchange(m_grid.stagger, std::nullopt))
            (stagger->ofColumns ? cell.x : cell.y) *= (1 + stagger->side) / 2;
        m_pixelsPerUnit = cell;
    }
    m_grid.cellSize = fromMapPixels(cell);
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
    return cellsFromScreen(pixels) * m_grid.cellSize.x;
}

Vec2 Projection::cellsFromScreen(Vec2 pixels) const
{
    if (m_isometric)
        return {pixels.y / m_tile.y + pixels.x / m_tile.x, pixels.y / m_tile.y - pixels.x / m_tile.x};
    const Vec2 cell = toMapPixels(m_grid.cellSize);
    return {pixels.x / cell.x, pixels.y / cell.y};
}

Vec2 Projection::turned(Vec2 plan, double degrees) const
{
    if (degrees == 0)
        return plan;
    const Vec2 onScreen =
        m_isometric ? Vec2{(plan.x - plan.y) * m_tile.x, (plan.x + plan.y) * m_tile.y} / (2 * m_grid.cellSize.x)
                    : toMapPixels(plan);
    return fromScreen(rotated(onScreen, directionOf(degrees)));
}

Vec2 Projection::pictureAnchor() const
{
    return m_isometric ? Vec2{-m_tile.x / 2, m_tile.y} : Vec2{0, toMapPixels(m_grid.cellSize).y};
}

} // namespace patrol
