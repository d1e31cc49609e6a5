#include "ui/inspector/branch_list.h"

#include "core/editing/links/waypoint_links.h"
#include "core/model/lookup.h"
#include "ui/inspector/selected.h"
#include "ui/style/actions.h"
#include "ui/widgets/forms/field_form.h"

#include <algorithm>

namespace patrol::ui {

namespace {

/// Null unless the selection has exactly one point, and that is a waypoint.
const Waypoint* onlyWaypoint(const Document& document)
{
    if (document.selection().points.size() != 1)
        return nullptr;
    const PointRef point = *document.selection().points.begin();
    const Route* route = findById(document.level().routes, point.shape);
    return route ? &route->points[point.index] : nullptr;
}

double totalWeight(const std::vector<Branch>& branches)
{
    double total = 0;
    for (const Branch& branch : branches)
        total += branch.weight;
    return total;
}

} // namespace

BranchList::BranchList(Document& document)
    : OrderedListSection([&document] { return onlyWaypoint(document) ? tr("Branches") : QString(); }, tr("Branches"),
                         {tr("To waypoint"), tr("Chance")}),
      m_document(document)
{
    setObjectName("branches");
    addButtons(makeAction({.name = "add-branch",
                           .text = tr("Add Branch"),
                           .help = tr("Draw the next waypoint from a list, instead of following the route's order."),
                           .icon = "add"},
                          this, [this] { addBranch(); }));

    const auto entry = [this](auto& waypoint) {
        return m_entry < waypoint.next.size() ? &waypoint.next[m_entry] : nullptr;
    };
    const auto assign = [this](Level& level, Branch& branch, const Field<Branch>& field, const Json& value) {
        field.set(branch, value);
        const PointRef point = *m_document.selection().points.begin();
        const std::vector<Waypoint>& points = findById(level.routes, point.shape)->points;
        if (branch.to >= std::ssize(points))
            throw Refusal(tr("The route's waypoints are numbered from 0 to %1.").arg(points.size() - 1));
        if (totalWeight(points[point.index].next) == 0)
            throw Refusal(tr("At least one branch needs a weight above 0."));
    };
    m_form =
        add(new Form<Branch>(document, partOf<Branch>(selectedPoints<Waypoint>(document), entry), {.assign = assign}));
}

void BranchList::refresh()
{
    if (const Waypoint* waypoint = onlyWaypoint(m_document)) {
        const std::vector<Branch>& branches = waypoint->next;
        m_entry = std::min(m_entry, std::max<std::size_t>(branches.size(), 1) - 1);
        const auto cell = [branches, total = totalWeight(branches)](int row, int column) {
            const Branch& branch = branches[static_cast<std::size_t>(row)];
            return column == 0 ? QString::number(branch.to) : tr("%1%").arg(qRound(100 * branch.weight / total));
        };
        displayEntries(branches.size(), cell, branches.empty() ? std::nullopt : std::optional(m_entry));
        list()->setVisible(!branches.empty());
    }
    Section::refresh();
}

// To the first waypoint onward that has no branch yet, so the first one added changes little.
void BranchList::addBranch()
{
    edit(tr("Add Branch"), [this](Route& route, std::size_t from) {
        std::vector<Branch>& branches = route.points[from].next;
        const auto onward = [&](std::size_t steps) { return static_cast<int>((from + steps) % route.points.size()); };
        std::size_t steps = 1;
        while (steps + 1 < route.points.size() && std::ranges::count(branches, onward(steps), &Branch::to) > 0)
            ++steps;
        m_entry = branches.size();
        branches.push_back({onward(steps)});
    });
}

void BranchList::chooseEntry(std::size_t index)
{
    m_entry = index;
    m_form->dismiss();
    refresh();
}

void BranchList::removeEntry(std::size_t index)
{
    edit(tr("Remove Branch"), [&](Route& route, std::size_t from) {
        if (index < route.points[from].next.size())
            removeBranch(route.points[from], index);
    });
}

void BranchList::moveEntry(std::size_t from, std::size_t to)
{
    edit(tr("Reorder Branches"), [&](Route& route, std::size_t waypoint) {
        if (std::vector<Branch>& branches = route.points[waypoint].next; std::max(from, to) < branches.size()) {
            std::swap(branches[from], branches[to]);
            m_entry = to;
        }
    });
}

// The list in view may lag an edit behind.
void BranchList::edit(const QString& description, const std::function<void(Route&, std::size_t)>& change)
{
    if (!onlyWaypoint(m_document))
        return;
    const PointRef point = *m_document.selection().points.begin();
    m_document.edit(description, [&](Level& level) { change(*findById(level.routes, point.shape), point.index); });
    refresh();
}

} // namespace patrol::ui
