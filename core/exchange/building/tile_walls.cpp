#include "core/exchange/building/tile_walls.h"

#include "core/base/limits.h"
#include "core/exchange/building/cell_outlines.h"
#include "core/formats/json/document_check.h"
#include "core/geometry/polygon.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace patrol {

namespace {

constexpr double hairline = 1e-9;

bool isUprightBox(const Shape& shape)
{
    const Rect box = Rect::around(shape.points);
    const double area = box.width * box.height;
    return shape.kind != ShapeKind::Polyline && area > 0 &&
           std::abs(std::abs(signedArea(shape.points)) - area) < hairline;
}

/// The cells that the shape covers, if it covers whole cells and nothing else.
std::optional<Rect> cellsFilledBy(const Shape& shape)
{
    // Shapes drawn by hand miss the tile's edge by a fraction of a pixel.
    constexpr double slack = 0.03;
    constexpr double farthest = 1000;
    const auto nearestCorner = [](Vec2 point) { return Vec2{std::round(point.x), std::round(point.y)}; };
    const Rect box = Rect::around(shape.points);
    const Rect cells = Rect::spanning(nearestCorner(box.least()), nearestCorner(box.greatest()));
    const bool fits =
        distance(box.least(), cells.least()) < slack && distance(box.greatest(), cells.greatest()) < slack;
    const bool isNear = length(cells.least()) < farthest && length(cells.greatest()) < farthest;
    return fits && isNear && cells.width * cells.height > 0 && isUprightBox(shape) ? std::optional(cells)
                                                                                   : std::nullopt;
}

bool liesInCell(const Shape& shape)
{
    return std::ranges::all_of(shape.points, [](Vec2 point) { return Rect{0, 0, 1, 1}.grown(0.03).contains(point); });
}

} // namespace

std::optional<Wall> wallFrom(Shape shape, Role role)
{
    if (std::ranges::count(shape.points, shape.points.front()) == std::ssize(shape.points))
        return std::nullopt;
    Wall wall;
    // A polyline that ends where it began stays a line: it is often the fence round the whole map.
    wall.closed = shape.kind != ShapeKind::Polyline && shape.points.size() > 2;
    wall.points = std::move(shape.points);
    if (role != Role::Wall)
        wall.blocks = role == Role::MovementWall ? Blocks::Movement : Blocks::Sight;
    wall.imported = true;
    return wall;
}

void TileWalls::spend(std::size_t points)
{
    m_points += points;
    if (m_points > limits::points)
        throw FileError({m_file, {}, tooManyPoints()});
}

void TileWalls::add(const LayerGrid& grid, const CellRun& run, Role role, std::span<const Shape> shapes)
{
    if (shapes.empty() && grid.stagger)
        addStaggeredCells(grid, run, role);
    else if (shapes.empty())
        addCells(grid, run, role);

    const auto filledBy = [&grid](const Shape& shape) { return grid.stagger ? std::nullopt : cellsFilledBy(shape); };
    const bool isFull = std::ranges::any_of(shapes, [&](const Shape& shape) {
        const std::optional<Rect> cells = filledBy(shape);
        return cells && cells->contains({0.5, 0.5});
    });
    for (const Shape& shape : shapes) {
        if (const std::optional<Rect> cells = filledBy(shape)) {
            const auto whole = [](double value) { return static_cast<int>(value); };
            for (int y = whole(cells->y); y < whole(cells->bottom()); ++y)
                addCells(grid, {run.y + y, run.first + whole(cells->x), run.end + whole(cells->right()) - 1}, role);
        } else if (!isFull || !liesInCell(shape)) {
            addToEachCell(grid, run, role, shape);
        }
    }
}

void TileWalls::addAllBut(const ForeignMap& map, std::span<const std::size_t> floors)
{
    if (floors.empty())
        return;
    std::map<int, std::vector<CellRun>> rows;
    for (const std::size_t layer : floors) {
        for (const TileBlock& block : map.layers[layer].blocks)
            forEachRun(block, [&](const CellRun& run, std::size_t) { rows[run.y].push_back(run); });
    }
    const LayerGrid& grid = map.layers[floors.front()].grid;
    const Vec2 step = (grid.inCell(2, 2, {}) - grid.origin) / 2;
    const auto cellAt = [](double length, double size) {
        return static_cast<int>(std::clamp(std::round(length / size), -limits::coordinate, limits::coordinate));
    };
    const int right = cellAt(map.extent.right(), step.x);
    for (int y = cellAt(map.extent.y, step.y); y < cellAt(map.extent.bottom(), step.y); ++y) {
        std::vector<CellRun> runs = rows.contains(y) ? std::move(rows[y]) : std::vector<CellRun>();
        std::ranges::sort(runs, {}, &CellRun::first);
        runs.push_back({y, right, right});
        int x = cellAt(map.extent.x, step.x);
        for (const CellRun& run : runs) {
            if (x < run.first)
                add(grid, {y, x, run.first}, Role::Wall, {});
            x = std::max(x, run.end);
        }
    }
}

