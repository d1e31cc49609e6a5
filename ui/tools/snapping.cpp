#include "ui/tools/snapping.h"

#include "core/editing/geometry/transform_edits.h"
#include "core/editing/shapes.h"
#include "core/geometry/angle.h"
#include "ui/canvas/level_scene.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/document/document.h"

namespace patrol::ui {

namespace {

struct SnapTargets {
    bool grid = false;
    bool points = false;
};

SnapTargets snapTargets(const ToolSettings& settings, Qt::KeyboardModifiers modifiers)
{
    if (!modifiers.testFlag(Qt::ControlModifier))
        return {settings.snapToGrid, settings.snapToPoints};
    const bool wasOff = !settings.snapToGrid && !settings.snapToPoints;
    return {!settings.snapToGrid, wasOff};
}

double roundedTo(double value, double step)
{
    return tidied(std::round(value / step) * step);
}

std::optional<Vec2> nearestPoint(const Level& level, Vec2 place, double reach, const Selection& moving)
{
    std::optional<Vec2> nearest;
    forEachShape(level, [&](const auto& shape) {
        for (std::size_t i = 0; i < shape.points.size() && !shape.hidden; ++i) {
            const Vec2 point = placeOf(shape.points[i]);
            if (distanceSquared(point, place) < reach * reach && !moving.carries({shape.id, i})) {
                nearest = point;
                reach = distance(point, place);
            }
        }
    });
    return nearest;
}

/// Zoomed out, only some of the grid's lines are drawn, and it is those that one aims at.
double snappedCoordinate(const ToolContext& context, double value, Qt::KeyboardModifiers modifiers)
{
    const Viewport& view = context.scene.viewport();
    const Overlays& overlays = context.scene.overlays();
    const double spacing = drawnGridStep(overlays, view);
    const double line = roundedTo(value, spacing);
    const bool isNear = std::abs(line - value) <= std::min(pickReach / view.scale, spacing / 4);
    const bool attracts = isNear && overlays.grid && isSnapping(context, modifiers);
    return snappedLength(context, attracts ? line : value, modifiers);
}

} // namespace

bool isSnapping(const ToolContext& context, Qt::KeyboardModifiers modifiers)
{
    return snapTargets(context.settings, modifiers).grid;
}

Vec2 snapped(const ToolContext& context, Vec2 place, Qt::KeyboardModifiers modifiers, const Selection& moving)
{
    const Vec2 rounded{snappedCoordinate(context, place.x, modifiers), snappedCoordinate(context, place.y, modifiers)};
    if (!snapTargets(context.settings, modifiers).points)
        return rounded;
    const double reach = pickReach / context.scene.viewport().scale;
    return nearestPoint(context.document.level(), place, reach, moving).value_or(rounded);
}

double snappedAngle(const ToolContext& context, double degrees, Qt::KeyboardModifiers modifiers)
{
    return roundedTo(degrees, isSnapping(context, modifiers) ? 15 : 1);
}

double snappedLength(const ToolContext& context, double length, Qt::KeyboardModifiers modifiers)
{
    const double pixel = std::pow(10, std::floor(std::log10(1 / context.scene.viewport().scale)));
    return roundedTo(length, isSnapping(context, modifiers) ? context.scene.overlays().gridStep : pixel);
}

Vec2 alongNearestAxis(Vec2 from, Vec2 place)
{
    const Vec2 offset = place - from;
    const Vec2 axis = directionOf(roundedTo(angleOf(offset), 45));
    // Measured along x or y, so that a place on the grid stays on it.
    const double reach = std::max(std::abs(offset.x), std::abs(offset.y));
    return tidied(from + Vec2{std::round(axis.x), std::round(axis.y)} * reach);
}

} // namespace patrol::ui
