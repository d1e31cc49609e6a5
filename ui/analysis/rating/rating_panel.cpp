#include "ui/analysis/rating/rating_panel.h"

#include "core/analysis/rating/rating_summary.h"
#include "core/analysis/sneak/sneak_summary.h"
#include "core/formats/level/replay_file.h"
#include "ui/analysis/command_button.h"
#include "ui/analysis/figures/comparison_table.h"
#include "ui/analysis/figures/key_figures.h"
#include "ui/analysis/rating/margin_plot.h"
#include "ui/analysis/rating/rating_list.h"
#include "ui/analysis/settings_form.h"
#include "ui/canvas/canvas_view.h"
#include "ui/design/tuning_page.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/icons.h"
#include "ui/style/numbers.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace patrol::ui {

namespace {

constexpr int usualSeedCount = 5;
/// In the list of ways, where the others have their places in the rating.
constexpr int quickestWay = -1;

QString joined(const std::vector<std::string>& sentences)
{
    QStringList texts;
    for (const std::string& sentence : sentences)
        texts << toQString(sentence);
    return texts.join(u' ');
}

} // namespace

RatingPanel::RatingPanel(const AnalysisContext& context, QWidget* parent)
    : AnalysisPanel(context, Updates::Always, parent), m_settings(new SettingsForm(defaultRatingSeconds)),
      m_summary(makeSummary()), m_plot(new MarginPlot(this)), m_wayChoice(new QComboBox(this)),
      m_steps(new RatingList("steps", tr("Steps of the way, or the guards who close it"), this)),
      m_findings(new RatingList("findings", tr("Findings"), this))
{
    setObjectName(QStringLiteral("ratingPanel"));
    setWindowTitle(tr("Rating"));
    setWindowIcon(themedIcon(QStringLiteral("sneak")));
    m_settings->addCellSize();
    m_seedCount =
        m_settings->addCount("seeds", tr("Seeds"), tr("How many seeds to rate, if any waits or routes are random."),
                             usualSeedCount, mostSeedsRated);
    m_clearance =
        m_settings->addLength("clearance", tr("Clearance"),
                              tr("How far the player may stray from a way. Auto is the player's radius."), tr("Auto"));
    addSettings(m_settings);
    // Nothing below it moves as its sentence grows and shrinks through a drag.
    m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setToolTip(plainToolTip(toQString(gradeConvention())));
    answerLayout().addWidget(m_plot);
    addPages();
    addTuningButtons();
    addButtons();
    listWays();
    showChosenWay();

    connect(m_settings, &SettingsForm::changed, this, [this] {
        this->context().figures.forgetLastEdit();
        invalidate();
    });
    connect(m_wayChoice, &QComboBox::activated, this, &RatingPanel::chooseWay);
    connect(m_steps, &RatingList::rowChosen, this, [this](const RatingRow& row) { showRow(row, chosenWay()); });
    connect(m_findings, &RatingList::rowChosen, this, [this](const RatingRow& row) {
        showRow(row, m_answer && !m_answer->rating.ways.empty() ? &m_answer->rating.ways.front().way : nullptr);
    });
    connect(&context.figures, &KeyFigures::pinnedChanged, this, [this] {
        m_pinned.clear();
        followPin();
        requestRefinement();
        redraw();
    });
    connect(&context.playback, &Playback::worldChanged, this, &RatingPanel::redraw);
    connect(this, &AnalysisPanel::presenceChanged, this, &RatingPanel::announceWindows);
}

