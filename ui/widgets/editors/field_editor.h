#pragma once

#include "core/model/fields/fields.h"
#include "ui/widgets/editors/choice_box.h"

#include <QWidget>

#include <functional>
#include <span>

namespace patrol::ui {

class TextBox;

/// Makes a field's new value from its old one. Typing an x for several points thus leaves each its own y.
/// It may throw a Refusal.
using Revision = std::function<Json(const Json&)>;

/// The control for one field of one or more things.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// One value for each thing, and at least one.
    virtual void display(std::span<const Json> values) = 0;
    /// What an unset value amounts to, for the next display(). Null if that is not known.
    virtual void setImplied(const Json& /*value*/) {}
    void discardTyping();
    /// What moves the value by so many notches of a scrub. Null unless the value is one number.
    virtual Revision scrubbedBy(int /*notches*/) const { return nullptr; }

Q_SIGNALS:
    void revised(const patrol::ui::Revision& revision);
    void cancelled();

protected:
    FieldEditor();

    void setTo(const Json& value);
    /// A box in this editor's row.
    TextBox* addBox(const QString& accessibleName);

    static bool differ(std::span<const Json> values);
    /// `unset` is the hint for a null value.
    static void displayNumbers(TextBox* box, std::span<const Json> values, const QString& unset = {});
    /// Null for empty text if that is allowed. Throws a Refusal for what is not a number.
    static Json numberFrom(const QString& text, bool nullable);
};

/// The names that a field may refer to.
using NameSource = std::function<std::vector<std::string>()>;

FieldEditor* makeFieldEditor(const FieldInfo& field, const NameSource& names);

QString labelOf(const FieldInfo& field);
QString labelOf(const FieldInfo& field, std::string_view choiceKey);

/// How the choice that an owner has for a field is worded.
template <typename Owner>
QString chosenLabel(const Owner& owner, std::string_view key)
{
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        if (field.key == key)
            return labelOf(field, field.get(owner).text());
    }
    return {};
}

} // namespace patrol::ui
