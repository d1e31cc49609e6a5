#include "ui/tools/selection/select_tool.h"

#include "core/editing/geometry/point_edits.h"
#include "core/editing/geometry/transform_edits.h"
#include "core/editing/shapes.h"
#include "core/geometry/segment.h"
#include "core/model/lookup.h"
#include "ui/canvas/level_scene.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/tools/snapping.h"

#include <QKeyEvent>

namespace patrol::ui {

namespace {

constexpr double dragThreshold = 4;

Vec2 nudgeFor(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return {-1, 0};
    case Qt::Key_Right:
        return {1, 0};
    case Qt::Key_Up:
        return {0, -1};
    case Qt::Key_Down:
        return {0, 1};
    default:
        return {};
    }
}

} // namespace

QString SelectTool::hint() const
{
    if (m_drag)
        return tr("Release to finish. Ctrl inverts snapping, Shift constrains, Esc cancels.");
    if (m_hotHandle)
        return m_hotHandle->hint;
    const Document& document = context().document;
    if (const auto segment = selectedSegment(document.level(), document.selection());
        segment && canRemoveSegment(document.level(), *segment))
        return tr("Drag to move the two points. X deletes the segment between them. Right-click for more.");
    if (m_hotHit && m_hotHit->segment)
        return tr("Drag to move. Double-click inserts a point. Alt-click reaches beneath. Right-click for more.");
    if (m_hotHit && !m_hotHit->isFloor)
        return tr("Drag to move. Shift or Ctrl toggles. Alt-click reaches beneath. Right-click for more.");
    return tr("Click or drag a band to select. Arrows nudge. Ctrl+wheel zooms. Middle or Space drag pans.");
}

