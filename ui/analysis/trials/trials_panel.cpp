#include "ui/analysis/trials/trials_panel.h"

#include "core/analysis/analysis_csv.h"
#include "ui/analysis/answer_table.h"
#include "ui/analysis/command_button.h"
#include "ui/analysis/coverage/heat_map.h"
#include "ui/analysis/settings_form.h"
#include "ui/analysis/trials/trials_plot.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/icons.h"
#include "ui/style/numbers.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>
#include <map>

namespace patrol::ui {

namespace {

constexpr int mostRunsInPanel = 100'000;

/// Gives the first column all the room that the other headings leave, so that the table fits a narrow panel.
void fitToPanel(AnswerTable& table)
{
    QHeaderView& header = *table.header();
    header.setStretchLastSection(false);
    for (int column = 0; column < header.count(); ++column) {
        const QString heading = table.model()->headerData(column, Qt::Horizontal).toString();
        header.setSectionResizeMode(column, column == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        header.resizeSection(column, header.fontMetrics().horizontalAdvance(heading + QStringLiteral("00")));
    }
}

/// A person may watch for a minute before it moves, which is dull to see.
Tick shortlyBeforeFirstMove(const Replay& replay, Tick start, Tick lead)
{
    const auto moves =
        std::ranges::find_if(replay.inputs, [](const TimedInput& input) { return input.direction != Vec2{}; });
    return moves == replay.inputs.end() ? start : std::max(start, moves->tick - lead);
}

} // namespace

TrialsPanel::TrialsPanel(const AnalysisContext& context, QWidget* parent)
    : AnalysisPanel(context, Updates::WhileInView, parent), m_settings(new SettingsForm(TrialPlan{}.seconds)),
      m_bot(
          m_settings->addChoice("bot", tr("Bot"),
                                tr("Person learns the rounds, plans, and is not always on time. Rush runs the shortest "
                                   "way. Cautious waits for the cones that it can see. Evader only tries to survive."),
                                {tr("Rush"), tr("Cautious"), tr("Evader"), tr("Person")})),
      m_skill(m_settings->addChoice(
          "skill", tr("Skill"),
          tr("How well the person judges and reacts. The skills are our guesses, not measured on people."),
          {tr("Novice"), tr("Average"), tr("Expert")})),
      m_runCount(m_settings->addCount("runs", tr("Runs"), tr("More runs give narrower intervals."), TrialPlan{}.runs,
                                      mostRunsInPanel)),
      m_startWithin(m_settings->addCount(
          "startWithin", tr("Starts"),
          tr("Each run starts at a random moment of the guards' first so many seconds. Auto covers whole cycles."), 1,
          static_cast<int>(longestSpan))),
      m_plot(new TrialsPlot(this)),
      m_runTable(new AnswerTable("runTable", tr("Runs"), {tr("Seed"), tr("Outcome"), tr("Seconds"), tr("How")})),
      m_guardTable(new AnswerTable("guardTable", tr("Guards"),
                                   {tr("Guard"), tr("Caught"), tr("Chased"), tr("Alarms"), tr("Noticed")}))
{
    setObjectName(QStringLiteral("trialsPanel"));
    setWindowTitle(tr("Trials"));
    setWindowIcon(themedIcon(QStringLiteral("trials")));
    m_bot->setCurrentIndex(static_cast<int>(BotKind::Person));
    m_skill->setCurrentIndex(static_cast<int>(TrialPlan{}.skill));
    m_startWithin->setMinimum(0);
    m_startWithin->setValue(0);
    m_startWithin->setSpecialValueText(tr("Auto"));
    m_startWithin->setSuffix(tr(" s"));
    addSettings(m_settings);
    answerLayout().addWidget(m_plot);
    m_summary = makeSummary();
    m_runTable->setToolTip(tr("Click a run to open it on the timeline."));
    m_runTable->header()->setStretchLastSection(false);
    m_runTable->header()->setSectionResizeMode(m_runTable->header()->count() - 1, QHeaderView::Stretch);
    fitToPanel(*m_guardTable);
    auto* tables = new QTabWidget(this);
    tables->setDocumentMode(true);
    for (AnswerTable* table : {m_runTable, m_guardTable})
        tables->addTab(table, table->accessibleName());
    answerLayout().addWidget(tables, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(new CommandButton(
        {"exportTrialsCsv", tr("Export Trials as CSV…"), tr("Export a row for each run."), {}, "export"}, tr("CSV…"),
        [this] { exportCsv(); }, this));
    buttons->addWidget(makePictureButton("exportTrialsPicture", tr("Export Catches as a Picture…")));
    answerLayout().addLayout(buttons);

    connect(m_settings, &SettingsForm::changed, this, &TrialsPanel::invalidate);
    connect(m_bot, &QComboBox::currentIndexChanged, this, &TrialsPanel::invalidate);
    connect(m_bot, &QComboBox::currentIndexChanged, this,
            [this](int bot) { m_skill->setEnabled(static_cast<BotKind>(bot) == BotKind::Person); });
    connect(m_skill, &QComboBox::currentIndexChanged, this, &TrialsPanel::invalidate);
    connect(m_runTable, &AnswerTable::rowChosen, this, &TrialsPanel::showRun);
    // An earlier level's run would not play the same on this one.
    connect(this, &AnalysisPanel::statusChanged, m_runTable, [this] { m_runTable->setEnabled(!isOverdue()); });
    connect(m_guardTable, &AnswerTable::rowChosen, this, &TrialsPanel::selectGuard);
    connect(&context.document, &Document::levelChanged, &m_replaying, &BackgroundJob::cancel);
}

TrialsPanel::~TrialsPanel()
{
    // The tables outlive the answer that they read, and measure their cells even while being hidden.
    TrialsPanel::forgetAnswer();
}

void TrialsPanel::analyse(const std::shared_ptr<const Stage>& stage)
{
    const Scope scope = m_settings->scope();
    const int startWithin = m_startWithin->value();
    const TrialPlan plan{.runs = m_runCount->value(),
                         .seconds = scope.seconds,
                         .bot = static_cast<BotKind>(m_bot->currentIndex()),
                         .skill = static_cast<Skill>(m_skill->currentIndex()),
                         .startWithin = startWithin > 0 ? std::optional<double>(startWithin) : std::nullopt,
                         .firstSeed = scope.seed};
    const auto work = [stage, plan](const Progress& progress) { return runTrials(stage, plan, progress); };
    start(stage, work, std::bind_front(&TrialsPanel::showAnswer, this));
}

QString TrialsPanel::showAnswer(Trials trials)
{
    forgetAnswer();
    m_trials = std::move(trials);
    m_statistics = statisticsOf(m_trials, *answered());
    m_plot->plot(m_trials, m_statistics, *answered());
    m_runTable->setRows(m_trials.runs.size(), std::bind_front(&TrialsPanel::runCell, this));
    m_guardTable->setRows(m_statistics.guards.size(), std::bind_front(&TrialsPanel::guardCell, this));

    QStringList lines;
    if (const auto& times = m_statistics.catchTimes)
        lines << tr("Median catch: %1 s.").arg(shortNumber(times->median, 1));
    if (const auto& times = m_statistics.escapeTimes)
        lines << tr("Median escape: %1 s.").arg(shortNumber(times->median, 1));
    if (m_trials.caveat)
        lines << toQString(*m_trials.caveat);
    m_summary->setText(lines.join(u' '));
    return tr("Assumes seeds %1 to %2, starts from 0 to %3 s, and at most %4 s a run.")
        .arg(QString::number(m_trials.runs.front().seed), QString::number(m_trials.runs.back().seed),
             shortNumber(m_trials.plan.startWithin.value_or(0), 1), shortNumber(m_trials.assumed.seconds));
}

void TrialsPanel::forgetAnswer()
{
    m_runTable->clear();
    m_guardTable->clear();
    m_plot->clear();
    m_summary->clear();
    m_trials = {};
    m_statistics = {};
}

QVariant TrialsPanel::runCell(std::size_t row, int column) const
{
    const TrialRun& run = m_trials.runs[row];
    QString how;
    if (run.caughtBy)
        how = tr("by %1").arg(toQString(answered()->level().guards[*run.caughtBy].name));
    else if (run.outcome == Outcome::Escaped)
        how = run.unnoticed() ? tr("unnoticed") : tr("noticed");
    const double seconds = std::round(answered()->toSeconds(run.duration()) * 10) / 10;
    return QVariantList{static_cast<qulonglong>(run.seed), TrialsPlot::outcomeText(run.outcome), seconds, how}.at(
        column);
}

QVariant TrialsPanel::guardCell(std::size_t row, int column) const
{
    const GuardCounts& counts = m_statistics.guards[row];
    return QVariantList{toQString(answered()->level().guards[counts.guard].name), counts.catches, counts.discoveries,
                        counts.alarms, counts.notices}
        .at(column);
}

void TrialsPanel::showRun(std::size_t row)
{
    if (!isCurrent())
        return;
    const auto work = [stage = answered(), plan = m_trials.plan, seed = m_trials.runs[row].seed](
                          const Progress& progress) { return replayOfTrial(stage, plan, seed, progress); };
    m_replaying.start(work, [this, start = m_trials.runs[row].start, lead = answered()->toTicks(2)](Replay replay) {
        const Tick from = shortlyBeforeFirstMove(replay, start, lead);
        openRun(std::move(replay), from);
        context().playback.play();
    });
}

void TrialsPanel::selectGuard(std::size_t row)
{
    context().document.select(Selection::of(answered()->level().guards[m_statistics.guards[row].guard].id));
}

void TrialsPanel::exportCsv()
{
    exportTo(tr("Export Trials"), tr("CSV files (*.csv)"), QStringLiteral("csv"),
             [this](const QString& file) { writeTrialsCsv(m_trials, *answered(), toPath(file)); });
}

void TrialsPanel::drawNotes(const Frame& frame) const
{
    // Catches that would overlap on screen share one disc, whose area tells their share of the runs.
    struct Cluster {
        Vec2 sum;
        int count = 0;
    };
    const double side = 28 / frame.view.scale;
    std::map<std::pair<double, double>, Cluster> clusters;
    for (const TrialRun& run : m_trials.runs) {
        if (run.outcome == Outcome::Caught) {
            Cluster& cluster = clusters[{std::floor(run.end.x / side), std::floor(run.end.y / side)}];
            cluster = {cluster.sum + run.end, cluster.count + 1};
        }
    }
    frame.painter.setBrush(withAlpha(frame.colours.danger, 200));
    for (const auto& [square, cluster] : clusters) {
        const QPointF centre = frame.view.toScreen(cluster.sum / cluster.count);
        const double radius = std::max(6.0, 24 * std::sqrt(cluster.count / static_cast<double>(m_trials.runs.size())));
        frame.painter.setPen(frame.colours.floor);
        frame.painter.drawEllipse(centre, radius, radius);
        const QString count = QString::number(cluster.count);
        if (2 * radius >= frame.painter.fontMetrics().horizontalAdvance(count) + 2)
            frame.painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, count);
    }
}

void TrialsPanel::drawLegend(const Frame& frame) const
{
    if (m_statistics.caught.count > 0)
        drawSwatchLegend(frame, tr("Catches in %1 runs").arg(m_trials.runs.size()), frame.colours.danger);
}

} // namespace patrol::ui
