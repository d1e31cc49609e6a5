#pragma once

#include <QDialog>

#include <array>

class QDoubleSpinBox;
class QFormLayout;

namespace patrol::ui {

/// A small modal form of numbers, with OK and Cancel.
class NumberDialog : public QDialog {
    Q_OBJECT

protected:
    struct Range {
        double least = 0;
        double most = 0;
        int decimals = 2;
    };

    NumberDialog(const QString& title, const QString& acceptText, QWidget* parent);

    QFormLayout& form() const { return *m_form; }
    QDoubleSpinBox* addNumber(const char* name, const QString& label, Range range, double value);
    /// Two on one row. `names` tells them apart for screen readers.
    std::array<QDoubleSpinBox*, 2> addPair(const QString& label, const std::array<QString, 2>& names, Range range,
                                           std::array<double, 2> values);

private:
    QFormLayout* m_form;
};

} // namespace patrol::ui
