#include "ui/window/dialogs/number_dialog.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>

namespace patrol::ui {

namespace {

QDoubleSpinBox* makeSpinBox(double least, double most, int decimals, double value)
{
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setValue(value);
    // All alike, whatever their ranges, so that pairs line up.
    box->setMinimumWidth(18 * box->fontMetrics().horizontalAdvance(u'0'));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

} // namespace

NumberDialog::NumberDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout)
{
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    // Room for the title.
    layout->addStrut(40 * fontMetrics().horizontalAdvance(u'0'));
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout->addLayout(m_form);
    layout->addWidget(buttons);
}

QDoubleSpinBox* NumberDialog::addNumber(const char* name, const QString& label, Range range, double value)
{
    QDoubleSpinBox* box = makeSpinBox(range.least, range.most, range.decimals, value);
    box->setObjectName(name);
    m_form->addRow(label, box);
    return box;
}

std::array<QDoubleSpinBox*, 2> NumberDialog::addPair(const QString& label, const std::array<Half, 2>& halves,
                                                     Range range, std::array<double, 2> values)
{
    auto* row = new QHBoxLayout;
    m_form->addRow(label, row);
    std::array<QDoubleSpinBox*, 2> boxes{};
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxes.at(i) = makeSpinBox(range.least, range.most, range.decimals, values.at(i));
        boxes.at(i)->setPrefix(halves.at(i).prefix + u' ');
        boxes.at(i)->setAccessibleName(halves.at(i).name);
        boxes.at(i)->setToolTip(halves.at(i).name);
        row->addWidget(boxes.at(i));
    }
    return boxes;
}

} // namespace patrol::ui
