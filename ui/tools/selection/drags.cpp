#include "ui/tools/selection/drags.h"

#include "core/editing/geometry/transform_edits.h"
#include "ui/canvas/level_scene.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"
#include "ui/tools/picking.h"
#include "ui/tools/snapping.h"

#include <QCoreApplication>

namespace patrol::ui {

namespace {

/// Edits the level as the pointer moves, and shows the value that it sets.
class EditingDrag : public Drag {
public:
    using Edit = std::function<QString(Level&, const Pointer&)>;

    /// A line is drawn to the pointer from `tether`, if there is one.
    EditingDrag(Document& document, const QString& action, Edit edit, std::optional<Vec2> tether = std::nullopt)
        : m_gesture(document, action), m_edit(std::move(edit)), m_tether(tether)
    {
    }

    void update(const Pointer& pointer) override
    {
        m_pixel = pointer.pixel;
        m_gesture.update([&](Level& level) { m_readout = m_edit(level, pointer); });
    }

    void finish() override { m_gesture.commit(); }
    void draw(const Frame& frame) const override
    {
        if (m_tether)
            drawArrow(frame.painter, frame.view.toScreen(*m_tether), m_pixel, frame.colours.selection, 1);
        drawReadout(frame, m_pixel, m_readout);
    }

private:
    Gesture m_gesture;
    Edit m_edit;
    std::optional<Vec2> m_tether;
    QPointF m_pixel;
    QString m_readout;
};

class RubberBand : public Drag {
public:
    RubberBand(const ToolContext& context, const Pointer& press)
        : m_context(context), m_press(press), m_end(press.place)
    {
    }

    void update(const Pointer& pointer) override { m_end = pointer.place; }

    void finish() override
    {
        Selection selection = extendsSelection(m_press.modifiers) ? m_context.document.selection() : Selection();
        selection.add(selectionIn(m_context, Rect::spanning(m_press.place, m_end)));
        m_context.document.select(selection);
    }

    void draw(const Frame& frame) const override
    {
        frame.painter.setPen(QPen(frame.colours.selection, 0));
        frame.painter.setBrush(withAlpha(frame.colours.selection, 30));
        frame.painter.drawRect(frame.view.toScreen(Rect::spanning(m_press.place, m_end)));
    }

private:
    ToolContext m_context;
    Pointer m_press;
    Vec2 m_end;
};

} // namespace

std::unique_ptr<Drag> startMove(const ToolContext& context, const Pointer& press, Vec2 anchor)
{
    const Selection moving = movablePart(context.document.level(), context.document.selection());
    auto move = [=](Level& level, const Pointer& pointer) {
        Vec2 target = snapped(context, anchor + pointer.place - press.place, pointer.modifiers, moving);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier))
            target = alongNearestAxis(anchor, target);
        transformSelection(level, moving, Transform::translation(target - anchor));
        return placeText(target);
    };
    return std::make_unique<EditingDrag>(context.document, QCoreApplication::translate("Drag", "Move"),
                                         std::move(move));
}

std::unique_ptr<Drag> startHandleDrag(const ToolContext& context, const Pointer& press, Handle handle)
{
    // The handle keeps its place under the pointer, so that it does not jump when it is taken off centre.
    const Vec2 grip = context.scene.viewport().toWorld(handle.pixel) - press.place;
    auto drag = [grip, apply = std::move(handle.apply)](Level& level, Pointer pointer) {
        pointer.place += grip;
        return apply(level, pointer);
    };
    std::optional<Vec2> tether;
    if (handle.look == Handle::Look::Link && handle.stem)
        tether = context.scene.viewport().toWorld(*handle.stem);
    return std::make_unique<EditingDrag>(context.document, handle.action, std::move(drag), tether);
}

std::unique_ptr<Drag> startRubberBand(const ToolContext& context, const Pointer& press)
{
    return std::make_unique<RubberBand>(context, press);
}

void drawReadout(const Frame& frame, QPointF pointer, const QString& text)
{
    const double halfWidth = frame.painter.fontMetrics().horizontalAdvance(text) / 2.0 + 4;
    const double x = std::min(pointer.x() + 16 + halfWidth, frame.view.size.width() - halfWidth);
    const double y = pointer.y() + (pointer.y() + 36 < frame.view.size.height() ? 26 : -20);
    drawLabel(frame, {x, y}, text, frame.colours.ink);
}

} // namespace patrol::ui
