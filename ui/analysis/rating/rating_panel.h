#pragma once

#include "core/analysis/rating/rating.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/analysis/coverage/heat_map.h"
#include "ui/timeline/time_windows.h"

#include <map>
#include <optional>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;
class QTabWidget;

namespace patrol::ui {

class MarginPlot;
class RatingList;
class SettingsForm;
class TuningPage;
struct RatingRow;

/// How forgiving the level is: its leeway, the ways through and where they are tight, or who closes them.
/// The leeway and its way follow a drag. The other ways, the plot and the seeds come once the level is still.
class RatingPanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit RatingPanel(const AnalysisContext& context, QWidget* parent = nullptr);

    /// What the settings ask for.
    RatingOptions options() const;
    TuningPage& tuning() const { return *m_tuning; }

Q_SIGNALS:
    /// A command from the menu has put its answer in the panel.
    void attentionWanted();
    void windowsChanged(const std::optional<patrol::ui::TimeWindows>& windows);

private:
    struct Answer {
        Rating rating;
        std::optional<SneakResult> quickest; ///< Only while it is the way chosen.
        std::optional<SeedRatings> seeds;
    };

    struct PinnedAnswer {
        std::optional<SneakWay> way;
        std::vector<TimeAtMargin> times;
    };

    void analyse(const std::shared_ptr<const Stage>& stage) override;
    void refine(const std::shared_ptr<const Stage>& stage) override;
    void forgetAnswer() override;

    // In rating_panel_drawing.cpp.
    void drawMap(const Frame& frame) const override;
    void drawPaths(const Frame& frame) const override;
    void drawNotes(const Frame& frame) const override;
    void drawLegend(const Frame& frame) const override;
    static HeatMap mapOfReach(const SneakReach& reach);
    void announceWindows();

    void addPages();
    void addButtons();
    void addTuningButtons();
    QString showAnswer();
    void publishFigures();
    void listWays();
    void showChosenWay();
    void chooseWay();
    void followPin();

    bool wantsDetails() const;
    bool wantsQuickest() const;
    /// Each is null if the answer has none, or another is chosen.
    const RatedWay* chosenRatedWay() const;
    const SneakWay* chosenWay() const;
    const SneakReach* chosenReach() const;

    void showRow(const RatingRow& row, const SneakWay* way);
    void playWay();
    void saveReplay();

    SettingsForm* m_settings;
    QDoubleSpinBox* m_clearance = nullptr;
    QSpinBox* m_seedCount = nullptr;
    QLabel* m_summary;
    MarginPlot* m_plot;
    QComboBox* m_wayChoice;
    RatingList* m_steps;
    RatingList* m_findings;
    TuningPage* m_tuning = nullptr;
    QTabWidget* m_pages = nullptr;
    QPushButton* m_play = nullptr;
    QPushButton* m_save = nullptr;

    std::optional<Answer> m_answer;
    QString m_answerSettings; ///< Equal for settings that give equal ratings.
    std::optional<HeatMap> m_reached;
    std::map<QString, PinnedAnswer> m_pinned; ///< By settings, since answers to other settings are not compared.
    const SneakWay* m_pinnedWay = nullptr;    ///< That of the settings shown.
};

} // namespace patrol::ui
