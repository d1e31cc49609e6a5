#include "ui/tools/path_tool.h"

#include "core/editing/entity_edits.h"
#include "core/editing/shapes.h"
#include "core/geometry/polygon.h"
#include "ui/canvas/level_scene.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"
#include "ui/tools/selection/drags.h"
#include "ui/tools/snapping.h"

#include <QKeyEvent>

namespace patrol::ui {

namespace {

bool takesBackPoint(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Backspace || event.matches(QKeySequence::Undo);
}

} // namespace

PathTool::PathTool(const ToolContext& context, Kind kind, ZoneKind zoneKind)
    : Tool(context), m_kind(kind), m_zoneKind(zoneKind)
{
}

void PathTool::extend(EntityId shape, ShapeEnd end)
{
    withShape(context().document.level(), shape, [&](const auto& found) {
        const Vec2 first = placeOf(found.points.front());
        const Vec2 last = placeOf(found.points.back());
        m_points = {end == ShapeEnd::First ? first : last};
        m_extension = {shape, end, end == ShapeEnd::First ? last : first, found.points.size() - 1};
    });
}

QString PathTool::hint() const
{
    if (m_points.empty()) {
        if (m_kind == Kind::Route)
            return tr("Click to start a route; it comes with a guard. Ctrl inverts snapping.");
        return m_kind == Kind::Zone ? tr("Drag a rectangle, or click the first corner of a zone of any shape.")
                                    : tr("Click to start a wall. Ctrl inverts snapping.");
    }
    if (m_kind == Kind::Route)
        return tr("Click adds a point. The first point closes a loop; Enter or right-click ends a to-and-fro route. "
                  "Backspace takes one back. Esc cancels.");
    return tr("Click adds a point; Shift keeps it straight. The first point, Enter or right-click finishes. "
              "Backspace takes one back. Esc cancels.");
}

void PathTool::draw(const Frame& frame) const
{
    QPainter& painter = frame.painter;
    const QColor& colour = frame.colours.selection;
    std::vector<Vec2> places = m_points;
    const bool closes = m_pointer && wouldClose(m_pointer->pixel);
    if (m_pointer)
        places.push_back(closes ? *closingPoint() : m_pointer->place);
    if (std::vector<Vec2> rectangle = draggedRectangle(); !rectangle.empty()) {
        places = std::move(rectangle);
        places.push_back(m_points.front());
    }
    const QPolygonF corners = frame.view.toScreen(places);

    if (m_kind == Kind::SolidWall || m_kind == Kind::Zone) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colour, 40));
        painter.drawPolygon(corners, Qt::WindingFill);
    }
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(corners);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(frame.colours.floor);
    for (const QPointF& corner : corners)
        painter.drawEllipse(corner, 3.5, 3.5);
    if (const std::optional<Vec2> closing = closingPoint()) {
        painter.setBrush(closes ? QBrush(colour) : QBrush());
        painter.drawEllipse(frame.view.toScreen(*closing), pickReach, pickReach);
    }
    if (m_pointer && !m_points.empty())
        drawReadout(frame, m_pointer->pixel, tr("length %1").arg(shortNumber(polylineLength(places), 1)));
}

void PathTool::cancel()
{
    m_points.clear();
    m_isHeld = false;
    m_extension.reset();
    m_pointer.reset();
}

void PathTool::followEdit()
{
    if (m_extension)
        cancel();
}

bool PathTool::hasDraft() const
{
    // One point may be a stray click, so only Enter makes a route of it.
    return m_points.size() >= (m_extension || m_kind == Kind::Route ? 2 : fewestPoints());
}

void PathTool::press(const Pointer& pointer)
{
    m_isHeld = pointer.button == Qt::LeftButton;
    move(pointer);
    if (pointer.button == Qt::RightButton)
        finish(false);
    else if (pointer.button == Qt::LeftButton && wouldClose(pointer.pixel))
        finish(true);
    else if (pointer.button == Qt::LeftButton && (m_points.empty() || m_points.back() != m_pointer->place))
        m_points.push_back(m_pointer->place);
}

