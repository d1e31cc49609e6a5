#include "ui/timing/waypoint_table.h"

#include "core/model/fields/fields.h"
#include "core/model/lookup.h"
#include "core/simulation/routes/schedule.h"
#include "ui/document/conversions.h"
#include "ui/inspector/selected.h"
#include "ui/widgets/editors/number_text.h"
#include "ui/widgets/forms/refusal.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/row_list.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

enum WaypointColumn : std::uint8_t { NumberColumn, XColumn, YColumn, WaitColumn, LookColumn, ArrivalColumn };

QString cellNumber(double number)
{
    return exactText(std::round(number * 100) / 100);
}

QString cellOf(const Waypoint& point, int column)
{
    if (column == XColumn || column == YColumn)
        return cellNumber(column == XColumn ? point.at.x : point.at.y);
    if (column == WaitColumn && point.wait.least != point.wait.most)
        return u"%1–%2"_s.arg(cellNumber(point.wait.least), cellNumber(point.wait.most));
    if (column == WaitColumn)
        return point.wait.least == 0 ? QString() : cellNumber(point.wait.least);
    QStringList looks;
    for (const double look : point.looks)
        looks << cellNumber(look) + u'°';
    return looks.join(u' ');
}

Json::Array typedNumbers(const QString& text, const QString& separators)
{
    Json::Array numbers;
    for (const QString& part : text.split(QRegularExpression(separators), Qt::SkipEmptyParts)) {
        const std::optional<Json> number = typedNumber(part);
        if (!number)
            throw Refusal(WaypointTable::tr("“%1” is not a number.").arg(part));
        numbers.push_back(*number);
    }
    return numbers;
}

/// The key of the field that a column shows, and the value that the text gives it.
std::pair<std::string_view, Json> typedField(const Waypoint& point, int column, const QString& text)
{
    if (column == WaitColumn) {
        // A hyphen after a digit makes a range. Any other is a minus, and is refused as one.
        const Json::Array times = typedNumbers(text, uR"(\s*–\s*|(?<=\d)\s*-\s*|\s*s$|\s+)"_s);
        return {"wait", times.size() > 1 ? Json(times) : times.empty() ? Json(0) : times.front()};
    }
    if (column == LookColumn) {
        const Json::Array looks = typedNumbers(text, uR"(°,?|,\s|[\s;])"_s);
        return {"look", looks.size() > 1 ? Json(looks) : looks.empty() ? Json() : looks.front()};
    }
    const std::optional<Json> number = typedNumber(text);
    if (!number)
        throw Refusal(WaypointTable::tr("“%1” is not a number.").arg(text));
    return {"at", column == XColumn ? Json::Array{*number, point.at.y} : Json::Array{point.at.x, *number}};
}

std::vector<std::optional<double>> firstArrivals(const Stage& stage, EntityId routeId, const Progress& progress)
{
    const Route* route = findById(stage.level().routes, routeId);
    const std::vector<Guard>& guards = stage.level().guards;
    const auto guard = route ? std::ranges::find(guards, route->name, &Guard::route) : guards.end();
    if (guard == guards.end())
        return {};
    const Schedule schedule = scheduleOf(stage, static_cast<std::size_t>(guard - guards.begin()), progress);
    std::vector<std::optional<double>> times(route->points.size());
    for (const Visit& visit : schedule.visits) {
        if (!times[visit.waypoint])
            times[visit.waypoint] = visit.arrival;
    }
    return times;
}

} // namespace

WaypointTable::WaypointTable(Document& document)
    : Section([&document] { return onlySelected<Route>(document) ? tr("Waypoints") : QString(); }),
      m_document(document),
      m_list(add(new RowList(tr("Waypoints"), {u"#"_s, u"x"_s, u"y"_s, tr("Wait"), tr("Look"), tr("Arrives")}))),
      m_problem(add(new Note(Note::Tone::Problem))),
      m_job(document.failureReporter(tr("The arrivals could not be timed.")))
{
    m_list->setObjectName("waypoints");
    m_list->setStatusTip(
        tr("Double-click a cell to edit it. Arrivals are those of the route's first guard, undisturbed."));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->makeColumnNarrow(NumberColumn, 4);
    m_list->setEditableColumns({XColumn, YColumn, WaitColumn, LookColumn});
    connect(m_list, &RowList::chosenByUser, this, &WaypointTable::selectChosen);
    connect(m_list, &RowList::cellEdited, this, &WaypointTable::editCell);
    connect(&document, &Document::selectionChanged, m_problem, &QWidget::hide);
    connect(&document, &Document::stageChanged, this, [this] {
        if (isVisible())
            measure();
    });
}

void WaypointTable::refresh()
{
    measure();
    display();
    Section::refresh();
}

void WaypointTable::measure()
{
    const auto* route = onlySelected<Route>(m_document);
    if (!route || (m_measuredStage == m_document.stage() && m_measuredRoute == route->id))
        return;
    if (std::exchange(m_measuredRoute, route->id) != route->id) {
        m_job.cancel();
        m_arrivals.clear();
        m_list->reset(); // A cell that is still being typed in was the other route's.
    }
    m_measuredStage = m_document.stage();
    m_job.startNext([stage = m_measuredStage,
                     id = route->id](const Progress& progress) { return firstArrivals(*stage, id, progress); },
                    [this](std::vector<std::optional<double>> arrivals) {
                        m_arrivals = std::move(arrivals);
                        display();
                    });
}

void WaypointTable::display()
{
    const auto* route = onlySelected<Route>(m_document);
    if (!route || route->id != m_measuredRoute)
        return;
    m_list->display(
        route->points.size(), [level = m_document.snapshot(), route, arrivals = m_arrivals](int row, int column) {
            const auto index = static_cast<std::size_t>(row);
            if (column == NumberColumn)
                return QString::number(row);
            if (column != ArrivalColumn)
                return cellOf(route->points[index], column);
            return index < arrivals.size() && arrivals[index] ? tr("%1 s").arg(*arrivals[index], 0, 'f', 1) : QString();
        });
    // A list of looks needs all the room that is left.
    for (const int column : {XColumn, YColumn, WaitColumn, ArrivalColumn})
        m_list->fitColumn(column);
    m_list->choose(m_document.selection().pointsOf(route->id));
}

void WaypointTable::selectChosen()
{
    const auto* route = onlySelected<Route>(m_document);
    if (!route)
        return;
    Selection selection = Selection::of(route->id);
    for (const std::size_t row : m_list->chosenRows())
        selection.points.insert({route->id, row});
    m_document.select(selection);
}

void WaypointTable::editCell(int row, int column, const QString& text)
{
    m_problem->say(tryEdit(m_document, tr("Change Waypoint"), [&](Level& level) {
        Route* route = findById(level.routes, m_measuredRoute);
        if (!route || std::cmp_greater_equal(row, route->points.size()))
            return;
        Waypoint& point = route->points[static_cast<std::size_t>(row)];
        const auto [key, value] = typedField(point, column, text.trimmed());
        const Field<Waypoint>& field = *std::ranges::find(fieldsOf<Waypoint>(), key, &FieldInfo::key);
        if (const std::optional<std::string> problem = problemWith(field, value))
            throw Refusal(*problem);
        field.set(point, value);
    }));
}

} // namespace patrol::ui