void RatingPanel::addPages()
{
    m_wayChoice->setObjectName(QStringLiteral("way"));
    m_wayChoice->setAccessibleName(tr("The way to show"));
    m_wayChoice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_steps->setToolTip(tr("Click a step to open the way on the timeline at that moment."));
    auto* way = new QWidget(this);
    auto* column = new QVBoxLayout(way);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_wayChoice);
    column->addWidget(m_steps, 1);

    m_pages = new QTabWidget(this);
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setAccessibleName(tr("Parts of the rating"));
    m_pages->addTab(way, tr("Way"));
    m_pages->addTab(m_findings, tr("Findings"));
    m_pages->addTab(new ComparisonTable(context().figures, this), tr("Compare"));
    m_tuning = new TuningPage(context().document, this);
    m_pages->addTab(m_tuning, tr("Tune"));
    answerLayout().addWidget(m_pages, 1);
    connect(m_tuning, &TuningPage::previewChanged, this, &RatingPanel::redraw);
}

void RatingPanel::addTuningButtons()
{
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const ActionInfo& info, const QString& label, TuningDirection direction) {
        const auto suggest = [this, direction] {
            Q_EMIT attentionWanted();
            m_pages->setCurrentWidget(m_tuning);
            m_tuning->suggest(direction);
        };
        buttons->addWidget(new CommandButton(info, label, suggest, this));
    };
    add({"makeEasier", tr("Make Easier"), tr("List small changes that would give more leeway, or open a way.")},
        tr("Make Easier"), TuningDirection::Easier);
    add({"makeHarder", tr("Make Harder"), tr("List small changes that would give less leeway.")}, tr("Make Harder"),
        TuningDirection::Harder);
    answerLayout().addLayout(buttons);
}

void RatingPanel::addButtons()
{
    m_play = new CommandButton(
        {"playWay",
         tr("Play the Unnoticed Way"),
         tr("Play this way on the timeline, in place of the run there."),
         {},
         "play"},
        tr("Play"), [this] { whenCurrent([this] { playWay(); }); }, this);
    m_save = new CommandButton(
        {"saveWay", tr("Save the Unnoticed Way…"), tr("Save this way as a replay file."), {}, "save"}, tr("Save…"),
        [this] { saveReplay(); }, this);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_play);
    buttons->addWidget(m_save);
    buttons->addWidget(makePictureButton("exportSneakPicture", tr("Export the Unnoticed Way as a Picture…")));
    answerLayout().addLayout(buttons);
}

RatingOptions RatingPanel::options() const
{
    const double clearance = m_clearance->value();
    return {m_settings->scope(), clearance < 0 ? std::nullopt : std::optional(clearance)};
}

void RatingPanel::analyse(const std::shared_ptr<const Stage>& stage)
{
    const auto work = [stage, options = options(), withQuickest = wantsQuickest(),
                       cache = context().document.analysisCache()](const Progress& progress) {
        Answer answer{rateLevel(stage, options, RatingDetail::Verdict, progress, cache)};
        if (withQuickest)
            answer.quickest = findSneakWay(stage, options.scope, progress, cache);
        return answer;
    };
    start(stage, work, [this](Answer answer) {
        m_answer = std::move(answer);
        return showAnswer();
    });
}

void RatingPanel::refine(const std::shared_ptr<const Stage>& stage)
{
    if (!m_answer || !wantsDetails())
        return;
    const AnalysisCache& cache = context().document.analysisCache();
    if (m_answer->rating.detail != RatingDetail::Full) {
        const auto work = [stage, options = options(), cache](const Progress& progress) {
            return rateLevel(stage, options, RatingDetail::Full, progress, cache);
        };
        start(stage, work, [this](Rating rating) {
            m_answer->rating = std::move(rating);
            return showAnswer();
        });
    } else if (!m_answer->seeds && m_seedCount->value() > 1 && seedMatters(stage->level())) {
        const auto work = [stage, options = options(), count = m_seedCount->value(), cache](const Progress& progress) {
            return rateSeeds(stage, options, count, progress, cache);
        };
        start(stage, work, [this](SeedRatings seeds) {
            m_answer->seeds = std::move(seeds);
            return showAnswer();
        });
    }
}

