#pragma once

#include "ui/widgets/editors/field_editor.h"
#include "ui/widgets/forms/refusal.h"
#include "ui/widgets/forms/section.h"
#include "ui/widgets/forms/subject.h"

#include <algorithm>
#include <utility>
#include <vector>

class QGridLayout;
class QLabel;

namespace patrol::ui {

class Note;

/// What a field of this type may name. The selected vehicles and items are left out, since none can follow itself.
std::vector<std::string> namesOnOffer(FieldType type, const Document& document);

/// Labelled editors, a row a field. An edit is one undo step; one that is refused is explained under its row.
class FieldForm : public PanelPart {
    Q_OBJECT

public:
    /// Drops unfinished typing and any complaint, which were meant for what the form showed before.
    void dismiss();
    /// Where names come from, if not from the level's lists.
    void setNameSource(NameSource names) { m_names = std::move(names); }

protected:
    explicit FieldForm(Document& document);

    const Level& level() const { return m_document.level(); }
    void addRow(const FieldInfo& field);
    /// The row is out of sight while there are no values.
    void displayRow(std::size_t row, std::vector<Json> values, Json implied);
    /// Throws a Refusal if the field cannot take the value.
    static void check(const FieldInfo& field, const Json& value);

    virtual void write(Level& level, std::size_t row, const Revision& revision) const = 0;

private:
    struct Row {
        QLabel* label = nullptr;
        FieldEditor* editor = nullptr;
        std::vector<Json> values;
        Json implied;
    };

    void revise(std::size_t row, const Revision& revision);
    QString attempt(std::size_t row, const Revision& revision);

    Document& m_document;
    QGridLayout* m_grid;
    Note* m_problem;
    std::vector<Row> m_rows;
    NameSource m_names;
};

template <typename Owner>
struct FormRules {
    /// Stores a value that has passed its field's own check, and does what else the level needs to stay valid.
    /// It may throw a Refusal. By default, the field is just set.
    std::function<void(Level&, Owner&, const Field<Owner>&, const Json&)> assign;
    /// What an unset field amounts to. A number shows it as a hint, and a step or an edit of one coordinate starts
    /// there.
    std::function<Json(const Level&, const Owner&, const Field<Owner>&)> implied;
    /// Leaves out a row that the rest of the level makes pointless. By default, the field's own rule decides.
    std::function<bool(const Level&, const Owner&, const Field<Owner>&)> matters;
    /// The keys of fields that are edited elsewhere.
    std::vector<std::string_view> omitted;
    std::span<const Field<Owner>> fields = fieldsOf<Owner>();
};

/// The form for a table of fields.
template <typename Owner>
class Form : public FieldForm {
public:
    Form(Document& document, Subject<Owner> subject, FormRules<Owner> rules = {})
        : FieldForm(document), m_subject(std::move(subject)), m_rules(std::move(rules))
    {
        for (const Field<Owner>& field : m_rules.fields) {
            if (std::ranges::find(m_rules.omitted, field.key) == m_rules.omitted.end()) {
                m_fields.push_back(field);
                addRow(field);
            }
        }
    }

    void refresh() override
    {
        const std::vector<const Owner*> owners = m_subject.read(level());
        for (std::size_t row = 0; row < m_fields.size(); ++row) {
            const Field<Owner>& field = m_fields[row];
            std::vector<Json> values;
            // Several things cannot share a name.
            if (field.key != "name" || owners.size() == 1) {
                for (const Owner* owner : owners) {
                    if (applies(level(), *owner, field))
                        values.push_back(field.get(*owner));
                }
            }
            const bool isUnset = owners.size() == 1 && !values.empty() && values.front().isNull();
            displayRow(row, std::move(values),
                       isUnset && m_rules.implied ? m_rules.implied(level(), *owners.front(), field) : Json());
        }
    }

private:
    bool applies(const Level& level, const Owner& owner, const Field<Owner>& field) const
    {
        return field.applies(owner) && (!m_rules.matters || m_rules.matters(level, owner, field));
    }

    void write(Level& level, std::size_t row, const Revision& revision) const override
    {
        const Field<Owner>& field = m_fields[row];
        for (Owner* owner : m_subject.write(level)) {
            if (!applies(level, *owner, field))
                continue;
            const Json old = field.get(*owner);
            const Json value = revision(old.isNull() && m_rules.implied ? m_rules.implied(level, *owner, field) : old);
            check(field, value);
            if (m_rules.assign)
                m_rules.assign(level, *owner, field, value);
            else
                field.set(*owner, value);
        }
    }

    Subject<Owner> m_subject;
    FormRules<Owner> m_rules;
    std::vector<Field<Owner>> m_fields;
};

} // namespace patrol::ui
