#include "ui/tools/stroke_tool.h"

#include "core/editing/entity_edits.h"
#include "core/editing/geometry/transform_edits.h"
#include "core/geometry/angle.h"
#include "core/model/lookup.h"
#include "core/model/new_guards.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"
#include "ui/tools/picking.h"
#include "ui/tools/selection/drags.h"
#include "ui/tools/snapping.h"

namespace patrol::ui {

StrokeTool::StrokeTool(const ToolContext& context, Kind kind) : Tool(context), m_kind(kind) {}

QString StrokeTool::hint() const
{
    switch (m_kind) {
    case Kind::RectangleWall:
        return tr("Drag from corner to corner to draw a solid wall. Ctrl inverts snapping. Esc cancels.");
    case Kind::Guard:
        return tr("Click to post a guard, or drag to aim it too. A click on a route adds a guard to that route.");
    case Kind::Camera:
        return tr("Click to place a camera, or drag to aim it too. Esc cancels.");
    case Kind::Vehicle:
        return tr("Click to add a vehicle, or drag to give it a velocity too. Esc cancels.");
    case Kind::Player:
        return tr("Click where the player starts.");
    case Kind::Goal:
        return tr("Click where the player must get to.");
    }
    return {};
}

void StrokeTool::draw(const Frame& frame) const
{
    if (!m_pointer)
        return;
    QPainter& painter = frame.painter;
    const Vec2 end = m_pointer->place;
    const bool isAimed = m_start && (m_kind == Kind::Guard || m_kind == Kind::Camera || m_kind == Kind::Vehicle);
    painter.setPen(QPen(frame.colours.selection, 1.5));
    painter.setBrush(withAlpha(frame.colours.selection, 60));
    if (m_start && m_kind == Kind::RectangleWall) {
        const Rect area = Rect::spanning(*m_start, end);
        painter.drawRect(frame.view.toScreen(area));
        drawReadout(frame, m_pointer->pixel, tr("%1 × %2").arg(shortNumber(area.width), shortNumber(area.height)));
        return;
    }
    const double radius = m_kind == Kind::RectangleWall ? 3.5 : pickReach;
    painter.drawEllipse(frame.view.toScreen(isAimed ? *m_start : end), radius, radius);
    if (isAimed)
        drawArrow(painter, frame.view.toScreen(*m_start), frame.view.toScreen(end), frame.colours.selection);
}

void StrokeTool::cancel()
{
    m_start.reset();
    m_pointer.reset();
}

void StrokeTool::press(const Pointer& pointer)
{
    move(pointer);
    m_start = pointer.button == Qt::LeftButton ? std::optional(m_pointer->place) : std::nullopt;
}

void StrokeTool::move(const Pointer& pointer)
{
    m_pointer = pointer;
    m_pointer->place = snapped(context(), pointer.place, pointer.modifiers);
}

void StrokeTool::release(const Pointer& pointer)
{
    if (!m_start || pointer.button != Qt::LeftButton)
        return;
    move(pointer);
    add(*std::exchange(m_start, std::nullopt), Pointer(*m_pointer));
}

void StrokeTool::add(Vec2 start, const Pointer& end)
{
    Document& document = context().document;
    switch (m_kind) {
    case Kind::RectangleWall:
        addRectangle(Rect::spanning(start, end.place));
        break;
    case Kind::Guard:
        addGuard(start, end);
        break;
    case Kind::Camera:
        addCamera(start, end);
        break;
    case Kind::Vehicle:
        document.select(Selection::of(document.edit(
            tr("Add Vehicle"), [&](Level& level) { addVehicle(level, start, tidied(end.place - start)); })));
        break;
    case Kind::Player:
        document.edit(tr("Place Player"), [&](Level& level) { placePlayer(level, end.place); });
        document.select(Selection::of(document.level().player->id));
        break;
    case Kind::Goal:
        document.edit(tr("Place Goal"), [&](Level& level) { placeGoal(level, end.place); });
        document.select(Selection::of(document.level().goal->id));
        break;
    }
}

void StrokeTool::addRectangle(const Rect& area)
{
    if (area.width == 0 || area.height == 0)
        return;
    const Vec2 low = area.least();
    const Vec2 high = tidied(area.greatest());
    Document& document = context().document;
    document.select(Selection::of(document.edit(tr("Draw Wall"), [&](Level& level) {
        addWall(level, {low, {high.x, low.y}, high, {low.x, high.y}}, true, context().settings.blocks);
    })));
}

void StrokeTool::addGuard(Vec2 post, const Pointer& end)
{
    Document& document = context().document;
    std::optional<Hit> onRoute;
    for (const Hit& hit : hitsAt(context(), post)) {
        if (!onRoute && post == end.place && findById(document.level().routes, hit.id))
            onRoute = hit;
    }
    const std::string& behaviour = context().settings.behaviour;
    document.select(Selection::of(document.edit(tr("Add Guard"), [&](Level& level) {
        if (!onRoute) {
            addStandingGuard(level, post, headingFrom(post, end), behaviour);
            return;
        }
        addGuardToRoute(level, findById(level.routes, onRoute->id)->name, behaviour);
        if (onRoute->point)
            level.guards.back().start = static_cast<int>(*onRoute->point);
    })));
}

void StrokeTool::addCamera(Vec2 post, const Pointer& end)
{
    Document& document = context().document;
    document.select(Selection::of(document.edit(tr("Add Camera"), [&](Level& level) {
        addStandingGuard(level, post, headingFrom(post, end), newCameraBehaviour(level));
    })));
}

double StrokeTool::headingFrom(Vec2 post, const Pointer& end) const
{
    return wrappedAngle(snappedAngle(context(), angleOf(end.place - post), end.modifiers));
}

} // namespace patrol::ui
