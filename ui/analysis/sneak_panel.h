#pragma once

#include "core/analysis/sneak/sneak.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/analysis/heat_map.h"

#include <optional>

class QListWidget;
class QListWidgetItem;

namespace patrol::ui {

class SettingsForm;

/// Whether the level can be passed unnoticed: the way as a ghost, or how far one gets and who is in the way.
class SneakPanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit SneakPanel(const AnalysisContext& context, QWidget* parent = nullptr);

private:
    void analyse(const std::shared_ptr<const Stage>& stage) override;
    void forgetAnswer() override;
    void drawMap(const Frame& frame) const override;
    void drawNotes(const Frame& frame) const override;
    void drawLegend(const Frame& frame) const override;

    QString showAnswer(SneakResult result);
    void listMoments(const SneakWay& way);
    void listBlockers(const SneakReach& reach);
    void showItem(const QListWidgetItem* item);
    void playWay();
    void saveReplay();

    SettingsForm* m_settings;
    QLabel* m_summary;
    QListWidget* m_list; ///< Moments of the way, each with its tick, or guards, each with its id.
    QPushButton* m_play;
    QPushButton* m_save;
    SneakResult m_result;
    std::optional<HeatMap> m_reached;
};

} // namespace patrol::ui
