#include "ui/window/dialogs/randomise_dialog.h"

#include "core/base/limits.h"
#include "core/editing/behaviour_edits.h"
#include "ui/document/conversions.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace patrol::ui {

namespace {

/// In rising order, whichever way round they were typed.
std::pair<double, double> rangeIn(const std::array<QDoubleSpinBox*, 2>& boxes)
{
    return std::minmax({boxes[0]->value(), boxes[1]->value()});
}

} // namespace

RandomiseDialog::RandomiseDialog(const PatrolRecipe& recipe, const Level& level, bool forRunOnly, QWidget* parent)
    : NumberDialog(tr("Random Patrols"), forRunOnly ? tr("Add to This Run") : tr("Add to Level"), parent),
      m_count(addNumber("count", tr("&Guards"), {1, limits::agents, 0}, recipe.count)),
      m_corners(addNumber("corners", tr("&Corners"), {3, 8, 0}, recipe.corners)),
      m_seed(addNumber("seed", tr("&Seed"), {0, 4'294'967'295, 0}, static_cast<double>(recipe.seed))),
      m_side(addPair(tr("Square's side"), {tr("Least side"), tr("Greatest side")}, {0.01, limits::coordinate},
                     {recipe.leastSide, recipe.mostSide})),
      m_across(addPair(tr("Its left edge"), {tr("Least x"), tr("Greatest x")},
                       {-limits::coordinate, limits::coordinate}, {recipe.cornerArea.x, recipe.cornerArea.right()})),
      m_down(addPair(tr("Its top edge"), {tr("Least y"), tr("Greatest y")}, {-limits::coordinate, limits::coordinate},
                     {recipe.cornerArea.y, recipe.cornerArea.bottom()})),
      m_speed(addPair(tr("Guard's speed"), {tr("Least speed"), tr("Greatest speed")}, {0.01, limits::coordinate},
                      {recipe.leastSpeed, recipe.mostSpeed})),
      m_behaviour(new QComboBox)
{
    for (const std::string& name : behaviourNames(level))
        m_behaviour->addItem(toQString(name));
    m_behaviour->setCurrentText(toQString(recipe.behaviour));
    form().addRow(tr("&Behaviour"), m_behaviour);

    auto* explanation = new QLabel(tr("Each route has its corners on a random square, within these ranges:"));
    explanation->setForegroundRole(QPalette::PlaceholderText);
    explanation->setContentsMargins(0, 8, 0, 0);
    form().insertRow(3, explanation);
    m_count->setFocus();
    m_count->selectAll();
}

PatrolRecipe RandomiseDialog::recipe() const
{
    PatrolRecipe recipe;
    recipe.count = qRound(m_count->value());
    recipe.corners = qRound(m_corners->value());
    recipe.seed = static_cast<Seed>(m_seed->value());
    std::tie(recipe.leastSide, recipe.mostSide) = rangeIn(m_side);
    std::tie(recipe.leastSpeed, recipe.mostSpeed) = rangeIn(m_speed);
    recipe.cornerArea =
        Rect::spanning({m_across[0]->value(), m_down[0]->value()}, {m_across[1]->value(), m_down[1]->value()});
    recipe.behaviour = m_behaviour->currentText().toStdString();
    return recipe;
}

} // namespace patrol::ui
