#pragma once

#include "core/editing/geometry/transform_edits.h"
#include "ui/window/dialogs/number_dialog.h"

namespace patrol::ui {

class TransformDialog : public NumberDialog {
    Q_OBJECT

public:
    explicit TransformDialog(QWidget* parent = nullptr);

    /// Scales, then rotates, then moves.
    Transform transformAbout(Vec2 centre) const;

private:
    std::array<QDoubleSpinBox*, 2> m_shift;
    QDoubleSpinBox* m_angle;
    std::array<QDoubleSpinBox*, 2> m_percent;
};

} // namespace patrol::ui