QString RatingPanel::showAnswer()
{
    const Rating& rating = m_answer->rating;
    const Stage& stage = *answered();
    const bool isRandom = seedMatters(stage.level());
    m_seedCount->setEnabled(isRandom);
    m_answerSettings = QStringLiteral("%1 %2").arg(m_settings->scopeKey()).arg(m_clearance->value());
    // With a way, all but the first sentence are among the findings.
    const std::vector<std::string> sentences = summarise(rating, stage);
    m_summary->setText(rating.leeway ? toQString(sentences.front()) : joined(sentences));

    if (rating.detail == RatingDetail::Full)
        m_plot->setTimes(rating.times);
    else
        m_plot->markOutOfDate();
    std::vector<RatingRow> findings = rowsForFindings(rating, stage);
    if (m_answer->seeds)
        findings.push_back({toQString(describe(*m_answer->seeds)), "randomise"});
    m_findings->setRows(std::move(findings));
    listWays();
    showChosenWay();
    publishFigures();
    followPin();
    return tr("Assumes seed %1, %2 s, cells of %3 and a clearance of %4.")
        .arg(QString::number(rating.assumed.seed), shortNumber(rating.assumed.seconds),
             shortNumber(rating.assumed.cell, 5), shortNumber(rating.clearance, 3));
}

void RatingPanel::forgetAnswer()
{
    m_answer.reset();
    m_summary->clear();
    m_plot->setTimes({});
    m_plot->markOutOfDate();
    m_findings->setRows({});
    listWays();
    showChosenWay();
    context().figures.clear(
        {Figure::Leeway, Figure::WayTime, Figure::Ways, Figure::IdleGuards, Figure::MedianLeeway, Figure::WorstLeeway});
}

void RatingPanel::publishFigures()
{
    const Rating& rating = m_answer->rating;
    const Stage& stage = *answered();
    KeyFigures& figures = context().figures;
    const bool isTooTight = rating.passableWithNoClearance;
    figures.set(Figure::Leeway, stage, m_answerSettings,
                {rating.leeway, isTooTight ? QString() : toQString(nameOf(rating.grade)), isTooTight});
    figures.set(Figure::WayTime, stage, m_answerSettings,
                {rating.ways.empty() ? std::nullopt : std::optional(rating.ways.front().seconds), {}, isTooTight});
    if (rating.detail == RatingDetail::Full) {
        figures.set(Figure::Ways, stage, m_answerSettings, {static_cast<double>(rating.ways.size())});
        figures.set(Figure::IdleGuards, stage, m_answerSettings, {static_cast<double>(rating.idleGuards.size())});
    } else if (!wantsDetails()) {
        figures.clear({Figure::Ways, Figure::IdleGuards});
    }
    if (const auto& seeds = m_answer->seeds) {
        const QString settings = QStringLiteral("%1 %2").arg(m_answerSettings).arg(m_seedCount->value());
        figures.set(Figure::MedianLeeway, stage, settings, {seeds->median});
        figures.set(Figure::WorstLeeway, stage, settings, {seeds->worst});
    } else if (!wantsDetails() || !m_seedCount->isEnabled() || m_seedCount->value() == 1) {
        figures.clear({Figure::MedianLeeway, Figure::WorstLeeway});
    }
}

void RatingPanel::followPin()
{
    PinnedAnswer& pinned = m_pinned[m_answerSettings];
    if (m_answer && context().figures.isPinned(*answered()) && !m_answer->rating.ways.empty()) {
        if (!pinned.way)
            pinned.way = m_answer->rating.ways.front().way;
        if (pinned.times.empty())
            pinned.times = m_answer->rating.times;
    }
    m_pinnedWay = pinned.way ? &*pinned.way : nullptr;
    m_plot->setPinnedTimes(pinned.times);
}

