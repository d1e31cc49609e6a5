#include "ui/tools/tool_box.h"

#include "core/model/lookup.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/actions.h"
#include "ui/tools/doorway_tool.h"
#include "ui/tools/path_tool.h"
#include "ui/tools/select_tool.h"
#include "ui/tools/stroke_tool.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace patrol::ui {

ToolBox::ToolBox(Document& document, Playback& playback, CanvasView& view)
    : CanvasLayer(view.levelScene(), Depth::Tool), m_view(view),
      m_context{document, playback, view.levelScene(), m_settings}
{
    addTools();
    takeUp(m_select);
    view.setInput(this);

    connect(m_select, &SelectTool::contextMenuRequested, this,
            [this](QPointF pixel) { Q_EMIT contextMenuRequested(m_view.mapToGlobal(pixel.toPoint())); });
    // What a tool holds half done may refer to things that another edit has just changed.
    const auto dropWorkInHand = [this] {
        if (m_toolIsActing)
            return;
        dispatch([](Tool& tool) { tool.cancel(); });
    };
    connect(&document, &Document::levelChanged, this, dropWorkInHand);
    connect(&playback, &Playback::playingChanged, this, dropWorkInHand);
    connect(&document, &Document::selectionChanged, this, &ToolBox::refresh);
    connect(&view, &CanvasView::pointerLeft, this, [this] {
        if (!m_current->isBusy())
            dispatch([](Tool& tool) { tool.cancel(); });
    });
}

ToolBox::~ToolBox()
{
    m_toolIsActing = true;
    m_current->cancel();
    m_view.setInput(nullptr);
}

QString ToolBox::hint() const
{
    if (!m_context.playback.isPlaying())
        return m_current->hint();
    if (!m_context.playback.world().player())
        return tr("Esc pauses.");
    return tr(
        "Arrow keys or WASD move the player. Shift creeps, at half speed and unheard. Esc pauses. R tries again.");
}

bool ToolBox::isDrawing() const
{
    return m_current != m_select;
}

void ToolBox::finishDraft()
{
    if (hasDraft())
        dispatch([](Tool& tool) { tool.finishDraft(); });
}

void ToolBox::extend(EntityId shape, ShapeEnd end)
{
    PathTool* tool = findById(m_context.document.level().routes, shape) ? m_route : m_thinWall;
    takeUp(tool);
    dispatch([&](Tool&) { tool->extend(shape, end); });
    m_toolIsBorrowed = true;
}

void ToolBox::draw(const Frame& frame)
{
    if (!m_context.playback.isPlaying())
        m_current->draw(frame);
}

void ToolBox::press(const Pointer& pointer)
{
    if (m_current != m_select)
        m_context.playback.pause();
    dispatch([&](Tool& tool) { tool.press(pointer); });
}

void ToolBox::move(const Pointer& pointer)
{
    dispatch([&](Tool& tool) { tool.move(pointer); });
}

void ToolBox::release(const Pointer& pointer)
{
    dispatch([&](Tool& tool) { tool.release(pointer); });
}

void ToolBox::doubleClick(const Pointer& pointer)
{
    dispatch([&](Tool& tool) { tool.doubleClick(pointer); });
}

bool ToolBox::wantsKey(const QKeyEvent& event) const
{
    return event.key() == Qt::Key_Escape || m_current->wantsKey(event);
}

void ToolBox::keyPress(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape)
        escape();
    else
        dispatch([&](Tool& tool) { tool.keyPress(event); });
}

// No tool's key is W, A, S or D, which move the player.
void ToolBox::addTools()
{
    using Path = PathTool::Kind;
    using Stroke = StrokeTool::Kind;
    m_select = add(new SelectTool(m_context), Adds::Other,
                   {"select", tr("&Select"), tr("Select, move and reshape things."), {Qt::Key_V}});
    m_route = add(new PathTool(m_context, Path::Route), Adds::Guards,
                  {"route", tr("&Route"), tr("Draw a patrol route, with a guard to walk it."), {Qt::Key_P}});
    add(new StrokeTool(m_context, Stroke::Guard), Adds::Guards,
        {"guard", tr("&Guard"), tr("Post a guard, or add a guard to a route."), {Qt::Key_G}});
    add(new StrokeTool(m_context, Stroke::Camera), Adds::Other,
        {"camera", tr("&Camera"), tr("Place a camera that sweeps to and fro."), {Qt::Key_C}});
    add(new StrokeTool(m_context, Stroke::RectangleWall), Adds::Walls,
        {"wall-rectangle", tr("R&ectangle Wall"), tr("Draw a solid rectangular wall."), {Qt::Key_B}});
    add(new PathTool(m_context, Path::SolidWall), Adds::Walls,
        {"wall-polygon", tr("Polygo&n Wall"), tr("Draw a solid wall of any shape."), {Qt::Key_N}});
    m_thinWall =
        add(new PathTool(m_context, Path::ThinWall), Adds::Walls,
            {"wall-line", tr("&Line Wall"), tr("Draw a thin wall, such as the outline of a room."), {Qt::Key_L}});
    add(new DoorwayTool(m_context), Adds::Other,
        {"doorway", tr("Door&way"), tr("Cut a doorway by dragging across a wall."), {Qt::Key_K}});
    add(new PathTool(m_context, Path::Zone), Adds::Other,
        {"zone", tr("Safe &Zone"), tr("Draw an area that no guard should ever see into."), {Qt::Key_Z}});
    add(new StrokeTool(m_context, Stroke::Player), Adds::Other,
        {"player", tr("Pla&yer"), tr("Place the player's start."), {Qt::Key_Y}});
    add(new StrokeTool(m_context, Stroke::Goal), Adds::Other,
        {"goal", tr("G&oal"), tr("Place the goal that the player must reach."), {Qt::Key_O}});
    add(new StrokeTool(m_context, Stroke::Vehicle), Adds::Other,
        {"vehicle", tr("Ve&hicle"), tr("Add a vehicle that moves by steering behaviours."), {Qt::Key_H}});
}

template <typename T>
T* ToolBox::add(T* tool, Adds adds, const ActionInfo& info)
{
    tool->setParent(this);
    QAction* action = makeAction(info, this, [this, tool] { takeUp(tool); });
    action->setCheckable(true);
    m_entries[tool] = {m_actions.addAction(action), adds};
    return tool;
}

void ToolBox::takeUp(Tool* tool)
{
    m_toolIsBorrowed = false;
    if (m_current)
        dispatch([](Tool& old) { old.cancel(); });
    m_current = tool;
    m_entries.at(tool).action->setChecked(true);
    m_view.setFocus();
    refresh();
    Q_EMIT toolChanged();
}

// Each press backs out of one thing.
void ToolBox::escape()
{
    if (m_current->isBusy())
        dispatch([](Tool& tool) { tool.cancel(); });
    else if (m_context.playback.isPlaying())
        m_context.playback.pause();
    else if (m_current != m_select)
        takeUp(m_select);
    else
        m_context.document.select({});
}

void ToolBox::refresh()
{
    m_view.setToolCursor(m_current->cursor());
    update();
    if (const QString text = hint(); std::exchange(m_lastHint, text) != text)
        Q_EMIT hintChanged(text);
}

template <typename Call>
void ToolBox::dispatch(const Call& call)
{
    const QScopedValueRollback acting(m_toolIsActing, true);
    call(*m_current);
    if (m_toolIsBorrowed && !m_current->isBusy())
        takeUp(m_select);
    refresh();
}

} // namespace patrol::ui
