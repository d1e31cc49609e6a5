#include "ui/analysis/analysis_panels.h"

#include "ui/analysis/command_button.h"
#include "ui/analysis/coverage_panel.h"
#include "ui/analysis/problems_panel.h"
#include "ui/analysis/sneak_panel.h"
#include "ui/analysis/trials_panel.h"
#include "ui/timeline/timeline_view.h"

namespace patrol::ui {

AnalysisPanels::AnalysisPanels(Document& document, Playback& playback, CanvasView& canvas, TimelineView& timeline,
                               QObject* parent)
    : QObject(parent), m_problems(new ProblemsPanel({document, playback, canvas}))
{
    const AnalysisContext context{document, playback, canvas};
    auto* coverage = new CoveragePanel(context);
    connect(coverage, &CoveragePanel::stripChanged, &timeline, &TimelineView::setSafetyStrip);
    m_panels = {m_problems, coverage, new SneakPanel(context), new TrialsPanel(context)};

    m_actions << makeAction(
        {"nextProblem", tr("&Next Problem"), tr("Select the culprit of the next problem."), {Qt::Key_F8}, "problems"},
        m_problems, [this] { m_problems->chooseNext(); });
    for (const QWidget* panel : panels()) {
        if (panel != m_problems)
            m_actions << makeSeparator(this);
        for (const CommandButton* button : panel->findChildren<CommandButton*>())
            m_actions << button->menuAction();
    }
}

AnalysisPanels::~AnalysisPanels()
{
    qDeleteAll(panels());
}

QList<QWidget*> AnalysisPanels::panels() const
{
    QList<QWidget*> alive;
    for (const QPointer<AnalysisPanel>& panel : m_panels) {
        if (panel)
            alive << panel;
    }
    return alive;
}

} // namespace patrol::ui
