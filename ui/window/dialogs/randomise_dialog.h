#pragma once

#include "core/generation/random_patrols.h"
#include "ui/window/dialogs/number_dialog.h"

class QComboBox;

namespace patrol::ui {

class RandomiseDialog : public NumberDialog {
    Q_OBJECT

public:
    RandomiseDialog(const PatrolRecipe& recipe, const Level& level, bool forRunOnly, QWidget* parent = nullptr);

    PatrolRecipe recipe() const;

private:
    using Pair = std::array<QDoubleSpinBox*, 2>;

    Pair addRange(const QString& label, double least, std::array<double, 2> values);
    void foldRanges(int firstRow);

    QDoubleSpinBox* m_count;
    QDoubleSpinBox* m_corners;
    QDoubleSpinBox* m_seed;
    Pair m_side;
    Pair m_across;
    Pair m_down;
    Pair m_speed;
    QComboBox* m_behaviour;
};

} // namespace patrol::ui
