#pragma once

#include "core/analysis/checks/checks.h"
#include "ui/analysis/analysis_panel.h"

#include <vector>

class QListWidget;

namespace patrol::ui {

class SettingsForm;

/// What is wrong with the level. Choosing a problem selects its culprit, and offers its fix.
class ProblemsPanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit ProblemsPanel(const AnalysisContext& context, QWidget* parent = nullptr);

    void chooseNext();

Q_SIGNALS:
    /// The culprit is a behaviour, which has no place on the canvas.
    void behaviourChosen(patrol::EntityId behaviour);

private:
    void analyse(const std::shared_ptr<const Stage>& stage) override;
    void refine(const std::shared_ptr<const Stage>& stage) override;
    void forgetAnswer() override;
    void drawNotes(const Frame& frame) const override;

    void check(const std::shared_ptr<const Stage>& stage, SearchForFixes search);
    QString showAnswer(CheckReport report);
    const Problem* chosen() const;
    void offerFix();
    void showCulprit();
    void goToCulprit();
    void showMoment(Tick tick);
    void openBehaviour();
    void applyFix();

    SettingsForm* m_settings;
    QLabel* m_summary;
    QListWidget* m_list;
    QPushButton* m_fix;
    std::vector<Problem> m_problems;
    Seed m_seed = 1;
    SearchForFixes m_searched = SearchForFixes::No;
};

} // namespace patrol::ui
