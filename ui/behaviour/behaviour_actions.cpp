#include "ui/behaviour/behaviour_actions.h"

#include "core/editing/behaviour_edits.h"
#include "core/editing/entity_edits.h"
#include "core/editing/fragment.h"
#include "core/formats/level/level_file.h"
#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"
#include "ui/behaviour/behaviour_focus.h"
#include "ui/document/conversions.h"
#include "ui/style/actions.h"

#include <QClipboard>
#include <QGuiApplication>

#include <set>

namespace patrol::ui {

namespace {

/// Those that are selected, and those on selected routes.
std::set<EntityId> guardsToAssign(const Document& document)
{
    std::set<std::string_view> routes;
    for (const Route& route : document.level().routes) {
        if (document.selection().contains(route.id))
            routes.insert(route.name);
    }
    std::set<EntityId> guards;
    for (const Guard& guard : document.level().guards) {
        if (document.selection().contains(guard.id) || routes.contains(guard.route))
            guards.insert(guards.end(), guard.id);
    }
    return guards;
}

std::vector<Behaviour> behavioursOnClipboard()
{
    try {
        return parseLevel(QGuiApplication::clipboard()->text().toStdString()).level.behaviours;
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

BehaviourActions::BehaviourActions(BehaviourFocus& focus, QObject* parent)
    : QObject(parent),
      create(makeAction({"new-behaviour", tr("New Behaviour"), tr("Start a behaviour from a single state."), {}, "new"},
                        this, [this] { addLike(blankBehaviour(), create->text()); })),
      duplicate(makeAction({"duplicate-behaviour",
                            tr("Duplicate Behaviour"),
                            tr("Make a copy to change, and leave this one's guards as they are."),
                            {},
                            "duplicate"},
                           this, [this] { addLike(m_focus.behaviour(), duplicate->text()); })),
      rename(makeAction(
          {"rename-behaviour", tr("Rename Behaviour"), tr("Give it another name. Its guards keep it."), {}, "rename"},
          this)),
      remove(makeAction({"delete-behaviour",
                         tr("Delete Behaviour"),
                         tr("Its guards take the built-in behaviour of the same name, or else classic."),
                         {},
                         "delete"},
                        this, [this] { removeShown(); })),
      copy(makeAction({"copy-behaviour",
                       tr("Copy Behaviour"),
                       tr("Put it on the clipboard, to paste into another level."),
                       {},
                       "copy"},
                      this, [this] { copyShown(); })),
      paste(makeAction({"paste-behaviour",
                        tr("Paste Behaviour"),
                        tr("Add the behaviour on the clipboard to this level."),
                        {},
                        "paste"},
                       this, [this] { pasteFromClipboard(); })),
      assign(makeAction({"assign-behaviour",
                         tr("Assign to Selected Guards"),
                         tr("Give this behaviour to the selected guards, and to those on selected routes."),
                         {},
                         "guard"},
                        this, [this] { assignToSelection(); })),
      m_focus(focus)
{
    assign->setIconText(tr("Assign"));
    connect(&focus, &BehaviourFocus::switched, this, &BehaviourActions::refresh);
    connect(&focus.document(), &Document::levelChanged, this, &BehaviourActions::refresh);
    connect(&focus.document(), &Document::selectionChanged, this, &BehaviourActions::refresh);
    connect(&focus.document(), &Document::gestureEnded, this, &BehaviourActions::refresh);
    refresh();
}

void BehaviourActions::refresh()
{
    if (m_focus.document().inGesture())
        return;
    const bool hasOriginal = findBuiltInBehaviour(m_focus.behaviour().name) != nullptr;
    remove->setText(hasOriginal ? tr("Revert to Built-in") : tr("Delete Behaviour"));
    remove->setEnabled(!m_focus.isBuiltIn());
    assign->setEnabled(!guardsToAssign(m_focus.document()).empty());
}

void BehaviourActions::addLike(const Behaviour& model, const QString& description)
{
    std::string name;
    m_focus.document().edit(description, [&](Level& level) { name = addBehaviour(level, model); });
    m_focus.show(name);
}

void BehaviourActions::removeShown()
{
    m_focus.document().edit(remove->text(),
                            [id = m_focus.behaviour().id](Level& level) { removeEntities(level, {id}); });
}

void BehaviourActions::copyShown()
{
    Level fragment;
    fragment.behaviours.push_back(m_focus.behaviour());
    QGuiApplication::clipboard()->setText(toQString(levelText(fragment)));
}

void BehaviourActions::pasteFromClipboard()
{
    Level fragment;
    fragment.behaviours = behavioursOnClipboard();
    if (fragment.behaviours.empty()) {
        Q_EMIT refused(tr("The clipboard holds no behaviour."));
        return;
    }
    Document& document = m_focus.document();
    const std::vector<EntityId> added =
        document.edit(paste->text(), [&](Level& level) { mergeFragment(level, fragment); });
    // The level may have had the very same already.
    m_focus.show(added.empty() ? fragment.behaviours.front().name : findEntity(document.level(), added.front())->name);
}

void BehaviourActions::assignToSelection()
{
    const std::set<EntityId> guards = guardsToAssign(m_focus.document());
    m_focus.document().edit(tr("Assign Behaviour"), [&, name = m_focus.behaviour().name](Level& level) {
        for (Guard& guard : level.guards) {
            if (guards.contains(guard.id))
                guard.behaviour = name;
        }
    });
}

} // namespace patrol::ui
