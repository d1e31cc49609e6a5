#include "ui/inspector/steering_section.h"

#include "ui/document/conversions.h"
#include "ui/inspector/selected.h"
#include "ui/inspector/steering_rules.h"
#include "ui/style/actions.h"
#include "ui/widgets/editors/number_text.h"
#include "ui/widgets/labels.h"

#include <QMenu>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

const Field<Steering>& steeringTypeField()
{
    return *std::ranges::find(fieldsOf<Steering>(), "type", &FieldInfo::key);
}

std::size_t sharedEntries(const std::vector<const Vehicle*>& vehicles)
{
    if (vehicles.empty())
        return 0;
    const std::vector<Steering>& first = vehicles.front()->steering;
    auto end = first.end();
    for (const Vehicle* vehicle : vehicles)
        end = std::min(end, std::ranges::mismatch(first, vehicle->steering, {}, &Steering::type, &Steering::type).in1);
    return static_cast<std::size_t>(end - first.begin());
}

QString steeringCell(const Steering& steering, int column)
{
    if (column == 0)
        return chosenLabel(steering, "type");
    if (column == 2)
        return briefText(steering.weight);
    if (const auto* place = std::get_if<Vec2>(&steering.target))
        return u"%1, %2"_s.arg(briefText(place->x), briefText(place->y));
    const auto* name = std::get_if<std::string>(&steering.target);
    return toQString(name ? *name : steering.route);
}

QStringList sharedCells(const std::vector<const Vehicle*>& vehicles, std::size_t entry)
{
    const Steering& first = vehicles.front()->steering[entry];
    QStringList cells{steeringCell(first, 0), steeringCell(first, 1), steeringCell(first, 2)};
    for (const Vehicle* vehicle : vehicles) {
        const Steering& other = vehicle->steering[entry];
        if (other.target != first.target || other.route != first.route)
            cells[1] = u"…"_s;
        if (other.weight != first.weight)
            cells[2] = u"…"_s;
    }
    return cells;
}

} // namespace

SteeringSection::SteeringSection(Document& document)
    : OrderedListSection([] { return tr("Steering"); }, tr("Steering"), {tr("Type"), tr("Target"), tr("Weight")}),
      m_document(document), m_hint(add(new Note(Note::Tone::Hint)))
{
    setObjectName("steering");
    addButtons(makeAddAction());
    const auto entry = [this](auto& vehicle) {
        return m_entry < std::min(m_shared, vehicle.steering.size()) ? &vehicle.steering[m_entry] : nullptr;
    };
    m_form = add(
        new Form<Steering>(document, partOf<Steering>(selected<Vehicle>(document), entry), steeringRules(document)));
}

QAction* SteeringSection::makeAddAction()
{
    auto* menu = new QMenu(this);
    for (const Choice& choice : steeringTypeField().choices) {
        menu->addAction(labelOf(steeringTypeField(), choice.key), this,
                        [this, key = std::string(choice.key)] { addEntry(key); });
    }
    QAction* action = makeAction(
        {"add-steering", tr("Add Steering"), tr("Give the vehicle another urge to weigh."), {}, "add"}, this);
    action->setMenu(menu);
    return action;
}

void SteeringSection::refresh()
{
    const std::vector<const Vehicle*> vehicles = selected<Vehicle>(m_document).read(m_document.level());
    m_shared = sharedEntries(vehicles);
    m_entry = std::min(m_entry, std::max<std::size_t>(m_shared, 1) - 1);
    std::vector<QStringList> rows;
    for (std::size_t entry = 0; entry < m_shared; ++entry)
        rows.push_back(sharedCells(vehicles, entry));
    displayEntries(
        m_shared, [rows](int row, int column) { return rows[static_cast<std::size_t>(row)].value(column); },
        m_shared > 0 ? std::optional(m_entry) : std::nullopt);

    if (std::ranges::any_of(vehicles, [this](const Vehicle* vehicle) { return vehicle->steering.size() > m_shared; }))
        m_hint->say(tr("Steering that these vehicles do not share is not shown."));
    else if (m_shared == 0)
        m_hint->say(tr("With no steering, it keeps its velocity."));
    else
        m_hint->say(steeringHelp(vehicles.front()->steering[m_entry].type));
    Section::refresh();
}

// The list in view may lag an edit behind.
std::size_t SteeringSection::sharedNow() const
{
    return sharedEntries(selected<Vehicle>(m_document).read(m_document.level()));
}

void SteeringSection::addEntry(const Json& type)
{
    Steering added;
    steeringTypeField().set(added, type);
    aimSteering(added, m_document);
    m_entry = sharedNow();
    editEach(tr("Add Steering"), [&](std::vector<Steering>& list) {
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(m_entry), added);
    });
}

void SteeringSection::chooseEntry(std::size_t index)
{
    m_entry = index;
    m_form->dismiss();
    refresh();
}

void SteeringSection::removeEntry(std::size_t index)
{
    if (index < sharedNow()) {
        editEach(tr("Remove Steering"),
                 [&](std::vector<Steering>& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(index)); });
    }
}

void SteeringSection::moveEntry(std::size_t from, std::size_t to)
{
    if (std::max(from, to) < sharedNow()) {
        m_entry = to;
        editEach(tr("Reorder Steering"), [&](std::vector<Steering>& list) { std::swap(list[from], list[to]); });
    }
}

void SteeringSection::editEach(const QString& description, const std::function<void(std::vector<Steering>&)>& change)
{
    m_document.edit(description, [&](Level& level) {
        for (Vehicle* vehicle : selected<Vehicle>(m_document).write(level))
            change(vehicle->steering);
    });
    refresh();
}

} // namespace patrol::ui
