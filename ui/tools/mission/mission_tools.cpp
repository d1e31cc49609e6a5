#include "ui/tools/mission/mission_tools.h"

#include "core/editing/entity_edits.h"
#include "core/editing/geometry/transform_edits.h"
#include "core/editing/geometry/wall_gap.h"
#include "ui/canvas/level_scene.h"
#include "ui/canvas/mission/mission_marks.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"
#include "ui/tools/mission/link_picking.h"
#include "ui/tools/selection/drags.h"
#include "ui/tools/snapping.h"

#include <algorithm>

namespace patrol::ui {

namespace {

Vec2 snappedPlace(const ToolContext& context, const Pointer& pointer)
{
    return snapped(context, pointer.place, pointer.modifiers);
}

void ringTarget(const Frame& frame, QPointF pixel)
{
    frame.painter.setPen(QPen(frame.colours.selection, 2));
    frame.painter.setBrush(withAlpha(frame.colours.selection, 40));
    frame.painter.drawEllipse(pixel, 2 * pickReach, 2 * pickReach);
}

} // namespace

QString ItemTool::hint() const
{
    switch (m_role) {
    case ItemRole::Key:
        return tr("Click to place a key, or drag from its place to the door that it unlocks.");
    case ItemRole::Loot:
        return tr("Click to place loot. The goal counts only once the player has all of it.");
    case ItemRole::Switch:
        return tr("Click to place a switch, or drag from its place to the guard, camera or light that it turns off.");
    case ItemRole::Lure:
        return tr("Click to place a lure, or drag from its place to where its noise sounds.");
    }
    return {};
}

void ItemTool::draw(const Frame& frame) const
{
    if (!pointer())
        return;
    const QPointF centre = frame.view.toScreen(snappedPlace(context(), start()));
    if (isDragging()) {
        drawArrow(frame.painter, centre, pointer()->pixel, frame.colours.selection);
        if (m_role != ItemRole::Lure && linkableAt(context(), pointer()->place))
            ringTarget(frame, pointer()->pixel);
    }
    drawItemBadge(frame, centre, m_role, roleColour(frame.colours, m_role), false);
}

void ItemTool::apply()
{
    const std::optional<Hit> target = isDragging() ? linkableAt(context(), pointer()->place) : std::nullopt;
    Document& document = context().document;
    document.select(Selection::of(document.edit(tr("Add Item"), [&](Level& level) {
        addItem(level, snappedPlace(context(), start()), m_role);
        Item& item = level.items.back();
        if (item.noise && isDragging())
            item.noise->at = snappedPlace(context(), *pointer());
        else if (const auto link = target ? linkBetween(level, item.id, target->id) : std::nullopt)
            addLink(level, *link);
    })));
}

QString LightTool::hint() const
{
    return tr("Click to place a light, or drag to set its radius too. It matters only in a dark zone.");
}

void LightTool::draw(const Frame& frame) const
{
    if (!pointer())
        return;
    const Light light = draft();
    const QPointF centre = frame.view.toScreen(light.position);
    frame.painter.setPen(QPen(frame.colours.selection, 1, Qt::DashLine));
    frame.painter.setBrush(withAlpha(frame.colours.glow, 35));
    frame.painter.drawEllipse(centre, light.radius * frame.view.scale, light.radius * frame.view.scale);
    drawLamp(frame, centre, true);
    if (isDragging())
        drawReadout(frame, pointer()->pixel, shortNumber(light.radius));
}

void LightTool::apply()
{
    Document& document = context().document;
    document.select(Selection::of(document.edit(tr("Add Light"), [light = draft()](Level& level) {
        addLight(level, light.position);
        level.lights.back().radius = light.radius;
    })));
}

Light LightTool::draft() const
{
    Light light{.position = snappedPlace(context(), start())};
    const double dragged = snappedLength(context(), distance(light.position, pointer()->place), pointer()->modifiers);
    if (isDragging() && dragged > 0)
        light.radius = dragged;
    return light;
}

QString DoorTool::hint() const
{
    return tr("Click a gap between walls, or drag across a wall to cut one. A drag on open floor draws the door.");
}

void DoorTool::draw(const Frame& frame) const
{
    if (isDragging()) {
        frame.painter.setPen(QPen(frame.colours.selection, 1, Qt::DashLine));
        frame.painter.drawLine(start().pixel, pointer()->pixel);
    }
    if (const std::optional<Draft> door = pointer() ? draft() : std::nullopt) {
        frame.painter.setPen(QPen(frame.colours.selection, 6, Qt::SolidLine, Qt::FlatCap));
        frame.painter.drawLine(frame.view.toScreen(door->line.from), frame.view.toScreen(door->line.to));
        drawReadout(frame, pointer()->pixel, shortNumber(distance(door->line.from, door->line.to)));
    }
}

void DoorTool::apply()
{
    const std::optional<Draft> door = draft();
    if (!door)
        return;
    Document& document = context().document;
    document.edit(tr("Add Door"), [&](Level& level) {
        if (door->cut)
            cutDoorway(level, *door->cut);
        addDoor(level, door->line.from, door->line.to);
    });
    document.select(Selection::of(document.level().doors.back().id));
}

std::optional<DoorTool::Draft> DoorTool::draft() const
{
    const Level& level = context().document.level();
    const LevelScene& scene = context().scene;
    const double reach = pickReach / scene.viewport().scale;
    const Segment stroke{start().place, isDragging() ? pointer()->place : start().place};
    const Vec2 middle = lerp(stroke.from, stroke.to, 0.5);
    const double widest = std::max(std::min(level.bounds.width, level.bounds.height) / 6, 4.0);
    const std::optional<Segment> gap = gapAt(level, middle, widest);

    // A drag from jamb to jamb touches walls too, but is not meant to cut them.
    const auto isStrokeEnd = [&](Vec2 jamb) {
        return std::min(distance(jamb, stroke.from), distance(jamb, stroke.to)) <= 2 * reach;
    };
    const bool spansGap = gap && isDragging() && isStrokeEnd(gap->from) && isStrokeEnd(gap->to);
    const bool isInGap = gap && !isDragging() && distanceSquared(*gap, middle) <= reach * reach &&
                         std::min(distance(gap->from, middle), distance(gap->to, middle)) >
                             std::min(reach, distance(gap->from, gap->to) / 4);
    const double step = isSnapping(context(), pointer()->modifiers) ? scene.overlays().gridStep : 0;
    if (const auto cut = spansGap || isInGap ? std::nullopt : findDoorway(level, stroke, reach, step))
        return Draft{{tidied(cut->sill.from + cut->depth / 2), tidied(cut->sill.to + cut->depth / 2)}, cut};

    if (gap && (!isDragging() || spansGap || gapSquared(*gap, stroke) == 0)) {
        const auto fills = [&](const Door& door) {
            return std::ranges::is_permutation(door.points, std::array{gap->from, gap->to});
        };
        return std::ranges::any_of(level.doors, fills) ? std::nullopt : std::optional(Draft{*gap});
    }
    const Segment line{snappedPlace(context(), start()), snappedPlace(context(), *pointer())};
    return isDragging() && line.from != line.to ? std::optional(Draft{line}) : std::nullopt;
}

QString LinkTool::hint() const
{
    return tr("Drag from an item to a door that it unlocks, a guard or light that it turns off, or an item that "
              "comes after it. The same drag again removes the link.");
}

void LinkTool::draw(const Frame& frame) const
{
    if (!pointer() || !linkableAt(context(), start().place))
        return;
    ringTarget(frame, start().pixel);
    if (!isDragging())
        return;
    drawArrow(frame.painter, start().pixel, pointer()->pixel, frame.colours.selection);
    if (const std::optional<MissionLink> link = draft()) {
        const QString text = linkText(context().document.level(), *link);
        ringTarget(frame, pointer()->pixel);
        drawReadout(frame, pointer()->pixel, exists(*link) ? tr("Remove: %1").arg(text) : text);
    }
}

void LinkTool::apply()
{
    const std::optional<MissionLink> link = draft();
    if (!link)
        return;
    Document& document = context().document;
    if (exists(*link))
        document.edit(tr("Remove Link"), [&](Level& level) { removeLink(level, *link); });
    else
        document.edit(tr("Add Link"), [&](Level& level) { addLink(level, *link); });
    document.select(Selection::of(link->item));
}

std::optional<MissionLink> LinkTool::draft() const
{
    const std::optional<Hit> source = isDragging() ? linkableAt(context(), start().place) : std::nullopt;
    return source ? linkDroppedAt(context(), source->id, pointer()->place) : std::nullopt;
}

bool LinkTool::exists(const MissionLink& link) const
{
    return std::ranges::count(missionLinks(context().document.level()), link) > 0;
}

} // namespace patrol::ui
