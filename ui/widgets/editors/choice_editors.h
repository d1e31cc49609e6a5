#pragma once

#include "ui/widgets/editors/field_editor.h"

class QCheckBox;

// The editors whose values are picked.
namespace patrol::ui {

class FlagEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit FlagEditor(const FieldInfo& field);
    void display(std::span<const Json> values) override;

private:
    QCheckBox* m_box;
};

/// Yes, no or not set.
class OptionalFlagEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit OptionalFlagEditor(const FieldInfo& field);
    void display(std::span<const Json> values) override;

private:
    static Option optionFor(const Json& flag);

    ChoiceBox* m_box;
};

/// One of the field's own choices, or a name.
class ChoiceEditor : public FieldEditor {
    Q_OBJECT

public:
    ChoiceEditor(const FieldInfo& field, const NameSource& names);
    void display(std::span<const Json> values) override;

private:
    Option optionFor(std::string_view key) const;
    std::vector<Option> options(const NameSource& names) const;

    FieldInfo m_field;
    ChoiceBox* m_box;
};

/// Somebody's name, or a place with its coordinates beneath.
class TargetEditor : public FieldEditor {
    Q_OBJECT

public:
    TargetEditor(const FieldInfo& field, const NameSource& names);
    void display(std::span<const Json> values) override;

private:
    static Option optionFor(const Json& target);
    void choose(const QVariant& key);

    ChoiceBox* m_box;
    FieldEditor* m_place;
};

} // namespace patrol::ui
