#pragma once

#ifndef Q_MOC_RUN // Qt 6.4's moc cannot parse <concepts> as the first standard header.
#include "core/exchange/profiles/field_mapping.h"
#endif

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace patrol::ui {

class Note;

/// Edits what one of a map's properties becomes. It shows only the rows that the chosen field needs.
class MappingForm : public QWidget {
    Q_OBJECT

public:
    explicit MappingForm(QWidget* parent = nullptr);

    /// `example` is one of the property's values, and `mapUnit` is ForeignMap::unit.
    void display(const FieldMapping& mapping, bool isChosen, const Json& example, double mapUnit);

Q_SIGNALS:
    void edited(const patrol::FieldMapping& mapping);
    void leftToGuess();

private:
    void chooseField(int index);
    void showConversion(const FieldInfo* field);
    void showOutcome(const FieldInfo* field);
    void editConversion();

    FieldMapping m_mapping;
    Json m_example;
    double m_mapUnit = 1;
    QFormLayout* m_form;
    QComboBox* m_field;
    QComboBox* m_unit;
    QDoubleSpinBox* m_scale;
    QComboBox* m_zero;
    QCheckBox* m_anticlockwise;
    QCheckBox* m_inverted;
    QLineEdit* m_scope;
    Note* m_outcome;
};

} // namespace patrol::ui
