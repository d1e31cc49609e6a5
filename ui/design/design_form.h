#pragma once

#include "core/design/design.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace patrol::ui {

class AreaPicker;
class KeptGuards;

/// What a design is to be: how many guards, how hard, where, and in place of whom.
class DesignForm : public QWidget {
    Q_OBJECT

public:
    DesignForm(const std::shared_ptr<const Stage>& stage, const DesignRequest& request, QWidget* parent = nullptr);

    DesignRequest request() const;
    /// The level without the guards who are to make way for the new ones.
    std::shared_ptr<const Stage> keptStage() const;
    /// What the designer should know before designing, in sentences.
    QStringList warnings() const;
    void nextSeed();

Q_SIGNALS:
    void changed();

private:
    void followKeptGuards();

    QSpinBox* m_guards;
    QSpinBox* m_cameras;
    QDoubleSpinBox* m_leeway;
    QSpinBox* m_coverage;
    QComboBox* m_behaviour;
    QComboBox* m_effort;
    QSpinBox* m_seed;
    AreaPicker* m_area;
    KeptGuards* m_kept;
    bool m_areCountsChosen = false; ///< Until they are, as many are asked for as were unticked.
};

} // namespace patrol::ui
