#include "ui/tools/tool_box.h"

#include "core/model/lookup.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/actions.h"
#include "ui/tools/doorway_tool.h"
#include "ui/tools/mission/mission_tools.h"
#include "ui/tools/mission/throwing.h"
#include "ui/tools/path_tool.h"
#include "ui/tools/selection/select_tool.h"
#include "ui/tools/stroke_tool.h"

#include <QKeyEvent>
#include <QMenu>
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
    connect(&document, &Document::levelReset, this, [this] {
        dispatch([](Tool& tool) { tool.cancel(); });
        if (isDrawing())
            takeUp(m_select);
    });
    connect(&document, &Document::levelChanged, this, [this] {
        if (!m_toolIsActing)
            dispatch([](Tool& tool) { tool.followEdit(); });
    });
    connect(&playback, &Playback::aboutToPlay, this, &ToolBox::finishDraft);
    connect(&playback, &Playback::playingChanged, this, [this] {
        if (!m_toolIsActing)
            dispatch([](Tool& tool) { tool.cancel(); });
    });
    connect(&document, &Document::selectionChanged, this, &ToolBox::refresh);
    connect(&view, &CanvasView::pointerLeft, this, [this] {
        m_pointerPixel.reset();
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
    const Level& level = m_context.document.level();
    if (!level.player)
        return tr("There is no player yet: press Y and click to place one. Esc pauses.");
    if (!m_context.playback.world().player())
        return tr("Esc pauses.");
    const QString aim = level.goal ? tr("Reach the goal without being caught.")
                                   : tr("There is no goal (O), so score by shaking off guards who chase you.");
    const QString keys =
        clicksThrow(m_context.playback)
            ? tr("Arrow keys or WASD move the player. Shift creeps. A click throws a noise. Esc pauses. R tries again.")
            : tr("Arrow keys or WASD move the player. Shift creeps, slow and unheard. Esc pauses. R tries again.");
    return aim + u' ' + keys;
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
    else if (m_pointerPixel)
        drawThrowAim(frame, m_context.playback, frame.view.toWorld(*m_pointerPixel));
}

void ToolBox::press(const Pointer& pointer)
{
    if (throws(pointer))
        return;
    if (m_current != m_select)
        m_context.playback.pause();
    dispatch([&](Tool& tool) { tool.press(pointer); });
}

void ToolBox::move(const Pointer& pointer)
{
    m_pointerPixel = pointer.pixel;
    dispatch([&](Tool& tool) { tool.move(pointer); });
}

void ToolBox::release(const Pointer& pointer)
{
    dispatch([&](Tool& tool) { tool.release(pointer); });
}

void ToolBox::doubleClick(const Pointer& pointer)
{
    if (throws(pointer))
        return;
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
    beginGroup({"guard-tools", tr("&Guards"), tr("Tools for guards and cameras."), {}, "guard"});
    add(new StrokeTool(m_context, Stroke::Guard), Adds::Guards,
        {"guard", tr("&Guard"), tr("Post a guard, or add a guard to a route."), {Qt::Key_G}});
    add(new StrokeTool(m_context, Stroke::Camera), Adds::Other,
        {"camera", tr("&Camera"), tr("Place a camera that sweeps to and fro."), {Qt::Key_C}});
    endGroup();
    beginGroup({"wall-tools", tr("&Walls and Doors"), tr("Tools for walls, doorways and doors."), {}, "wall"});
    add(new StrokeTool(m_context, Stroke::RectangleWall), Adds::Walls,
        {"wall-rectangle", tr("R&ectangle Wall"), tr("Draw a solid rectangular wall."), {Qt::Key_B}});
    add(new PathTool(m_context, Path::SolidWall), Adds::Walls,
        {"wall-polygon", tr("Polygo&n Wall"), tr("Draw a solid wall of any shape."), {Qt::Key_N}});
    m_thinWall =
        add(new PathTool(m_context, Path::ThinWall), Adds::Walls,
            {"wall-line", tr("&Line Wall"), tr("Draw a thin wall, such as the outline of a room."), {Qt::Key_L}});
    add(new DoorwayTool(m_context), Adds::Other,
        {"doorway", tr("Door&way"), tr("Cut a doorway by dragging across a wall."), {Qt::Key_K}});
    add(new DoorTool(m_context), Adds::Other,
        {"door", tr("&Door"), tr("Hang a door in a gap, or in a wall."), {Qt::SHIFT | Qt::Key_K}});
    endGroup();
    add(new StrokeTool(m_context, Stroke::Player), Adds::Other,
        {"player", tr("Pla&yer"), tr("Place the player's start."), {Qt::Key_Y}});
    add(new StrokeTool(m_context, Stroke::Goal), Adds::Other,
        {"goal", tr("G&oal"), tr("Place the goal that the player must reach."), {Qt::Key_O}});
    addItemTools();
    addZoneTools();
    add(new StrokeTool(m_context, Stroke::Vehicle), Adds::Other,
        {"vehicle", tr("Ve&hicle"), tr("Add a vehicle that moves by steering behaviours."), {Qt::Key_H}});
}

void ToolBox::addItemTools()
{
    beginGroup({"item-tools", tr("&Items"), tr("Tools for keys, loot, switches, lures and their links."), {}, "item"});
    add(new ItemTool(m_context, ItemRole::Key), Adds::Other,
        {"key", tr("&Key"), tr("Place a key, to unlock a door."), {Qt::Key_I}, "item"});
    add(new ItemTool(m_context, ItemRole::Loot), Adds::Other,
        {"loot",
         tr("&Loot"),
         tr("Place something that must be taken before the goal counts."),
         {Qt::SHIFT | Qt::Key_I}});
    add(new ItemTool(m_context, ItemRole::Switch), Adds::Other,
        {"switch", tr("&Switch"), tr("Place a switch, to turn off guards, cameras or lights."), {Qt::Key_U}});
    add(new ItemTool(m_context, ItemRole::Lure), Adds::Other,
        {"lure", tr("L&ure"), tr("Place something that makes a noise, to draw guards away."), {Qt::SHIFT | Qt::Key_U}});
    add(new LinkTool(m_context), Adds::Other,
        {"link", tr("Li&nk"), tr("Link an item to a door, a guard, a light or a later item."), {Qt::Key_M}});
    endGroup();
}

void ToolBox::addZoneTools()
{
    const auto addZoneTool = [this](ZoneKind kind, const ActionInfo& info) {
        add(new PathTool(m_context, PathTool::Kind::Zone, kind), Adds::Other, info);
    };
    beginGroup({"zone-tools", tr("&Zones and Lights"), tr("Tools for each kind of zone, and for lights."), {}, "zone"});
    addZoneTool(ZoneKind::Safe,
                {"zone", tr("Safe &Zone"), tr("Draw an area that no guard should ever see into."), {Qt::Key_Z}});
    addZoneTool(
        ZoneKind::Dark,
        {"zone-dark", tr("&Darkness"), tr("Draw an area in which guards see less far."), {Qt::SHIFT | Qt::Key_Z}});
    add(new LightTool(m_context), Adds::Other,
        {"light", tr("&Light"), tr("Place a light, which undoes the darkness round it."), {Qt::SHIFT | Qt::Key_L}});
    addZoneTool(ZoneKind::Cover,
                {"zone-cover", tr("&Cover"), tr("Draw an area that hides the player from all but near sight.")});
    addZoneTool(ZoneKind::Noisy,
                {"zone-noisy", tr("&Noisy Floor"), tr("Draw an area in which even creeping is heard.")});
    addZoneTool(ZoneKind::Room, {"zone-room", tr("&Room Name"), tr("Draw an area whose name shows on the map.")});
    endGroup();
}

void ToolBox::beginGroup(const ActionInfo& info)
{
    m_openGroup = new QMenu(&m_view);
    m_openGroup->setToolTipsVisible(true);
    m_menuEntries << makeAction(info, this);
    m_menuEntries.last()->setMenu(m_openGroup);
}

template <typename T>
T* ToolBox::add(T* tool, Adds adds, const ActionInfo& info)
{
    tool->setParent(this);
    QAction* action = makeAction(info, this, [this, tool] {
        m_context.playback.pause();
        takeUp(tool);
    });
    action->setCheckable(true);
    m_entries[tool] = {m_actions.addAction(action), adds};
    if (m_openGroup)
        m_openGroup->addAction(action);
    else
        m_menuEntries << action;
    return tool;
}

void ToolBox::takeUp(Tool* tool)
{
    m_toolIsBorrowed = false;
    if (m_current) {
        finishDraft();
        dispatch([](Tool& old) { old.cancel(); });
    }
    m_current = tool;
    m_entries.at(tool).action->setChecked(true);
    m_view.setFocus();
    refresh();
    Q_EMIT toolChanged();
}

bool ToolBox::throws(const Pointer& pointer)
{
    const bool isThrow = pointer.button == Qt::LeftButton && clicksThrow(m_context.playback);
    if (isThrow && m_context.playback.world().throwsLeft() > 0)
        m_context.playback.throwAt(pointer.place);
    return isThrow;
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
    m_view.setToolCursor(clicksThrow(m_context.playback) ? Qt::CrossCursor : m_current->cursor());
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