Qt::CursorShape SelectTool::cursor() const
{
    return m_hotHandle || (m_hotHit && m_hotHit->point) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void SelectTool::draw(const Frame& frame) const
{
    if (m_drag) {
        m_drag->draw(frame);
        return;
    }
    for (const Handle& handle : handlesOf(context()))
        drawHandle(frame, handle, m_hotHandle && m_hotHandle->pixel == handle.pixel);
}

void SelectTool::cancel()
{
    m_press.reset();
    m_hotHandle.reset();
    m_hotHit.reset();
    m_drag.reset();
}

void SelectTool::press(const Pointer& pointer)
{
    if (m_press) {
        cancel();
        return;
    }
    if (pointer.button != Qt::LeftButton && pointer.button != Qt::RightButton)
        return;
    context().playback.settleBriefly();
    Press pressed{pointer};
    if (pointer.button == Qt::LeftButton)
        pressed.handle = handleAt(pointer.pixel);
    if (!pressed.handle)
        pressed.hit = hitFor(pointer);
    const bool mayStartBand = pressed.hit && pressed.hit->isFloor && pointer.button == Qt::LeftButton;
    if (pressed.hit && !mayStartBand && !isPartOfSelection(*pressed.hit) && !extendsSelection(pointer.modifiers))
        context().document.select(pressed.hit->selection());

    if (pointer.button == Qt::RightButton)
        Q_EMIT contextMenuRequested(pointer.pixel);
    else
        m_press = std::move(pressed);
}

void SelectTool::move(const Pointer& pointer)
{
    if (!m_press) {
        hover(pointer);
        return;
    }
    if (!m_drag && QLineF(m_press->pointer.pixel, pointer.pixel).length() >= dragThreshold)
        m_drag = startDrag(Press(*m_press));
    if (m_drag)
        m_drag->update(pointer);
}

void SelectTool::release(const Pointer& pointer)
{
    if (!m_press || pointer.button != Qt::LeftButton)
        return;
    const Press pressed = *std::exchange(m_press, std::nullopt);
    if (const std::unique_ptr<Drag> drag = std::move(m_drag))
        drag->finish();
    else
        click(pressed);
    hover(pointer);
}

void SelectTool::doubleClick(const Pointer& pointer)
{
    const std::vector<Hit> hits = hitsAt(context(), pointer.place);
    if (pointer.button != Qt::LeftButton || pointer.modifiers.testFlag(Qt::AltModifier) || hits.empty() ||
        !hits.front().segment) {
        press(pointer);
        return;
    }
    const PointRef inserted{hits.front().id, *hits.front().segment + 1};
    Vec2 place;
    withShape(context().document.level(), inserted.shape, [&](const auto& shape) {
        const Segment segment{placeOf(shape.points[inserted.index - 1]),
                              placeOf(shape.points[inserted.index % shape.points.size()])};
        // On the segment even where the grid is not, so that the shape keeps its outline.
        place = tidied(closestPoint(segment, snapped(context(), pointer.place, pointer.modifiers)));
    });
    context().document.edit(tr("Insert Point"), [&](Level& level) { insertPoint(level, inserted, place); });
    context().document.select(Selection::of(inserted));
}

bool SelectTool::wantsKey(const QKeyEvent& event) const
{
    if (m_press)
        return event.matches(QKeySequence::Undo);
    return nudgeFor(event.key()) != Vec2{} && !context().document.selection().empty();
}

void SelectTool::keyPress(const QKeyEvent& event)
{
    if (m_press) {
        cancel();
        return;
    }
    double step = context().scene.overlays().gridStep;
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        step *= 10;
    else if (event.modifiers().testFlag(Qt::ControlModifier))
        step /= 10;
    Document& document = context().document;
    Vec2 shift = nudgeFor(event.key()) * step;
    // A key that is held down is one gesture, so each repeat replaces the step before it.
    if (event.isAutoRepeat() && m_lastNudge.result.lock() == document.snapshot()) {
        document.undoStack().undo();
        shift += m_lastNudge.shift;
    }
    const std::shared_ptr<const Level> before = document.snapshot();
    document.edit(tr("Nudge"), [&](Level& level) {
        transformSelection(level, movablePart(level, document.selection()), Transform::translation(shift));
    });
    m_lastNudge = {shift, document.snapshot() == before ? nullptr : document.snapshot()};
}

std::optional<Handle> SelectTool::handleAt(QPointF pixel) const
{
    for (Handle& handle : handlesOf(context())) {
        if (QLineF(handle.pixel, pixel).length() <= pickReach)
            return std::move(handle);
    }
    return std::nullopt;
}

std::optional<Hit> SelectTool::hitFor(const Pointer& pointer) const
{
    std::vector<Hit> hits = hitsAt(context(), pointer.place);
    if (hits.empty())
        return std::nullopt;
    if (!pointer.modifiers.testFlag(Qt::AltModifier))
        return hits.front();

    // Going by id gives an order that does not change as the selection does, so that each entity gets its turn.
    const Selection& selection = context().document.selection();
    const bool isCycling = std::ranges::any_of(hits, [&](const Hit& hit) { return selection.contains(hit.id); });
    const EntityId top = hits.front().id;
    std::ranges::stable_sort(hits, {}, &Hit::id);
    EntityId current = top;
    for (const Hit& hit : hits)
        current = isCycling && selection.contains(hit.id) ? hit.id : current;
    const auto next = std::ranges::upper_bound(hits, current, {}, &Hit::id);
    return next == hits.end() ? hits.front() : *next;
}

bool SelectTool::isPartOfSelection(const Hit& hit) const
{
    const Selection& selection = context().document.selection();
    // A point of the one selected shape is taken alone. Among several shapes, it is a grip on them all.
    if (hit.point)
        return selection.contains(PointRef{hit.id, *hit.point}) ||
               (selection.containsWhole(hit.id) && selection.entities.size() > 1);
    if (hit.segment && selection.contains(PointRef{hit.id, *hit.segment}))
        return selection.pointsOf(hit.id).size() > 1;
    return selection.containsWhole(hit.id);
}

std::unique_ptr<Drag> SelectTool::startDrag(const Press& press)
{
    if (press.handle)
        return startHandleDrag(context(), press.pointer, *press.handle);
    if (!press.hit || press.hit->isFloor)
        return startRubberBand(context(), press.pointer);

    Document& document = context().document;
    Hit grabbed = *press.hit;
    if (!isPartOfSelection(grabbed))
        document.select(grabbed.selection());
    // A guard covers the waypoint that it starts on, and it is the waypoint that one means to drag.
    const Guard* guard = findById(document.level().guards, grabbed.id);
    if (guard && !guard->position && document.selection().entities.size() == 1) {
        const EntityId route = findByName(document.level().routes, guard->route)->id;
        const std::vector<Hit> beneath = hitsAt(context(), grabbed.anchor);
        const auto waypoint =
            std::ranges::find_if(beneath, [route](const Hit& hit) { return hit.id == route && hit.point; });
        if (waypoint != beneath.end()) {
            grabbed = *waypoint;
            document.select(grabbed.selection());
        }
    }
    return startMove(context(), press.pointer, grabbed.anchor);
}

void SelectTool::click(const Press& press)
{
    if (press.handle)
        return;
    Selection selection = context().document.selection();
    if (!extendsSelection(press.pointer.modifiers))
        selection = press.hit ? press.hit->selection() : Selection();
    else if (press.hit && press.hit->point)
        selection.toggle(PointRef{press.hit->id, *press.hit->point});
    else if (press.hit)
        selection.toggle(press.hit->id);
    context().document.select(selection);
}

void SelectTool::hover(const Pointer& pointer)
{
    m_hotHandle = handleAt(pointer.pixel);
    const std::vector<Hit> hits = hitsAt(context(), pointer.place);
    m_hotHit = hits.empty() ? std::nullopt : std::optional(hits.front());
}

} // namespace patrol::ui
