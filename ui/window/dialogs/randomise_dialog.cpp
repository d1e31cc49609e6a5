#include "ui/window/dialogs/randomise_dialog.h"

#include "core/base/limits.h"
#include "core/editing/behaviour_edits.h"
#include "ui/document/conversions.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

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
      m_side(addRange(tr("Square's side"), 0.01, {recipe.leastSide, recipe.mostSide})),
      m_across(addRange(tr("Its left edge, x"), -limits::coordinate, {recipe.cornerArea.x, recipe.cornerArea.right()})),
      m_down(addRange(tr("Its top edge, y"), -limits::coordinate, {recipe.cornerArea.y, recipe.cornerArea.bottom()})),
      m_speed(addRange(tr("Guard's speed"), 0.01, {recipe.leastSpeed, recipe.mostSpeed})), m_behaviour(new QComboBox)
{
    for (const std::string& name : behaviourNames(level))
        m_behaviour->addItem(toQString(name));
    m_behaviour->setCurrentText(toQString(recipe.behaviour));
    constexpr int rowsAbove = 3;
    form().insertRow(rowsAbove, tr("&Behaviour"), m_behaviour);
    setTabOrder(m_seed, m_behaviour);
    foldRanges(rowsAbove + 1);
    m_count->setFocus();
    m_count->selectAll();
}

RandomiseDialog::Pair RandomiseDialog::addRange(const QString& label, double least, std::array<double, 2> values)
{
    return addPair(label, {Half{tr("from"), tr("%1: least").arg(label)}, Half{tr("to"), tr("%1: greatest").arg(label)}},
                   {least, limits::coordinate}, values);
}

// They suit the level as they are, and would only puzzle somebody who wants a few guards.
void RandomiseDialog::foldRanges(int firstRow)
{
    auto* unfold = new QToolButton;
    unfold->setObjectName("unfold-ranges");
    unfold->setText(tr("Si&zes, places and speeds"));
    unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unfold->setAutoRaise(true);
    unfold->setCheckable(true);
    auto* explanation = new QLabel(tr("Each route has its corners on a random square."));
    explanation->setForegroundRole(QPalette::PlaceholderText);
    form().insertRow(firstRow, unfold);
    form().insertRow(firstRow + 1, explanation);
    setTabOrder(m_behaviour, unfold);

    const auto showRanges = [this, unfold, firstRow](bool shown) {
        unfold->setArrowType(shown ? Qt::DownArrow : Qt::RightArrow);
        for (int row = firstRow + 1; row < form().rowCount(); ++row)
            form().setRowVisible(row, shown);
    };
    showRanges(false);
    connect(unfold, &QToolButton::toggled, this, showRanges);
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
