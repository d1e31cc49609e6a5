#include "ui/widgets/editors/choice_editors.h"

#include "ui/document/conversions.h"
#include "ui/widgets/editors/typed_editors.h"

#include <QBoxLayout>
#include <QCheckBox>

#include <algorithm>

namespace patrol::ui {

FlagEditor::FlagEditor(const FieldInfo& field) : m_box(new QCheckBox)
{
    m_box->setAccessibleName(labelOf(field));
    layout()->addWidget(m_box);
    setFocusProxy(m_box);
    connect(m_box, &QCheckBox::clicked, this, [this](bool checked) { setTo(checked); });
}

void FlagEditor::display(std::span<const Json> values)
{
    const bool mixed = differ(values);
    const Qt::CheckState shared = values.front().flag() ? Qt::Checked : Qt::Unchecked;
    m_box->setCheckState(mixed ? Qt::PartiallyChecked : shared);
    m_box->setTristate(mixed);
}

OptionalFlagEditor::OptionalFlagEditor(const FieldInfo& field)
    : m_box(new ChoiceBox([] { return std::vector{optionFor({}), optionFor(true), optionFor(false)}; }))
{
    m_box->setAccessibleName(labelOf(field));
    layout()->addWidget(m_box);
    setFocusProxy(m_box);
    connect(m_box, &ChoiceBox::chosen, this, [this](const QVariant& key) {
        setTo(key == optionFor({}).key ? Json() : Json(key == optionFor(true).key));
    });
}

Option OptionalFlagEditor::optionFor(const Json& flag)
{
    if (flag.isNull())
        return {-1, tr("Not set")};
    return flag.flag() ? Option{1, tr("Yes")} : Option{0, tr("No")};
}

void OptionalFlagEditor::display(std::span<const Json> values)
{
    if (differ(values))
        m_box->displayMixed();
    else
        m_box->display(optionFor(values.front()));
}

ChoiceEditor::ChoiceEditor(const FieldInfo& field, const NameSource& names)
    : m_field(field), m_box(new ChoiceBox([this, names] { return options(names); }))
{
    m_box->setAccessibleName(labelOf(field));
    layout()->addWidget(m_box);
    setFocusProxy(m_box);
    connect(m_box, &ChoiceBox::chosen, this, [this](const QVariant& key) {
        const std::string name = key.toString().toStdString();
        setTo(name.empty() ? Json() : Json(name));
    });
}

Option ChoiceEditor::optionFor(std::string_view key) const
{
    if (key.empty())
        return {QString(), m_field.type == FieldType::Choice ? tr("Not set") : tr("(none)")};
    return {toQString(key), labelOf(m_field, key)};
}

std::vector<Option> ChoiceEditor::options(const NameSource& names) const
{
    std::vector<Option> all;
    if (m_field.nullable)
        all.push_back(optionFor(""));
    for (const Choice& choice : m_field.choices)
        all.push_back(optionFor(choice.key));
    for (const std::string& name : names())
        all.push_back(optionFor(name));
    return all;
}

void ChoiceEditor::display(std::span<const Json> values)
{
    if (differ(values))
        m_box->displayMixed();
    else
        m_box->display(optionFor(values.front().text()));
}

TargetEditor::TargetEditor(const FieldInfo& field, const NameSource& names)
    : m_box(new ChoiceBox([names] {
          std::vector<Option> all{optionFor(Json::Array())};
          for (const std::string& name : names())
              all.push_back(optionFor(name));
          return all;
      }))
{
    FieldInfo place = field;
    place.nullable = false;
    m_place = new PointEditor(place);
    m_box->setAccessibleName(labelOf(field));
    static_cast<QBoxLayout*>(layout())->setDirection(QBoxLayout::TopToBottom);
    layout()->addWidget(m_box);
    layout()->addWidget(m_place);
    setFocusProxy(m_box);
    connect(m_box, &ChoiceBox::chosen, this, &TargetEditor::choose);
    connect(m_place, &FieldEditor::revised, this, &FieldEditor::revised);
    connect(m_place, &FieldEditor::cancelled, this, &FieldEditor::cancelled);
}

// No name is empty, which leaves that key for a place.
Option TargetEditor::optionFor(const Json& target)
{
    if (target.isNull())
        return {false, tr("(none)")};
    const QString name = toQString(target.text());
    return {name, target.isArray() ? tr("(a place)") : name};
}

void TargetEditor::choose(const QVariant& key)
{
    if (const QString name = key.toString(); !name.isEmpty())
        setTo(name.toStdString());
    else
        Q_EMIT revised([](const Json& old) { return old.isArray() ? old : Json(Json::Array{0, 0}); });
}

void TargetEditor::display(std::span<const Json> values)
{
    const bool allPlaces = std::ranges::all_of(values, &Json::isArray);
    m_place->setVisible(allPlaces);
    if (allPlaces)
        m_place->display(values);
    if (!allPlaces && differ(values))
        m_box->displayMixed();
    else
        m_box->display(optionFor(values.front()));
}

} // namespace patrol::ui
