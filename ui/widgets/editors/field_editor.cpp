#include "ui/widgets/editors/field_editor.h"

#include "core/base/text.h"
#include "ui/document/conversions.h"
#include "ui/widgets/editors/choice_editors.h"
#include "ui/widgets/editors/list_editors.h"
#include "ui/widgets/editors/number_text.h"
#include "ui/widgets/editors/text_box.h"
#include "ui/widgets/editors/typed_editors.h"
#include "ui/widgets/forms/refusal.h"

#include <QHBoxLayout>

#include <algorithm>

namespace patrol::ui {

FieldEditor::FieldEditor()
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
}

void FieldEditor::discardTyping()
{
    for (TextBox* box : findChildren<TextBox*>())
        box->discardTyping();
}

void FieldEditor::setTo(const Json& value)
{
    Q_EMIT revised([value](const Json&) { return value; });
}

TextBox* FieldEditor::addBox(const QString& accessibleName)
{
    auto* box = new TextBox;
    box->setAccessibleName(accessibleName);
    layout()->addWidget(box);
    if (!focusProxy())
        setFocusProxy(box);
    connect(box, &TextBox::cancelled, this, &FieldEditor::cancelled);
    return box;
}

bool FieldEditor::differ(std::span<const Json> values)
{
    return std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
}

void FieldEditor::displayNumbers(TextBox* box, std::span<const Json> values, const QString& unset)
{
    const bool mixed = differ(values);
    box->setPlaceholderText(mixed ? tr("Mixed") : unset);
    if (mixed || values.front().isNull())
        box->display({}, {});
    else
        box->display(exactText(values.front()), briefText(values.front()));
}

Json FieldEditor::numberFrom(const QString& text, bool nullable)
{
    if (text.trimmed().isEmpty()) {
        if (!nullable)
            throw Refusal(tr("Type a number, such as 2.5."));
        return {};
    }
    std::optional<Json> number = typedNumber(text);
    if (!number)
        throw Refusal(tr("\"%1\" is not a plain number, such as 2.5 or 1000.").arg(text));
    return *number;
}

FieldEditor* makeFieldEditor(const FieldInfo& field, const NameSource& names)
{
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Integer:
        return new NumberEditor(field);
    case FieldType::Flag:
        if (field.nullable)
            return new OptionalFlagEditor(field);
        return new FlagEditor(field);
    case FieldType::Text:
        return new TextEditor(field);
    case FieldType::Colour:
        return new ColourEditor(field);
    case FieldType::Point:
        return new PointEditor(field);
    case FieldType::Wait:
        return new WaitEditor(field);
    case FieldType::Target:
        return new TargetEditor(field, names);
    case FieldType::Directions:
        return new DirectionsEditor(field);
    case FieldType::ItemNames:
    case FieldType::SwitchedNames:
        return new NameListEditor(field, names);
    case FieldType::Choice:
    case FieldType::ItemName:
    case FieldType::RouteName:
    case FieldType::BehaviourName:
    case FieldType::StateName:
        break;
    }
    return new ChoiceEditor(field, names);
}

QString labelOf(const FieldInfo& field)
{
    return toQString(localise(field.label));
}

QString labelOf(const FieldInfo& field, std::string_view choiceKey)
{
    const auto choice = std::ranges::find(field.choices, choiceKey, &Choice::key);
    return choice == field.choices.end() ? toQString(choiceKey) : toQString(localise(choice->label));
}

} // namespace patrol::ui
