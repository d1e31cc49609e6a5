#pragma once

#include "core/analysis/coverage/coverage.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/analysis/coverage/heat_map.h"
#include "ui/timeline/timeline_view.h"

#include <optional>
#include <vector>

class QButtonGroup;

namespace patrol::ui {

class SettingsForm;

/// What the undisturbed guards see: totals, heat maps, and the safe times of the place pointed at.
class CoveragePanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit CoveragePanel(const AnalysisContext& context, QWidget* parent = nullptr);

Q_SIGNALS:
    void stripChanged(const std::optional<patrol::ui::SafetyStrip>& strip);

private:
    enum class Map : std::uint8_t { ShareSeen, LongestGap, NeverSeen };

    void analyse(const std::shared_ptr<const Stage>& stage) override;
    void forgetAnswer() override;
    void drawMap(const Frame& frame) const override;
    void drawNotes(const Frame& frame) const override;
    void drawLegend(const Frame& frame) const override;

    void addMapChoice();
    QString showAnswer(Coverage coverage);
    Map map() const;
    HeatMap colourMap(const Coverage& coverage) const;
    void pointAt(Vec2 place);
    /// Nothing unless the pointer was last over the floor.
    std::optional<CellIndex> cellPointedAt() const;
    void describePlace();
    void exportCsv();

    SettingsForm* m_settings;
    QLabel* m_summary;
    QButtonGroup* m_map;
    QLabel* m_placeText = nullptr;
    std::optional<Coverage> m_coverage;
    mutable std::optional<HeatMap> m_heat; ///< Made when it is first drawn.
    double m_highestShare = 1;
    std::optional<Vec2> m_pointedAt;
    std::vector<GuardIndex> m_watchers; ///< Of the place pointed at.
};

} // namespace patrol::ui
