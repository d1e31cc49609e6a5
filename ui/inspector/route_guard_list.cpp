#include "ui/inspector/route_guard_list.h"

#include "core/editing/entity_edits.h"
#include "core/model/new_guards.h"
#include "ui/document/conversions.h"
#include "ui/inspector/selected.h"
#include "ui/style/actions.h"
#include "ui/timing/timing_commands.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/row_list.h"

#include <QToolButton>

#include <algorithm>

namespace patrol::ui {

RouteGuardList::RouteGuardList(Document& document)
    : Section([&document] { return onlySelected<Route>(document) ? tr("Guards on this route") : QString(); }),
      m_document(document), m_list(add(new RowList(tr("Guards on this route"), {QString(), QString()})))
{
    m_list->setObjectName("route-guards");
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    auto* timing = new TimingCommands(document, this);
    addButton(timing->spaceEvenlyAction())->setAutoRaise(false);
    auto* problem = add(new Note(Note::Tone::Problem));
    connect(timing, &TimingCommands::refused, problem, &Note::say);
    connect(&document, &Document::selectionChanged, problem, &QWidget::hide);
    connect(&document, &Document::levelChanged, problem, &QWidget::hide);
    addButton(makeAction({.name = "add-route-guard",
                          .text = tr("Add Guard"),
                          .help = tr("Put another guard on this route, as far as can be from the others."),
                          .icon = "add"},
                         this, [this] { addGuard(); }));
    const auto selectGuard = [this](const QModelIndex& cell) {
        m_document.select(Selection::of(m_guards.at(static_cast<std::size_t>(cell.row()))));
    };
    connect(m_list, &RowList::clicked, this, selectGuard);
    connect(m_list, &RowList::activated, this, selectGuard);
}

void RouteGuardList::refresh()
{
    if (const auto* route = onlySelected<Route>(m_document)) {
        std::vector<const Guard*> guards;
        m_guards.clear();
        for (const Guard& guard : m_document.level().guards) {
            if (guard.route == route->name) {
                guards.push_back(&guard);
                m_guards.push_back(guard.id);
            }
        }
        m_list->display(guards.size(), [level = m_document.snapshot(), guards](int row, int column) {
            const Guard& guard = *guards[static_cast<std::size_t>(row)];
            return toQString(column == 0 ? guard.name : guard.behaviour);
        });
    }
    Section::refresh();
}

void RouteGuardList::addGuard()
{
    const auto* route = onlySelected<Route>(m_document);
    if (!route)
        return;
    const std::vector<Guard>& guards = m_document.level().guards;
    const auto colleague = std::ranges::find(guards, route->name, &Guard::route);
    const std::string behaviour =
        colleague == guards.end() ? newGuardBehaviour(m_document.level()) : colleague->behaviour;
    m_document.edit(tr("Add Guard"), [&](Level& level) { addGuardToRoute(level, route->name, behaviour); });
}

} // namespace patrol::ui