void TileWalls::addToEachCell(const LayerGrid& grid, const CellRun& run, Role role, const Shape& shape)
{
    spend(shape.points.size() * run.length());
    const bool isBox = isUprightBox(shape);
    for (int x = run.first; x < run.end; ++x) {
        Shape placed = shape;
        for (Vec2& point : placed.points)
            point = grid.inCell(x, run.y, point);
        if (const Rect box = Rect::around(placed.points); isBox)
            m_boxes.push_back({role, box.least(), box.greatest()});
        else if (std::optional<Wall> wall = wallFrom(std::move(placed), role))
            m_walls.push_back(std::move(*wall));
    }
}

/// Hexagons in a row share their upright sides, and make one wall. Diamonds and hexagons in columns make one each.
void TileWalls::addStaggeredCells(const LayerGrid& grid, const CellRun& run, Role role)
{
    const std::vector<Vec2> cell = grid.cellOutline();
    if (grid.stagger->ofColumns || grid.stagger->side == 0) {
        addToEachCell(grid, run, role, {ShapeKind::Polygon, cell});
        return;
    }
    spend(4 * run.length() + 2);
    Shape row{ShapeKind::Polygon, {grid.inCell(run.first, run.y, cell[5])}};
    for (int x = run.first; x < run.end; ++x)
        row.points.insert(row.points.end(), {grid.inCell(x, run.y, cell[0]), grid.inCell(x, run.y, cell[1])});
    row.points.push_back(grid.inCell(run.end - 1, run.y, cell[2]));
    for (int x = run.end - 1; x >= run.first; --x)
        row.points.insert(row.points.end(), {grid.inCell(x, run.y, cell[3]), grid.inCell(x, run.y, cell[4])});
    if (std::optional<Wall> wall = wallFrom(std::move(row), role))
        m_walls.push_back(std::move(*wall));
}

void TileWalls::addCells(const LayerGrid& grid, const CellRun& run, Role role)
{
    if (m_grids.empty() || m_grids.back().grid != grid) {
        const auto found = std::ranges::find(m_grids, grid, &GridSteps::grid);
        if (found == m_grids.end())
            m_grids.push_back({grid});
        else
            std::swap(*found, m_grids.back());
    }
    std::vector<Step>& steps = m_grids.back().steps;
    const int movement = role == Role::SightWall ? 0 : 1;
    const int sight = role == Role::MovementWall ? 0 : 1;
    if (!steps.empty() && steps.back().y == run.y && steps.back().x == run.first &&
        steps.back().movement == -movement && steps.back().sight == -sight) {
        steps.back().x = run.end;
        return;
    }
    spend(1);
    steps.push_back({run.y, run.first, movement, sight});
    steps.push_back({run.y, run.end, -movement, -sight});
}

void TileWalls::mergeCells(GridSteps& cells)
{
    std::vector<Step>& steps = cells.steps;
    std::ranges::sort(steps, {}, [](const Step& step) { return std::pair(step.y, step.x); });

    std::map<Role, std::vector<CellRun>> runs;
    int movement = 0;
    int sight = 0;
    for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
        movement += steps[i].movement;
        sight += steps[i].sight;
        if ((movement == 0 && sight == 0) || steps[i].x >= steps[i + 1].x)
            continue;
        const Role onlyOne = movement > 0 ? Role::MovementWall : Role::SightWall;
        std::vector<CellRun>& list = runs[movement > 0 && sight > 0 ? Role::Wall : onlyOne];
        if (!list.empty() && list.back().y == steps[i].y && list.back().end == steps[i].x)
            list.back().end = steps[i + 1].x;
        else
            list.push_back({steps[i].y, steps[i].x, steps[i + 1].x});
    }

    for (const auto& [role, list] : runs) {
        for (std::vector<Vec2>& outline : outlinesOfCells(list)) {
            for (Vec2& point : outline)
                point = cells.grid.at(point);
            if (std::optional<Wall> wall = wallFrom({ShapeKind::Polygon, std::move(outline)}, role))
                m_walls.push_back(std::move(*wall));
        }
    }
}

/// Joins boxes of the same breadth that follow one another, as the half-tile shapes along a wall do.
void TileWalls::mergeBoxes(double Vec2::* along, double Vec2::* across)
{
    const auto lane = [across](const Box& box) {
        return std::tuple(box.role, box.least.*across, box.greatest.*across);
    };
    std::ranges::stable_sort(m_boxes, {}, [&](const Box& box) { return std::pair(lane(box), box.least.*along); });
    std::vector<Box> merged;
    for (const Box& box : m_boxes) {
        if (merged.empty() || lane(merged.back()) != lane(box) ||
            box.least.*along > merged.back().greatest.*along + hairline)
            merged.push_back(box);
        else
            merged.back().greatest.*along = std::max(merged.back().greatest.*along, box.greatest.*along);
    }
    m_boxes = std::move(merged);
}

std::vector<Wall> TileWalls::take()
{
    for (GridSteps& cells : m_grids)
        mergeCells(cells);
    mergeBoxes(&Vec2::x, &Vec2::y);
    mergeBoxes(&Vec2::y, &Vec2::x);
    for (const Box& box : m_boxes) {
        if (std::optional<Wall> wall = wallFrom(Shape::of(Rect::spanning(box.least, box.greatest)), box.role))
            m_walls.push_back(std::move(*wall));
    }
    return std::move(m_walls);
}

} // namespace patrol
