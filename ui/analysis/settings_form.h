#pragma once

#include "core/analysis/scope.h"

#include <QGridLayout>

#include <optional>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace patrol::ui {

/// An analysis's settings, two to a row. The span and the seed are common to all.
class SettingsForm : public QGridLayout {
    Q_OBJECT

public:
    explicit SettingsForm(double seconds);

    void addCellSize();
    /// Its least value, which is below 0, stands for `unset`.
    QDoubleSpinBox* addLength(const char* name, const QString& label, const QString& help, const QString& unset);
    QComboBox* addChoice(const char* name, const QString& label, const QString& help, const QStringList& choices);
    QSpinBox* addCount(const char* name, const QString& label, const QString& help, int value, int most);

    Scope scope() const;
    /// Equal for equal scopes.
    QString scopeKey() const;

Q_SIGNALS:
    /// The scope, a length or a count has changed.
    void changed();

private:
    void addField(QWidget* field, const char* name, const QString& label, const QString& help);

    QDoubleSpinBox* m_seconds;
    QSpinBox* m_seed;
    QDoubleSpinBox* m_cell = nullptr;
    int m_fields = 0;
};

} // namespace patrol::ui
