#include "ui/widgets/editors/list_editors.h"

#include "core/base/text.h"
#include "ui/document/conversions.h"
#include "ui/widgets/editors/number_text.h"
#include "ui/widgets/editors/text_box.h"

#include <QKeyEvent>
#include <QLayout>
#include <QRegularExpression>

#include <algorithm>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

/// Its options are commands, so the keys that step through a drop-down list open it instead of running them.
class CommandBox : public ChoiceBox {
public:
    using ChoiceBox::ChoiceBox;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Space || event->key() == Qt::Key_F4)
            showPopup();
        else
            event->ignore();
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString joinedDirections(const Json& directions, QString (*textOf)(const Json&))
{
    QStringList parts;
    for (const Json& direction : directions.items())
        parts << textOf(direction);
    return parts.join(u"  "_s);
}

Json turnedBy(const Json& directions, double degrees)
{
    if (!directions.isArray())
        return steppedBy(directions, degrees);
    Json::Array turned;
    for (const Json& direction : directions.items())
        turned.push_back(steppedBy(direction, degrees));
    return turned;
}

} // namespace

DirectionsEditor::DirectionsEditor(const FieldInfo& field) : m_box(addBox(labelOf(field)))
{
    m_box->setAffixes({}, toQString(localise(field.unit)));
    connect(m_box, &TextBox::entered, this,
            [this](const QString& text) { Q_EMIT revised([&](const Json&) { return directionsFrom(text); }); });
    connect(m_box, &TextBox::stepped, this,
            [this](double amount) { Q_EMIT revised([&](const Json& old) { return turnedBy(old, amount); }); });
}

Json DirectionsEditor::directionsFrom(const QString& text)
{
    // A comma with no space after it is a decimal comma.
    static const QRegularExpression separator(uR"(,?\s+|;)"_s);
    Json::Array directions;
    for (const QString& part : text.split(separator, Qt::SkipEmptyParts))
        directions.push_back(numberFrom(part, false));
    if (directions.size() > 1)
        return directions;
    return directions.empty() ? Json() : directions.front();
}

void DirectionsEditor::display(std::span<const Json> values)
{
    if (const Json& first = values.front(); first.isArray() && !differ(values))
        m_box->display(joinedDirections(first, exactText), joinedDirections(first, briefText));
    else
        displayNumbers(m_box, values, tr("Not set"));
}

NameListEditor::NameListEditor(const FieldInfo& field, const NameSource& names)
    : m_box(new CommandBox([this, names] { return options(names); }))
{
    m_box->setAccessibleName(labelOf(field));
    layout()->addWidget(m_box);
    setFocusProxy(m_box);
    connect(m_box, &ChoiceBox::chosen, this, [this](const QVariant& key) {
        if (key != summary().key)
            toggle(key.toString().toStdString());
    });
}

// No name is empty, which leaves that key for the summary.
Option NameListEditor::summary() const
{
    QStringList names;
    for (const std::string& name : m_shared)
        names << toQString(name);
    if (m_mixed)
        return {QString(), tr("Mixed")};
    return {QString(), names.empty() ? tr("(none)") : names.join(u", "_s)};
}

std::vector<Option> NameListEditor::options(const NameSource& names) const
{
    const std::vector<std::string> offered = names();
    std::vector<Option> all{summary()};
    for (const std::string& name : m_shared) {
        const bool exists = std::ranges::find(offered, name) != offered.end();
        all.push_back({toQString(name), (exists ? tr("Remove %1") : tr("Remove %1 (not found)")).arg(toQString(name))});
    }
    for (const std::string& name : offered) {
        if (std::ranges::find(m_shared, name) == m_shared.end())
            all.push_back({toQString(name), tr("Add %1").arg(toQString(name))});
    }
    return all;
}

void NameListEditor::toggle(const std::string& name)
{
    const bool adds = std::ranges::find(m_shared, name) == m_shared.end();
    Q_EMIT revised([&](const Json& old) {
        Json::Array list = old.items();
        if (!adds)
            std::erase(list, Json(name));
        else if (std::ranges::find(list, Json(name)) == list.end())
            list.emplace_back(name);
        return Json(std::move(list));
    });
}

void NameListEditor::display(std::span<const Json> values)
{
    m_mixed = differ(values);
    m_shared.clear();
    for (const Json& name : values.front().items()) {
        if (std::ranges::all_of(values, [&](const Json& list) { return std::ranges::count(list.items(), name) > 0; }))
            m_shared.push_back(name.text());
    }
    m_box->display(summary());
}

} // namespace patrol::ui
