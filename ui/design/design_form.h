#pragma once

#include "core/design/design.h"

#include <QWidget>

#include <set>

class QComboBox;
class QDoubleSpinBox;
class QListWidget;
class QSpinBox;

namespace patrol::ui {

class AreaPicker;

/// What a design is to be: how many guards, how hard, where, and in place of whom.
class DesignForm : public QWidget {
    Q_OBJECT

public:
    DesignForm(const std::shared_ptr<const Stage>& stage, const DesignRequest& request, QWidget* parent = nullptr);

    DesignRequest request() const;
    /// The guards who are to make way for the new ones.
    std::set<EntityId> replacedGuards() const;
    void nextSeed();

Q_SIGNALS:
    void changed();

private:
    void listGuards(const Level& level);

    QSpinBox* m_guards;
    QSpinBox* m_cameras;
    QDoubleSpinBox* m_leeway;
    QSpinBox* m_coverage;
    QComboBox* m_behaviour;
    QComboBox* m_effort;
    QSpinBox* m_seed;
    AreaPicker* m_area;
    QListWidget* m_kept;
};

} // namespace patrol::ui
