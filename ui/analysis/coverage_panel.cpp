#include "ui/analysis/coverage_panel.h"

#include "core/analysis/analysis_csv.h"
#include "ui/analysis/analysis_status.h"
#include "ui/analysis/command_button.h"
#include "ui/analysis/settings_form.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/scenery_painting.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/style/icons.h"
#include "ui/style/numbers.h"

#include <QButtonGroup>
#include <QGroupBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

#include <algorithm>

namespace patrol::ui {

CoveragePanel::CoveragePanel(const AnalysisContext& context, QWidget* parent)
    : AnalysisPanel(context, Updates::WhileInView, parent), m_settings(new SettingsForm(Scope{}.seconds)),
      m_summary(makeSummary()), m_map(new QButtonGroup(this))
{
    setObjectName(QStringLiteral("coveragePanel"));
    setWindowTitle(tr("Coverage"));
    setWindowIcon(themedIcon(QStringLiteral("coverage")));
    m_settings->addCellSize();
    addSettings(m_settings);

    addMapChoice();
    m_placeText = makeSummary();
    m_placeText->setObjectName(QStringLiteral("place"));
    answerLayout().addStretch();
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(new CommandButton(
        {"exportCoverageCsv",
         tr("Export Coverage as CSV…"),
         tr("Export a row for each cell of the floor."),
         {},
         "export"},
        tr("CSV…"), [this] { exportCsv(); }, this));
    buttons->addWidget(makePictureButton("exportCoveragePicture", tr("Export Coverage as a Picture…")));
    answerLayout().addLayout(buttons);

    connect(m_settings, &SettingsForm::changed, this, &CoveragePanel::invalidate);
    connect(m_map, &QButtonGroup::idClicked, this, &CoveragePanel::colourMap);
    connect(&context.canvas, &CanvasView::pointerMoved, this, &CoveragePanel::pointAt);
    connect(this, &AnalysisPanel::inViewChanged, this, &CoveragePanel::describePlace);
}

void CoveragePanel::addMapChoice()
{
    auto* box = new QGroupBox(tr("Map"), this);
    auto* column = new QVBoxLayout(box);
    const auto add = [&](Map choice, const char* name, const QString& text, const QString& help) {
        auto* button = new QRadioButton(text, box);
        button->setObjectName(QString::fromLatin1(name));
        button->setToolTip(help);
        button->setChecked(choice == Map::ShareSeen);
        m_map->addButton(button, static_cast<int>(choice));
        column->addWidget(button);
    };
    add(Map::ShareSeen, "shareSeen", tr("Share of time seen"), tr("Bright places are watched the most."));
    add(Map::LongestGap, "longestGap", tr("Longest gap"), tr("Bright places go unseen the longest."));
    add(Map::NeverSeen, "neverSeen", tr("Never seen"), tr("Only the places that no guard ever sees are coloured."));
    answerLayout().addWidget(box);
}

void CoveragePanel::analyse(const std::shared_ptr<const Stage>& stage)
{
    const auto work = [stage, scope = m_settings->scope()](const Progress& progress) {
        return measureCoverage(stage, scope, CoverageDetail::Intervals, progress);
    };
    start(stage, work, std::bind_front(&CoveragePanel::showAnswer, this));
}

QString CoveragePanel::showAnswer(Coverage coverage)
{
    const Coverage& shown = m_coverage.emplace(std::move(coverage));
    m_summary->setText(shown.floorCells == 0
                           ? tr("No cell lies on floor that the player can reach. Try a smaller cell size.")
                           : tr("Ever seen: %1% of the floor\nMean idleness: %2 s\nWorst idleness: %3 s")
                                 .arg(shortNumber(100 * shown.covered, 1), shortNumber(shown.meanIdleness, 1),
                                      shortNumber(shown.worstIdleness, 1)));
    m_summary->setToolTip(tr("Idleness is the time since a place was last seen, with the guards undisturbed."));
    m_highestShare = 0.01;
    for (CellIndex cell = 0; cell < shown.grid.size(); ++cell)
        m_highestShare = std::max(m_highestShare, shown.shareSeen(cell));
    colourMap();
    describePlace();
    return AnalysisStatus::describe(shown.assumed);
}

void CoveragePanel::forgetAnswer()
{
    m_coverage.reset();
    m_heat.reset();
    m_pointedAt.reset();
    m_summary->clear();
    describePlace();
}

CoveragePanel::Map CoveragePanel::map() const
{
    return static_cast<Map>(m_map->checkedId());
}

void CoveragePanel::colourMap()
{
    if (!m_coverage)
        return;
    const Coverage& coverage = *m_coverage;
    m_heat.emplace(coverage.grid, [&, shown = map()](CellIndex cell) -> std::optional<double> {
        if (!coverage.cells[cell].floor)
            return std::nullopt;
        if (shown == Map::ShareSeen)
            return coverage.shareSeen(cell) / m_highestShare;
        if (shown == Map::LongestGap)
            return coverage.longestGapSeconds(cell) / coverage.assumed.seconds;
        return coverage.cells[cell].ticksSeen == 0 ? std::optional(0.5) : std::nullopt;
    });
    redraw();
}

void CoveragePanel::pointAt(Vec2 place)
{
    const std::optional<CellIndex> before = cellPointedAt();
    m_pointedAt = place;
    if (isInView() && cellPointedAt() != before)
        describePlace();
}

std::optional<CellIndex> CoveragePanel::cellPointedAt() const
{
    if (!m_coverage || !m_pointedAt || !isInView() || !m_coverage->grid.area().contains(*m_pointedAt))
        return std::nullopt;
    const CellIndex cell = m_coverage->grid.nearest(*m_pointedAt);
    return m_coverage->cells[cell].floor ? std::optional(cell) : std::nullopt;
}

void CoveragePanel::describePlace()
{
    // The strip's row stays while the pointer crosses walls, or the timeline's lanes would jump.
    SafetyStrip strip{.label = tr("No place")};
    QString text = m_coverage ? tr("Point at the floor, and the timeline shows when that place is safe.") : QString();
    if (const auto cell = cellPointedAt(); cell && m_coverage) {
        strip = {placeText(m_coverage->grid.place(*cell)), m_coverage->assumed.seconds, {}};
        for (const Interval interval : m_coverage->intervals.at(*cell))
            strip.seen.emplace_back(answered()->toSeconds(interval.first - 1), answered()->toSeconds(interval.last));
        text = strip.seen.empty() ? tr("%1 is never seen.").arg(strip.label)
                                  : tr("%1 is seen %2% of the time, and is safe for up to %3 s at a stretch.")
                                        .arg(strip.label, shortNumber(100 * m_coverage->shareSeen(*cell), 1),
                                             shortNumber(m_coverage->longestGapSeconds(*cell), 1));
    }
    m_placeText->setText(text);
    Q_EMIT stripChanged(m_coverage && isInView() ? std::optional(strip) : std::nullopt);
    redraw();
}

void CoveragePanel::exportCsv()
{
    exportTo(tr("Export Coverage"), tr("CSV files (*.csv)"), QStringLiteral("csv"), [this](const QString& file) {
        if (m_coverage)
            writeCoverageCsv(*m_coverage, toPath(file));
    });
}

void CoveragePanel::drawMap(const Frame& frame) const
{
    if (!m_heat)
        return;
    m_heat->draw(frame);
    // Again, because the map runs right up to the walls, and would bury the thin ones.
    paintWalls(frame, context().document.level());
    paintGoal(frame, context().document.level());
}

void CoveragePanel::drawNotes(const Frame& frame) const
{
    if (const auto cell = cellPointedAt(); cell && m_coverage) {
        const Vec2 place = m_coverage->grid.place(*cell);
        frame.painter.setPen(QPen(frame.colours.ink, 1.5));
        frame.painter.setBrush(frame.colours.floor);
        frame.painter.drawRect(
            frame.view.toScreen(Rect::spanning(place, place).grown(m_coverage->grid.cell / 2)).adjusted(-1, -1, 1, 1));
    }
}

void CoveragePanel::drawLegend(const Frame& frame) const
{
    if (!m_coverage)
        return;
    const QString span = shortNumber(m_coverage->assumed.seconds);
    if (map() == Map::ShareSeen)
        drawScaleLegend(frame, tr("Share of %1 s seen").arg(span), shortNumber(0),
                        tr("%1%").arg(shortNumber(100 * m_highestShare, 0)));
    else if (map() == Map::LongestGap)
        drawScaleLegend(frame, tr("Longest time unseen"), shortNumber(0), tr("%1 s").arg(span));
    else
        drawSwatchLegend(frame, tr("Never seen in %1 s").arg(span), heatColour(0.5));
}

} // namespace patrol::ui
