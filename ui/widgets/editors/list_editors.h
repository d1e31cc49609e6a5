#pragma once

#include "ui/widgets/editors/field_editor.h"

// The editors whose values are lists.
namespace patrol::ui {

/// Angles, typed with spaces between them.
class DirectionsEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit DirectionsEditor(const FieldInfo& field);
    void display(std::span<const Json> values) override;

private:
    static Json directionsFrom(const QString& text);

    TextBox* m_box;
};

/// A drop-down list in which choosing a name adds it, or takes it away. A listed name that is not on offer is a link
/// to nothing, and is marked so.
class NameListEditor : public FieldEditor {
    Q_OBJECT

public:
    NameListEditor(const FieldInfo& field, const NameSource& names);
    void display(std::span<const Json> values) override;

private:
    Option summary() const;
    std::vector<Option> options(const NameSource& names) const;
    void toggle(const std::string& name);

    ChoiceBox* m_box;
    std::vector<std::string> m_shared; ///< The names in every value.
    bool m_mixed = false;
};

} // namespace patrol::ui
