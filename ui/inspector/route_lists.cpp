#include "ui/inspector/route_lists.h"

#include "core/editing/entity_edits.h"
#include "ui/document/conversions.h"
#include "ui/inspector/selected.h"
#include "ui/style/actions.h"
#include "ui/widgets/number_text.h"
#include "ui/widgets/row_list.h"

#include <algorithm>
#include <cmath>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

QString cellNumber(double number)
{
    return exactText(std::round(number * 100) / 100);
}

QString waitCell(const Wait& wait)
{
    if (wait.least != wait.most)
        return u"%1–%2"_s.arg(cellNumber(wait.least), cellNumber(wait.most));
    return wait.least == 0 ? QString() : cellNumber(wait.least);
}

QString looksCell(const std::vector<double>& looks)
{
    if (looks.size() > 1)
        return WaypointList::tr("%n way(s)", nullptr, static_cast<int>(looks.size()));
    return looks.empty() ? QString() : cellNumber(looks.front()) + u'°';
}

QStringList waypointCells(const Waypoint& point, int number)
{
    return {QString::number(number), cellNumber(point.at.x), cellNumber(point.at.y), waitCell(point.wait),
            looksCell(point.looks)};
}

} // namespace

WaypointList::WaypointList(Document& document)
    : Section([&document] { return onlySelected<Route>(document) ? tr("Waypoints") : QString(); }),
      m_document(document), m_list(add(new RowList(tr("Waypoints"), {u"#"_s, u"x"_s, u"y"_s, tr("Wait"), tr("Look")})))
{
    m_list->setObjectName("waypoints");
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->makeColumnNarrow(0);
    connect(m_list, &RowList::chosenByUser, this, &WaypointList::selectChosen);
}

void WaypointList::refresh()
{
    if (const auto* route = onlySelected<Route>(m_document)) {
        m_list->display(route->points.size(), [level = m_document.snapshot(), route](int row, int column) {
            return waypointCells(route->points[static_cast<std::size_t>(row)], row).value(column);
        });
        m_list->choose(m_document.selection().pointsOf(route->id));
    }
    Section::refresh();
}

void WaypointList::selectChosen()
{
    const auto* route = onlySelected<Route>(m_document);
    if (!route)
        return;
    Selection selection = Selection::of(route->id);
    for (const std::size_t row : m_list->chosenRows())
        selection.points.insert({route->id, row});
    m_document.select(selection);
}

RouteGuardList::RouteGuardList(Document& document)
    : Section([&document] { return onlySelected<Route>(document) ? tr("Guards on this route") : QString(); }),
      m_document(document), m_list(add(new RowList(tr("Guards on this route"), {QString(), QString()})))
{
    m_list->setObjectName("route-guards");
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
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
    const std::string behaviour = colleague == guards.end() ? Guard().behaviour : colleague->behaviour;
    m_document.edit(tr("Add Guard"), [&](Level& level) { addGuardToRoute(level, route->name, behaviour); });
}

} // namespace patrol::ui
