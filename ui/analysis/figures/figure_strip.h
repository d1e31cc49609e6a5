#pragma once

#include "ui/analysis/figures/key_figures.h"

#include <QWidget>

class QHBoxLayout;

namespace patrol::ui {

class AnalysisPanel;

/// The row above the canvas: the key figures, how they have changed, and what to draw of their answers.
class FigureStrip : public QWidget {
    Q_OBJECT

public:
    explicit FigureStrip(const KeyFigures& figures);

    /// `source` is the panel that works it out.
    void addFigure(Figure figure, AnalysisPanel& source);
    void addToggle(QAction& action);

Q_SIGNALS:
    void panelRequested(QWidget* panel);

private:
    const KeyFigures& m_figures;
    QHBoxLayout* m_row;
    int m_figuresAdded = 0;
};

} // namespace patrol::ui
