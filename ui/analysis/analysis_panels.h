#pragma once

#include <QList>
#include <QObject>
#include <QPointer>

class QAction;
class QWidget;

namespace patrol::ui {

class AnalysisPanel;
class CanvasView;
class Document;
class Playback;
class ProblemsPanel;
class TimelineView;

/// The four analysis panels, ready for a window to place. They must be deleted before the document and the playback.
class AnalysisPanels : public QObject {
    Q_OBJECT

public:
    AnalysisPanels(Document& document, Playback& playback, CanvasView& canvas, TimelineView& timeline,
                   QObject* parent = nullptr);
    /// Deletes the panels that are still there.
    ~AnalysisPanels() override;

    /// Problems, Coverage, Sneak and Trials. Each has an object name and a window title.
    QList<QWidget*> panels() const;
    QList<QAction*> menuActions() const { return m_actions; }
    ProblemsPanel& problems() const { return *m_problems; }

private:
    ProblemsPanel* m_problems;
    QList<QPointer<AnalysisPanel>> m_panels;
    QList<QAction*> m_actions;
};

} // namespace patrol::ui