void RatingPanel::listWays()
{
    // An edit renumbers the other ways, so their choice does not outlast it.
    const int chosen = m_wayChoice->currentData().toInt();
    const std::size_t count = m_answer ? m_answer->rating.ways.size() : 0;
    m_wayChoice->clear();
    m_wayChoice->addItem(tr("Most forgiving"), 0);
    for (std::size_t index = 1; index < count; ++index) {
        const RatedWay& way = m_answer->rating.ways[index];
        m_wayChoice->addItem(tr("Way %1: leeway %2 s, takes %3 s")
                                 .arg(QString::number(index + 1), shortNumber(way.leeway), shortNumber(way.seconds, 1)),
                             static_cast<int>(index));
    }
    if (m_answer && count == 0) {
        const auto& reach = m_answer->rating.reach;
        m_wayChoice->setItemText(0, reach && !reach->blockers.empty() ? tr("No way: the guards who close it")
                                                                      : tr("No way"));
    }
    if (count > 1)
        m_wayChoice->setItemText(0, tr("Most forgiving of %1 distinct ways").arg(count));
    m_wayChoice->addItem(tr("Quickest, with no leeway or clearance"), quickestWay);
    m_wayChoice->setCurrentIndex(std::max(m_wayChoice->findData(chosen), 0));
}

void RatingPanel::chooseWay()
{
    if (wantsQuickest() && !(m_answer && m_answer->quickest && isCurrent()))
        invalidate();
    showChosenWay();
}

void RatingPanel::showChosenWay()
{
    const SneakWay* way = chosenWay();
    std::vector<RatingRow> rows;
    m_reached.reset();
    if (const RatedWay* rated = chosenRatedWay()) {
        rows = rowsForLegs(*rated, *answered());
    } else if (way) {
        rows = rowsForMoments(*way, *answered());
    } else if (const SneakReach* reach = chosenReach()) {
        rows = rowsForBlockers(*reach, *answered());
        m_reached = mapOfReach(*reach);
    }
    if (wantsQuickest() && m_answer && m_answer->quickest)
        rows.insert(rows.begin(), {joined(summarise(*m_answer->quickest, *answered()))});
    m_steps->setRows(std::move(rows));
    m_play->setEnabled(way != nullptr);
    m_save->setEnabled(way != nullptr);
    announceWindows();
    redraw();
}

bool RatingPanel::wantsDetails() const
{
    return isDrawn() || context().figures.isPinned();
}

bool RatingPanel::wantsQuickest() const
{
    return m_wayChoice->currentData().toInt() == quickestWay;
}

const RatedWay* RatingPanel::chosenRatedWay() const
{
    if (!m_answer || wantsQuickest() || m_answer->rating.ways.empty())
        return nullptr;
    return &m_answer->rating.ways.at(m_wayChoice->currentData().toUInt());
}

const SneakWay* RatingPanel::chosenWay() const
{
    if (const RatedWay* rated = chosenRatedWay())
        return &rated->way;
    return m_answer && wantsQuickest() && m_answer->quickest && m_answer->quickest->way ? &*m_answer->quickest->way
                                                                                        : nullptr;
}

const SneakReach* RatingPanel::chosenReach() const
{
    if (!m_answer || (wantsQuickest() && !m_answer->quickest))
        return nullptr;
    const std::optional<SneakReach>& reach = wantsQuickest() ? m_answer->quickest->reach : m_answer->rating.reach;
    return reach ? &*reach : nullptr;
}

void RatingPanel::showRow(const RatingRow& row, const SneakWay* way)
{
    if (way && row.tick && isCurrent()) {
        const Tick tick = std::min(*row.tick, way->ticks());
        context().canvas.keepInView(way->places.at(static_cast<std::size_t>(tick)));
        openRun(way->replay, tick);
    }
    if (!row.guards.empty())
        context().document.select(Selection::of(row.guards));
}

void RatingPanel::playWay()
{
    if (const SneakWay* way = chosenWay()) {
        openRun(way->replay, 0);
        context().playback.play();
    }
}

void RatingPanel::saveReplay()
{
    exportTo(tr("Save Replay"), tr("Replays (*.replay.json)"), QStringLiteral("replay.json"),
             [this](const QString& file) {
                 if (const SneakWay* way = chosenWay())
                     writeReplay(way->replay, answered()->level(), toPath(file));
             });
}

} // namespace patrol::ui
