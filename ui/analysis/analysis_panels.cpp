#include "ui/analysis/analysis_panels.h"

#include "ui/analysis/command_button.h"
#include "ui/analysis/coverage/coverage_panel.h"
#include "ui/analysis/figures/figure_strip.h"
#include "ui/analysis/problems_panel.h"
#include "ui/analysis/rating/rating_panel.h"
#include "ui/analysis/trials/trials_panel.h"
#include "ui/design/tuning_page.h"
#include "ui/timeline/timeline_view.h"

namespace patrol::ui {

AnalysisPanels::AnalysisPanels(Document& document, Playback& playback, CanvasView& canvas, TimelineView& timeline,
                               QObject* parent)
    : QObject(parent), m_figures(document), m_problems(new ProblemsPanel({document, playback, canvas, m_figures})),
      m_rating(new RatingPanel({document, playback, canvas, m_figures})), m_strip(new FigureStrip(m_figures))
{
    const AnalysisContext context{document, playback, canvas, m_figures};
    auto* coverage = new CoveragePanel(context);
    connect(coverage, &CoveragePanel::stripChanged, &timeline, &TimelineView::setSafetyStrip);
    connect(m_rating, &RatingPanel::windowsChanged, &timeline, &TimelineView::setTimeWindows);
    connect(m_rating, &RatingPanel::attentionWanted, this, [this] { Q_EMIT panelRequested(m_rating); });
    m_panels = {m_problems, coverage, m_rating, new TrialsPanel(context)};
    fillStrip(*coverage);

    m_actions << makeSeparator(this)
              << makeAction({"nextProblem",
                             tr("&Next Problem"),
                             tr("Select the culprit of the next problem."),
                             {Qt::Key_F8},
                             "problems"},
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
    delete m_strip.data();
    qDeleteAll(panels());
}

void AnalysisPanels::fillStrip(AnalysisPanel& coverage)
{
    m_strip->addFigure(Figure::Leeway, *m_rating);
    m_strip->addFigure(Figure::WayTime, *m_rating);
    m_strip->addFigure(Figure::Covered, coverage);
    m_strip->addFigure(Figure::Problems, *m_problems);
    connect(m_strip, &FigureStrip::panelRequested, this, &AnalysisPanels::panelRequested);

    QAction* pin =
        makeToggle({"pin",
                    tr("Pin the &Answers"),
                    tr("Compare every figure with what it is now, rather than with what it was before the last edit."),
                    {Qt::Key_F9}},
                   false, &m_figures, &KeyFigures::setPinned);
    connect(&m_figures, &KeyFigures::pinnedChanged, pin, &QAction::setChecked);
    const std::pair<QAction*, QString> toggles[] = {
        {makeToggle({"show-heat-map",
                     tr("Keep the &Heat Map in View"),
                     tr("Show what the guards see on the canvas, whichever panel is in front."),
                     {Qt::Key_F3},
                     "coverage"},
                    false, &coverage, &AnalysisPanel::setAlwaysDrawn),
         tr("Heat Map")},
        {makeToggle({"show-way",
                     tr("Keep the &Way in View"),
                     tr("Show the way through on the canvas, whichever panel is in front."),
                     {Qt::Key_F7},
                     "sneak"},
                    false, m_rating, &AnalysisPanel::setAlwaysDrawn),
         tr("Way")},
        {pin, tr("Pin")}};
    for (const auto& [action, caption] : toggles) {
        action->setIconText(caption);
        m_strip->addToggle(*action);
        m_actions << action;
    }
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

QWidget* AnalysisPanels::strip() const
{
    return m_strip;
}

void AnalysisPanels::stopWork()
{
    for (const QPointer<AnalysisPanel>& panel : m_panels) {
        if (panel)
            panel->stopWork();
    }
    if (m_panels.contains(m_rating))
        m_rating->tuning().stopWork();
}

} // namespace patrol::ui
