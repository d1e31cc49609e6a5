#include "ui/tools/selection/handles.h"

#include "core/editing/geometry/transform_edits.h"
#include "core/geometry/angle.h"
#include "core/model/lookup.h"
#include "ui/canvas/level_scene.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"
#include "ui/tools/snapping.h"

#include <QCoreApplication>

namespace patrol::ui {

namespace {

/// In pixels: far enough out that a shape's own corners can still be grabbed, and their numbers read.
constexpr double cornerOffset = 30;
constexpr double turnOffset = 44;

class TransformText {
    Q_DECLARE_TR_FUNCTIONS(TransformText)
};

Handle cornerHandle(const ToolContext& context, const Selection& moving, const Rect& box, Vec2 outward)
{
    const Vec2 half{outward.x * box.width / 2, outward.y * box.height / 2};
    const Vec2 corner = box.centre() + half;
    const Vec2 pivot = box.centre() - half;
    const Viewport& view = context.scene.viewport();
    const Vec2 offset = outward * (cornerOffset / view.scale);

    auto apply = [=](Level& level, const Pointer& pointer) {
        const Vec2 reach = snapped(context, pointer.place - offset, pointer.modifiers, moving) - pivot;
        const auto factor = [](double wanted, double size) { return size == 0 || wanted == 0 ? 1 : wanted / size; };
        Vec2 scale{factor(reach.x, 2 * half.x), factor(reach.y, 2 * half.y)};
        if (pointer.modifiers.testFlag(Qt::ShiftModifier))
            scale.x = scale.y = box.width >= box.height ? scale.x : scale.y;
        transformSelection(level, moving, Transform::scaling(pivot, scale.x, scale.y));
        return TransformText::tr("%1 × %2").arg(shortNumber(std::abs(box.width * scale.x)),
                                                shortNumber(std::abs(box.height * scale.y)));
    };
    return {Handle::Look::Corner,
            view.toScreen(corner + offset),
            std::nullopt,
            TransformText::tr("Scale"),
            TransformText::tr("Drag to scale the selection. Shift keeps its proportions."),
            std::move(apply)};
}

Handle turnHandle(const ToolContext& context, const Selection& moving, const Rect& box)
{
    auto apply = [=](Level& level, const Pointer& pointer) {
        const double degrees =
            wrappedAngle(snappedAngle(context, angleOf(pointer.place - box.centre()) + 90, pointer.modifiers));
        transformSelection(level, moving, Transform::rotation(box.centre(), degrees));
        return TransformText::tr("%1°").arg(shortNumber(degrees));
    };
    QPointF knob = context.scene.viewport().toScreen(Vec2{box.centre().x, box.y});
    // Above a selection that fills the canvas, it comes down into reach.
    knob.ry() -= std::clamp(knob.y() - 2 * pickReach, 2 * pickReach, turnOffset);
    return {Handle::Look::Turn,
            knob,
            std::nullopt,
            TransformText::tr("Rotate"),
            TransformText::tr("Drag to rotate the selection. Ctrl inverts snapping."),
            std::move(apply)};
}

} // namespace

std::vector<Handle> transformHandlesOf(const ToolContext& context)
{
    const Level& level = context.document.level();
    const Selection& selection = context.document.selection();
    const Selection moving = movablePart(level, selection);
    const Rect box = Rect::around(selectedPlaces(level, moving));
    const bool hasExtent = box.width > 0 || box.height > 0;
    // A lure has two places, but each has a grip of its own.
    const bool isOneItem = selection.entities.size() == 1 && findById(level.items, *selection.entities.begin());
    if (!hasExtent || isOneItem || selectedPlaces(level, selection).size() < 2)
        return {};

    std::vector<Handle> handles{turnHandle(context, moving, box)};
    for (const Vec2 outward : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
        handles.push_back(cornerHandle(context, moving, box, outward));
    return handles;
}

} // namespace patrol::ui
