#include "ui/widgets/forms/properties_section.h"

#include "ui/document/conversions.h"
#include "ui/style/actions.h"
#include "ui/widgets/forms/property_text.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/row_list.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace patrol::ui {

namespace {

struct SharedProperty {
    std::string key;
    std::optional<Json> value; ///< Nothing if the owners' values differ.
    std::size_t owners = 0;
};

/// Every key that any owner has, in the order first met.
std::vector<SharedProperty> sharedProperties(const std::vector<const Extras*>& owners)
{
    std::vector<SharedProperty> shared;
    std::map<std::string_view, std::size_t> indices;
    for (const Extras* owner : owners) {
        for (const JsonMember& member : owner->properties) {
            const auto [entry, isNew] = indices.try_emplace(member.key, shared.size());
            if (isNew)
                shared.push_back({member.key, member.value});
            SharedProperty& property = shared[entry->second];
            ++property.owners;
            if (property.value && !(*property.value == member.value))
                property.value.reset();
        }
    }
    for (SharedProperty& property : shared) {
        if (property.owners < owners.size())
            property.value.reset();
    }
    return shared;
}

} // namespace

PropertiesSection::PropertiesSection(Document& document, Subject<Extras> subject, const QString& title)
    : Section([title] { return title; }), m_document(document), m_subject(std::move(subject))
{
    addButton(makeAction({.name = "add-property",
                          .text = tr("Add Property"),
                          .help = tr("Add data for your game: text, a number, true or false, or any other JSON."),
                          .icon = "add"},
                         this, [this] { addProperty(); }));
    m_remove = makeAction({.name = "remove-property",
                           .text = tr("Remove Property"),
                           .help = tr("Remove the selected property."),
                           .icon = "remove"},
                          this, [this] { removeProperty(); });
    addButton(m_remove);

    m_list = add(new RowList(title, {tr("Name"), tr("Value")}));
    m_list->setEditable();
    m_problem = add(new Note(Note::Tone::Problem));
    connect(m_list, &RowList::cellEdited, this, &PropertiesSection::editCell);
    connect(m_list, &RowList::removeRequested, this, &PropertiesSection::removeProperty);
    connect(m_list, &RowList::chosenByUser, this,
            [this] { m_remove->setEnabled(m_list->selectionModel()->hasSelection()); });
    connect(&document, &Document::selectionChanged, this, [this] {
        m_problem->hide();
        m_list->reset();
    });
}

void PropertiesSection::refresh()
{
    std::vector<SharedProperty> shared = sharedProperties(m_subject.read(m_document.level()));
    m_keys.clear();
    for (const SharedProperty& property : shared)
        m_keys.push_back(property.key);
    m_list->display(m_keys.size(), [shared = std::move(shared)](int row, int column) {
        const SharedProperty& property = shared[static_cast<std::size_t>(row)];
        if (column == 0)
            return toQString(property.key);
        return property.value ? propertyText(*property.value) : tr("(mixed)");
    });
    m_remove->setEnabled(m_list->chosenRow() >= 0);
    Section::refresh();
}

void PropertiesSection::addProperty()
{
    std::string key;
    for (int number = 1; key.empty() || std::ranges::count(m_keys, key) > 0; ++number)
        key = "property" + std::to_string(number);
    editEach(tr("Add Property"), [&](Json::Object& properties) { properties.push_back({key, ""}); });

    const auto row = static_cast<int>(std::ranges::find(m_keys, key) - m_keys.begin());
    m_list->setFocus();
    m_list->setCurrentIndex(m_list->model()->index(row, 0));
    m_list->edit(m_list->currentIndex());
}

void PropertiesSection::removeProperty()
{
    if (m_list->chosenRow() < 0)
        return;
    const std::string key = m_keys[static_cast<std::size_t>(m_list->chosenRow())];
    editEach(tr("Remove Property"), [&](Json::Object& properties) {
        std::erase_if(properties, [&](const JsonMember& member) { return member.key == key; });
    });
}

void PropertiesSection::editCell(int row, int column, const QString& text)
{
    const std::string key = m_keys[static_cast<std::size_t>(row)];
    const std::string newKey = column == 0 ? text.toStdString() : key;
    if (column == 0 && (newKey.empty() || std::ranges::count(m_keys, newKey) > 0)) {
        m_problem->say(tr("Each property needs a name of its own."));
        return;
    }
    const Json value = typedProperty(text);
    editEach(tr("Change Property"), [&](Json::Object& properties) {
        const auto found = std::ranges::find(properties, key, &JsonMember::key);
        if (found != properties.end())
            *found = {newKey, column == 0 ? found->value : value};
        else if (column == 1)
            properties.push_back({key, value});
    });
}

void PropertiesSection::editEach(const QString& description, const std::function<void(Json::Object&)>& change)
{
    m_problem->hide();
    m_document.edit(description, [&](Level& level) {
        for (Extras* extras : m_subject.write(level))
            change(extras->properties);
    });
    refresh();
}

} // namespace patrol::ui
