#include "ui/analysis/coverage/coverage_panel.h"

#include "core/analysis/analysis_csv.h"
#include "core/analysis/sneak/sneak_summary.h"
#include "ui/analysis/analysis_status.h"
#include "ui/analysis/command_button.h"
#include "ui/analysis/figures/key_figures.h"
#include "ui/analysis/guard_marks.h"
#include "ui/analysis/settings_form.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/mission/lighting_painting.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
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
#include <cmath>

namespace patrol::ui {

CoveragePanel::CoveragePanel(const AnalysisContext& context, QWidget* parent)
    : AnalysisPanel(context, Updates::Always, parent), m_settings(new SettingsForm(Scope{}.seconds)),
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

    connect(m_settings, &SettingsForm::changed, this, [this] {
        this->context().figures.forgetLastEdit();
        invalidate();
    });
    connect(m_map, &QButtonGroup::idClicked, this, [this] {
        m_heat.reset();
        redraw();
    });
    connect(&context.canvas, &CanvasView::pointerMoved, this, &CoveragePanel::pointAt);
    connect(&context.canvas, &CanvasView::pointerLeft, this, &CoveragePanel::redraw);
    connect(this, &AnalysisPanel::presenceChanged, this, &CoveragePanel::describePlace);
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
    add(Map::NeverSeen, "neverSeen", tr("Never seen"), tr("Only the places that no guard ever sees are marked."));
    answerLayout().addWidget(box);
}

