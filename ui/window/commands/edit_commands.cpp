#include "ui/window/commands/edit_commands.h"

#include "core/editing/entity_edits.h"
#include "core/editing/fragment.h"
#include "core/editing/geometry/point_edits.h"
#include "core/editing/geometry/transform_edits.h"
#include "core/formats/level/level_file.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/style/actions.h"

#include <QClipboard>
#include <QGuiApplication>

namespace patrol::ui {

namespace {

Vec2 inWholeSteps(Vec2 shift, double step)
{
    return Vec2{std::round(shift.x / step), std::round(shift.y / step)} * step;
}

} // namespace

EditCommands::EditCommands(Document& document, CanvasView& canvas) : m_document(document), m_canvas(canvas)
{
    addHistoryActions();
    QAction* cut =
        makeAction({"cut", tr("Cu&t"), tr("Move the selection to the clipboard."), {QKeySequence::Cut}}, this, [this] {
            copy();
            m_document.edit(tr("Cut"),
                            [this](Level& level) { removeEntities(level, m_document.selection().entities); });
        });
    QAction* copy =
        makeAction({"copy", tr("&Copy"), tr("Copy the selection, for this window or another."), {QKeySequence::Copy}},
                   this, &EditCommands::copy);
    QAction* paste = makeAction(
        {"paste", tr("&Paste"), tr("Paste at the pointer, or else where it was copied from."), {QKeySequence::Paste}},
        this, &EditCommands::paste);
    QAction* duplicate = makeAction(
        {"duplicate", tr("Dup&licate"), tr("Add a copy of the selection beside it."), {Qt::CTRL | Qt::Key_D}}, this,
        &EditCommands::duplicate);
    QAction* remove = makeAction({"delete",
                                  tr("&Delete"),
                                  tr("Delete the selected things or points."),
                                  {QKeySequence::Delete, Qt::Key_Backspace}},
                                 this, &EditCommands::remove);
    QAction* all = makeAction({"select-all",
                               tr("Select &All"),
                               tr("Select all that is neither hidden nor locked."),
                               {QKeySequence::SelectAll}},
                              this, [this] { m_document.select(selectAll(m_document.level())); });
    QAction* none = makeAction({"select-none",
                                tr("Select &None"),
                                tr("Clear the selection, and show the level's own settings."),
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
                               this, [this] { m_document.select({}); });
    m_clipboard = {cut, copy, paste, duplicate, remove};
    m_selecting = {all, none};
    m_focusBound = {cut, copy, paste, remove, all};
    for (QAction* action : std::as_const(m_focusBound))
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    const auto follow = [=, this] {
        for (QAction* action : {cut, copy, duplicate, remove, none})
            action->setEnabled(!m_document.selection().empty());
    };
    connect(&document, &Document::selectionChanged, this, follow);
    follow();
}

void EditCommands::listenIn(QWidget& widget)
{
    widget.addActions(m_focusBound);
}

// Not QUndoStack's own actions, whose texts would fall back on Qt's catalogue and bring no tooltip.
void EditCommands::addHistoryActions()
{
    QUndoStack& stack = m_document.undoStack();
    // In the middle of a drag, the drag is what gets taken back.
    const auto undoOne = [this] {
        m_document.inGesture() ? m_document.cancelGesture() : m_document.undoStack().undo();
    };
    QAction* undo =
        makeAction({"undo", tr("&Undo"), tr("Take back the last edit."), {QKeySequence::Undo}}, this, undoOne);
    QAction* redo = makeAction(
        {"redo", tr("&Redo"), tr("Make the edit again."), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        this, [&stack] { stack.redo(); });
    const auto follow = [&stack, undo, redo] {
        undo->setEnabled(stack.canUndo());
        setActionText(*undo, stack.canUndo() ? tr("&Undo %1").arg(menuText(stack.undoText())) : tr("&Undo"));
        redo->setEnabled(stack.canRedo());
        setActionText(*redo, stack.canRedo() ? tr("&Redo %1").arg(menuText(stack.redoText())) : tr("&Redo"));
    };
    connect(&stack, &QUndoStack::indexChanged, this, follow);
    follow();
    m_history = {undo, redo};
}

void EditCommands::copy()
{
    Level fragment = extractFragment(m_document.level(), m_document.selection());
    addStandIns(fragment);
    QGuiApplication::clipboard()->setText(toQString(levelText(fragment)));
}

void EditCommands::paste()
{
    Level fragment;
    try {
        fragment = parseLevel(QGuiApplication::clipboard()->text().toStdString()).level;
    } catch (const FileError&) {
        Q_EMIT reported(tr("The clipboard holds nothing from a level."));
        return;
    }
    removeStandIns(fragment);
    const Vec2 centre = Rect::around(selectedPlaces(fragment, everythingIn(fragment))).centre();
    const Rect visible = m_canvas.levelScene().viewport().visible();
    const Vec2 target = m_canvas.pointerPlace().value_or(visible.contains(centre) ? centre : visible.centre());
    addFragment(tr("Paste"), std::move(fragment),
                inWholeSteps(target - centre, m_canvas.levelScene().overlays().gridStep));
}

void EditCommands::duplicate()
{
    Level fragment = extractFragment(m_document.level(), m_document.selection());
    fragment.player.reset();
    fragment.goal.reset();
    const double step = m_canvas.levelScene().overlays().gridStep;
    const double offset = std::ceil(16 / m_canvas.levelScene().viewport().scale / step) * step;
    addFragment(tr("Duplicate"), std::move(fragment), {offset, offset});
}

void EditCommands::remove()
{
    const Selection selection = m_document.selection();
    std::set<EntityId> whole = selection.entities;
    std::erase_if(whole, [&](EntityId id) { return selection.hasPointsOf(id); });
    m_document.edit(tr("Delete"), [&](Level& level) {
        removePoints(level, selection.points);
        removeEntities(level, whole);
    });
    m_document.select({});
}

void EditCommands::addFragment(const QString& description, Level fragment, Vec2 shift)
{
    transformSelection(fragment, everythingIn(fragment), Transform::translation(shift));
    Selection added =
        Selection::of(m_document.edit(description, [&](Level& level) { mergeFragment(level, fragment); }));
    for (const Behaviour& behaviour : m_document.level().behaviours)
        added.entities.erase(behaviour.id);
    if (!added.empty())
        m_document.select(added);
}

} // namespace patrol::ui
