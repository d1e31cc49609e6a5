#include "ui/analysis/settings_form.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSpinBox>

#include <limits>

namespace patrol::ui {

SettingsForm::SettingsForm(double seconds) : m_seconds(new QDoubleSpinBox), m_seed(new QSpinBox)
{
    setColumnStretch(1, 1);
    setColumnStretch(3, 1);

    m_seconds->setRange(1, longestSpan);
    m_seconds->setDecimals(0);
    m_seconds->setSingleStep(10);
    m_seconds->setSuffix(tr(" s"));
    m_seconds->setValue(seconds);
    addField(m_seconds, "span", tr("Span"), tr("How much play the answer covers."));
    connect(m_seconds, &QDoubleSpinBox::valueChanged, this, &SettingsForm::changed);

    m_seed->setRange(-1, std::numeric_limits<int>::max());
    m_seed->setSpecialValueText(tr("Level's"));
    m_seed->setValue(-1);
    addField(m_seed, "seed", tr("Seed"), tr("Decides random waits and routes. Trials count up from it."));
    connect(m_seed, &QSpinBox::valueChanged, this, &SettingsForm::changed);
}

void SettingsForm::addCellSize()
{
    m_cell = new QDoubleSpinBox;
    m_cell->setRange(0, 1'000'000);
    m_cell->setDecimals(3);
    m_cell->setSingleStep(0.125);
    m_cell->setSpecialValueText(tr("Auto"));
    addField(m_cell, "cell", tr("Cell"), tr("The side of a grid cell. Smaller cells are more exact, and slower."));
    connect(m_cell, &QDoubleSpinBox::valueChanged, this, &SettingsForm::changed);
}

QDoubleSpinBox* SettingsForm::addLength(const char* name, const QString& label, const QString& help,
                                        const QString& unset)
{
    constexpr double step = 0.05;
    auto* length = new QDoubleSpinBox;
    length->setRange(-step, 1'000'000);
    length->setSingleStep(step);
    length->setSpecialValueText(unset);
    length->setValue(length->minimum());
    addField(length, name, label, help);
    connect(length, &QDoubleSpinBox::valueChanged, this, &SettingsForm::changed);
    return length;
}

QComboBox* SettingsForm::addChoice(const char* name, const QString& label, const QString& help,
                                   const QStringList& choices)
{
    auto* choice = new QComboBox;
    choice->addItems(choices);
    addField(choice, name, label, help);
    return choice;
}

QSpinBox* SettingsForm::addCount(const char* name, const QString& label, const QString& help, int value, int most)
{
    auto* count = new QSpinBox;
    count->setRange(1, most);
    count->setValue(value);
    addField(count, name, label, help);
    connect(count, &QSpinBox::valueChanged, this, &SettingsForm::changed);
    return count;
}

Scope SettingsForm::scope() const
{
    Scope scope{.seconds = m_seconds->value()};
    if (m_seed->value() >= 0)
        scope.seed = static_cast<Seed>(m_seed->value());
    if (m_cell && m_cell->value() > 0)
        scope.cell = m_cell->value();
    return scope;
}

QString SettingsForm::scopeKey() const
{
    return QStringLiteral("%1 %2 %3").arg(m_seconds->value()).arg(m_seed->value()).arg(m_cell ? m_cell->value() : 0);
}

void SettingsForm::addField(QWidget* field, const char* name, const QString& label, const QString& help)
{
    constexpr int narrowest = 70;
    field->setObjectName(QString::fromLatin1(name));
    field->setAccessibleName(label);
    field->setToolTip(help);
    field->setMinimumWidth(narrowest);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (auto* box = qobject_cast<QAbstractSpinBox*>(field))
        box->setKeyboardTracking(false);

    auto* caption = new QLabel(label);
    caption->setBuddy(field);
    addWidget(caption, m_fields / 2, m_fields % 2 * 2);
    addWidget(field, m_fields / 2, m_fields % 2 * 2 + 1);
    ++m_fields;
}

} // namespace patrol::ui
