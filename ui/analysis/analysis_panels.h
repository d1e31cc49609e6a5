#pragma once

#include "ui/analysis/figures/key_figures.h"

#include <QList>
#include <QObject>
#include <QPointer>

class QAction;
class QWidget;

namespace patrol::ui {

class AnalysisPanel;
class CanvasView;
class Document;
class FigureStrip;
class Playback;
class ProblemsPanel;
class RatingPanel;
class TimelineView;

/// The four analysis panels and the strip of their key figures, ready for a window to place. They must be deleted
/// before the document and the playback.
class AnalysisPanels : public QObject {
    Q_OBJECT

public:
    AnalysisPanels(Document& document, Playback& playback, CanvasView& canvas, TimelineView& timeline,
                   QObject* parent = nullptr);
    /// Deletes the widgets that are still there.
    ~AnalysisPanels() override;

    /// Problems, Coverage, Rating and Trials. Each has an object name and a window title.
    QList<QWidget*> panels() const;
    QWidget* strip() const;
    QList<QAction*> menuActions() const { return m_actions; }
    ProblemsPanel& problems() const { return *m_problems; }
    RatingPanel& rating() const { return *m_rating; }

    /// For a window that is closing.
    void stopWork();

Q_SIGNALS:
    /// A figure of the strip was clicked.
    void panelRequested(QWidget* panel);

private:
    void fillStrip(AnalysisPanel& coverage);

    KeyFigures m_figures;
    ProblemsPanel* m_problems;
    RatingPanel* m_rating;
    QList<QPointer<AnalysisPanel>> m_panels;
    QPointer<FigureStrip> m_strip;
    QList<QAction*> m_actions;
};

} // namespace patrol::ui