void PathTool::move(const Pointer& pointer)
{
    m_pointer = pointer;
    m_pointer->place = snapped(context(), pointer.place, pointer.modifiers);
    if (!m_points.empty() && pointer.modifiers.testFlag(Qt::ShiftModifier))
        m_pointer->place = alongNearestAxis(m_points.back(), m_pointer->place);
}

void PathTool::release(const Pointer& pointer)
{
    move(pointer);
    if (std::vector<Vec2> rectangle = draggedRectangle(); !rectangle.empty()) {
        m_points = std::move(rectangle);
        finish(true);
    }
    m_isHeld = false;
}

void PathTool::doubleClick(const Pointer& pointer)
{
    // The first click of the two has added the last point, or has already closed the shape.
    if (m_points.size() > 1 && pointer.button == Qt::LeftButton) {
        const std::size_t before = m_points.size();
        press(pointer);
        if (m_points.size() == before)
            finish(false);
    } else if (!m_points.empty()) {
        press(pointer);
    }
}

bool PathTool::wantsKey(const QKeyEvent& event) const
{
    return isBusy() && (takesBackPoint(event) || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
}

void PathTool::keyPress(const QKeyEvent& event)
{
    if (!takesBackPoint(event))
        finish(false);
    else if (m_points.size() > 1)
        m_points.pop_back();
    else
        cancel();
}

std::optional<Vec2> PathTool::closingPoint() const
{
    if (m_points.size() + (m_extension ? m_extension->pointsBefore : 0) < 3)
        return std::nullopt;
    return m_extension ? m_extension->otherEnd : m_points.front();
}

bool PathTool::wouldClose(QPointF pixel) const
{
    const std::optional<Vec2> closing = closingPoint();
    return closing && QLineF(context().scene.viewport().toScreen(*closing), pixel).length() <= pickReach;
}

std::vector<Vec2> PathTool::draggedRectangle() const
{
    if (m_kind != Kind::Zone || !m_isHeld || m_points.size() != 1 || !m_pointer)
        return {};
    const Vec2 from = m_points.front();
    const Vec2 to = m_pointer->place;
    if (std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) * context().scene.viewport().scale <= pickReach)
        return {};
    return {from, {to.x, from.y}, to, {from.x, to.y}};
}

std::size_t PathTool::fewestPoints() const
{
    return m_kind == Kind::Route ? 1 : m_kind == Kind::ThinWall ? 2 : 3;
}

void PathTool::finish(bool closed)
{
    std::vector<Vec2> points = std::move(m_points);
    const std::optional<Extension> extension = m_extension;
    cancel();

    Document& document = context().document;
    if (extension) {
        points.erase(points.begin());
        document.edit(tr("Extend"), [&](Level& level) {
            if (closed && m_kind == Kind::ThinWall)
                points.push_back(extension->otherEnd);
            extendShape(level, extension->shape, extension->end, points);
            if (closed && m_kind == Kind::Route)
                setClosed(level, extension->shape, true);
        });
        document.select(Selection::of(extension->shape));
    } else if (points.size() >= fewestPoints()) {
        const auto added = document.edit(undoText(), [&](Level& level) { addShape(level, points, closed); });
        document.select(Selection::of(added.front()));
    }
}

void PathTool::addShape(Level& level, const std::vector<Vec2>& points, bool closed) const
{
    const ToolSettings& settings = context().settings;
    switch (m_kind) {
    case Kind::Route:
        addPatrolRoute(level, points, closed ? RouteMode::Loop : RouteMode::PingPong, settings.behaviour);
        break;
    case Kind::SolidWall:
        addWall(level, points, true, settings.blocks);
        break;
    case Kind::ThinWall:
        // A ring of thin wall is a room, which a closed wall would fill.
        addWall(level, points, false, settings.blocks);
        if (closed)
            level.walls.back().points.push_back(points.front());
        break;
    case Kind::Zone:
        addZone(level, points, m_zoneKind);
        break;
    }
}

QString PathTool::undoText() const
{
    if (m_kind == Kind::Route)
        return tr("Draw Route");
    return m_kind == Kind::Zone ? tr("Draw Zone") : tr("Draw Wall");
}

} // namespace patrol::ui
