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

    /// What tells one number of a pair from the other.
    struct Half {
        QString prefix; ///< Shown in its box.
        QString name;   ///< For screen readers.
    };

    NumberDialog(const QString& title, const QString& acceptText, QWidget* parent);

    QFormLayout& form() const { return *m_form; }
    QDoubleSpinBox* addNumber(const char* name, const QString& label, Range range, double value);
    /// Two on one row.
    std::array<QDoubleSpinBox*, 2> addPair(const QString& label, const std::array<Half, 2>& halves, Range range,
                                           std::array<double, 2> values);

private:
    QFormLayout* m_form;
};

} // namespace patrol::ui
