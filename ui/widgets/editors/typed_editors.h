#pragma once

#include "ui/widgets/editors/field_editor.h"

#include <QColor>

#include <array>

class QToolButton;

// The editors whose values are typed.
namespace patrol::ui {

class NumberEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit NumberEditor(const FieldInfo& field);
    void display(std::span<const Json> values) override;
    void setImplied(const Json& value) override { m_implied = value; }
    Revision scrubbedBy(int notches) const override;

private:
    TextBox* m_box;
    Json m_implied;
    bool m_isWhole;
};

class TextEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit TextEditor(const FieldInfo& field);
    void display(std::span<const Json> values) override;

private:
    TextBox* m_box;
};

class ColourEditor : public TextEditor {
    Q_OBJECT

public:
    explicit ColourEditor(const FieldInfo& field);
    void display(std::span<const Json> values) override;

private:
    void pick();

    QToolButton* m_swatch;
    QColor m_colour;
};

class PointEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit PointEditor(const FieldInfo& field);
    void display(std::span<const Json> values) override;

private:
    void addAxis(const FieldInfo& field, std::size_t axis, const QString& name);

    std::array<TextBox*, 2> m_boxes{};
};

/// The least and the most. With the second box empty, the wait is always the same.
class WaitEditor : public FieldEditor {
    Q_OBJECT

public:
    explicit WaitEditor(const FieldInfo& field);
    void display(std::span<const Json> values) override;
    Revision scrubbedBy(int notches) const override;

private:
    TextBox* m_least;
    TextBox* m_most;
};

} // namespace patrol::ui
