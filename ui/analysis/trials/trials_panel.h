#pragma once

#include "core/analysis/trials/trial_statistics.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/document/document.h"

class QComboBox;
class QSpinBox;

namespace patrol::ui {

class AnswerTable;
class SettingsForm;
class TrialsPlot;

/// How hard the level is for bots: rates, times, guards' tallies, a map of the catches, and each run to watch.
class TrialsPanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit TrialsPanel(const AnalysisContext& context, QWidget* parent = nullptr);
    ~TrialsPanel() override;

private:
    void analyse(const std::shared_ptr<const Stage>& stage) override;
    void forgetAnswer() override;
    void drawNotes(const Frame& frame) const override;
    void drawLegend(const Frame& frame) const override;

    QString showAnswer(Trials trials);
    QVariant runCell(std::size_t row, int column) const;
    QVariant guardCell(std::size_t row, int column) const;
    void showRun(std::size_t row);
    void selectGuard(std::size_t row);
    void exportCsv();

    SettingsForm* m_settings;
    QComboBox* m_bot;
    QComboBox* m_skill;
    QSpinBox* m_runCount;
    QSpinBox* m_startWithin;
    TrialsPlot* m_plot;
    QLabel* m_summary = nullptr;
    AnswerTable* m_runTable;
    AnswerTable* m_guardTable;
    Trials m_trials;
    TrialStatistics m_statistics;
    BackgroundJob m_replaying{context().document.failureReporter(tr("That run could not be opened."))};
};

} // namespace patrol::ui