void CoveragePanel::analyse(const std::shared_ptr<const Stage>& stage)
{
    const auto work = [stage, scope = m_settings->scope(),
                       cache = context().document.analysisCache()](const Progress& progress) {
        return measureCoverage(stage, scope, CoverageDetail::Intervals, progress, cache);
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
    // In steps, or all the colours would shimmer through a drag.
    m_highestShare = std::ceil(10 * m_highestShare) / 10;
    m_heat.reset();
    KeyFigures& figures = context().figures;
    figures.set(Figure::Covered, *answered(), m_settings->scopeKey(), {100 * shown.covered});
    figures.set(Figure::MeanIdleness, *answered(), m_settings->scopeKey(), {shown.meanIdleness});
    figures.set(Figure::WorstIdleness, *answered(), m_settings->scopeKey(), {shown.worstIdleness});
    describePlace();
    return AnalysisStatus::describe(shown.assumed);
}

void CoveragePanel::forgetAnswer()
{
    m_coverage.reset();
    m_heat.reset();
    m_pointedAt.reset();
    m_summary->clear();
    context().figures.clear({Figure::Covered, Figure::MeanIdleness, Figure::WorstIdleness});
    describePlace();
}

CoveragePanel::Map CoveragePanel::map() const
{
    return static_cast<Map>(m_map->checkedId());
}

HeatMap CoveragePanel::colourMap(const Coverage& coverage) const
{
    const auto isNeverSeen = [&](CellIndex cell) {
        return coverage.cells[cell].floor && coverage.cells[cell].ticksSeen == 0;
    };
    HeatMap heat(coverage.grid, [&, shown = map()](CellIndex cell) -> std::optional<double> {
        if (!coverage.cells[cell].floor || isNeverSeen(cell) || shown == Map::NeverSeen)
            return std::nullopt;
        return shown == Map::ShareSeen ? coverage.shareSeen(cell) / m_highestShare
                                       : coverage.longestGapSeconds(cell) / coverage.assumed.seconds;
    });
    heat.hatch(isNeverSeen);
    return heat;
}

void CoveragePanel::pointAt(Vec2 place)
{
    const std::optional<CellIndex> before = cellPointedAt();
    m_pointedAt = place;
    if (cellPointedAt() != before)
        describePlace();
}

std::optional<CellIndex> CoveragePanel::cellPointedAt() const
{
    if (!m_coverage || !m_pointedAt || !isDrawn() || !m_coverage->grid.area().contains(*m_pointedAt))
        return std::nullopt;
    const CellIndex cell = m_coverage->grid.nearest(*m_pointedAt);
    return m_coverage->cells[cell].floor ? std::optional(cell) : std::nullopt;
}

void CoveragePanel::describePlace()
{
    // The strip's row stays while the pointer crosses walls, or the timeline's lanes would jump.
    SafetyStrip strip{.label = tr("Point at the floor")};
    QString text = m_coverage ? tr("Point at the floor to see who watches a place. The timeline shows when it is safe.")
                              : QString();
    m_watchers.clear();
    if (const auto cell = cellPointedAt(); cell && m_coverage) {
        m_watchers = m_coverage->guardsSeeing(*cell);
        strip = {placeText(m_coverage->grid.place(*cell)), m_coverage->assumed.seconds, {}};
        for (const Interval interval : m_coverage->intervalsAt(*cell))
            strip.seen.emplace_back(answered()->toSeconds(interval.first - 1), answered()->toSeconds(interval.last));
        text = strip.seen.empty() ? tr("%1 is never seen.").arg(strip.label)
                                  : tr("%1 is seen %2% of the time, by %3. It is safe for up to %4 s at a stretch.")
                                        .arg(strip.label, shortNumber(100 * m_coverage->shareSeen(*cell), 1),
                                             toQString(guardNames(m_watchers, answered()->level())),
                                             shortNumber(m_coverage->longestGapSeconds(*cell), 1));
    }
    m_placeText->setText(text);
    Q_EMIT stripChanged(m_coverage && isDrawn() ? std::optional(strip) : std::nullopt);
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
    if (m_coverage && !m_heat)
        m_heat = colourMap(*m_coverage);
    if (!m_heat)
        return;
    // Light and darkness would shift the map's colours away from its legend's.
    if (const Level& level = answered()->level(); hasLighting(level))
        frame.painter.fillRect(frame.view.toScreen(level.bounds) & frame.view.screen(),
                               withAlpha(frame.colours.floor, 215));
    m_heat->draw(frame);
}

void CoveragePanel::drawNotes(const Frame& frame) const
{
    if (const auto cell = cellPointedAt(); cell && m_coverage) {
        const Vec2 place = m_coverage->grid.place(*cell);
        frame.painter.setPen(QPen(frame.colours.ink, 1.5));
        frame.painter.setBrush(frame.colours.floor);
        frame.painter.drawRect(
            frame.view.toScreen(Rect::spanning(place, place).grown(m_coverage->grid.cell / 2)).adjusted(-1, -1, 1, 1));
        // The label would be in the way of a drag, and is of no use once the pointer has gone.
        if (context().document.inGesture() || !context().canvas.pointerPlace())
            return;
        paintGuardRings(frame, m_watchers, answered()->level(), context().playback.world(), QPen(frame.colours.ink, 2));
        constexpr int widestLabel = 280;
        const QString text = m_watchers.empty()
                                 ? tr("Never seen")
                                 : tr("%1%: %2").arg(shortNumber(100 * m_coverage->shareSeen(*cell), 1),
                                                     toQString(guardNames(m_watchers, answered()->level())));
        drawLabelInView(frame, frame.view.toScreen(place) - QPointF(0, 18),
                        frame.painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, widestLabel),
                        frame.colours.ink);
    }
}

void CoveragePanel::drawLegend(const Frame& frame) const
{
    if (!m_coverage)
        return;
    const QString span = shortNumber(m_coverage->assumed.seconds);
    if (map() == Map::ShareSeen)
        drawScaleLegend(frame, tr("Share of %1 s seen").arg(span), shortNumber(0),
                        tr("%1%").arg(shortNumber(100 * m_highestShare, 0)), tr("Never seen"));
    else if (map() == Map::LongestGap)
        drawScaleLegend(frame, tr("Longest time unseen"), shortNumber(0), tr("%1 s").arg(span), tr("Never seen"));
    else
        drawHatchLegend(frame, tr("Never seen in %1 s").arg(span));
}

} // namespace patrol::ui
