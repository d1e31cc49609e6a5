#include "ui/analysis/figures/comparison_table.h"

#include "ui/analysis/figures/key_figures.h"

#include <QHeaderView>

namespace patrol::ui {

ComparisonTable::ComparisonTable(const KeyFigures& figures, QWidget* parent) : QTreeWidget(parent), m_figures(figures)
{
    setObjectName(QStringLiteral("comparison"));
    setAccessibleName(tr("Compare"));
    setToolTip(tr("Pin the answers, above the canvas, to compare across many edits."));
    setColumnCount(4);
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (std::size_t row = 0; row < figureCount; ++row)
        new QTreeWidgetItem(this, {KeyFigures::nameOf(static_cast<Figure>(row))});
    connect(&figures, &KeyFigures::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void ComparisonTable::showEvent(QShowEvent* event)
{
    refresh();
    QTreeWidget::showEvent(event);
}

void ComparisonTable::refresh()
{
    setHeaderLabels({tr("Figure"), m_figures.isPinned() ? tr("Pinned") : tr("Before"), tr("Now"), tr("Change")});
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const auto figure = static_cast<Figure>(row);
        const auto textOf = [&](const std::optional<Reading>& reading) {
            return reading ? KeyFigures::text(figure, *reading) : QString();
        };
        QTreeWidgetItem* item = topLevelItem(row);
        item->setHidden(!m_figures.now(figure) && !m_figures.baseline(figure));
        item->setText(1, textOf(m_figures.baseline(figure)));
        item->setText(2, textOf(m_figures.now(figure)));
        item->setDisabled(isDetail(figure) && !m_figures.isFresh(figure));
        item->setText(3, m_figures.changeText(figure));
    }
}

} // namespace patrol::ui
