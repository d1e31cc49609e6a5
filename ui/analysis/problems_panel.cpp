#include "ui/analysis/problems_panel.h"

#include "core/exchange/doubt_problems.h"
#include "core/exchange/provenance.h"
#include "core/model/lookup.h"
#include "ui/analysis/analysis_status.h"
#include "ui/analysis/command_button.h"
#include "ui/analysis/figures/key_figures.h"
#include "ui/analysis/settings_form.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/icons.h"
#include "ui/widgets/wrapped_rows.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

#include <algorithm>

namespace patrol::ui {

namespace {

constexpr std::size_t mostProblemsListed = 500;

QIcon severityIcon(const QString& name, const QColor& colour)
{
    QPixmap picture = themedIcon(name).pixmap(64);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), colour);
    painter.end();
    QIcon icon(picture);
    // Neither colour can be made out on a selected row.
    icon.addPixmap(themedIcon(name).pixmap(64, QIcon::Selected), QIcon::Selected);
    return icon;
}

bool isSameProblem(const Problem& one, const Problem& other)
{
    return one.rule == other.rule && one.culprit == other.culprit && one.waypoint == other.waypoint;
}

} // namespace

ProblemsPanel::ProblemsPanel(const AnalysisContext& context, QWidget* parent)
    : AnalysisPanel(context, Updates::Always, parent), m_settings(new SettingsForm(Scope{}.seconds)),
      m_summary(makeSummary()), m_list(new QListWidget(this)),
      m_fix(new CommandButton(
          {"fixProblem", tr("&Fix the Problem"), tr("Mend the chosen problem. This can be undone."), {}, "ok"}, {},
          [this] { whenCurrent([this] { applyFix(); }); }, this))
{
    setObjectName(QStringLiteral("problemsPanel"));
    setWindowTitle(tr("Problems"));
    setWindowIcon(themedIcon(QStringLiteral("problems")));
    addSettings(m_settings);
    m_list->setAccessibleName(tr("Problems"));
    wrapRows(*m_list);
    answerLayout().addWidget(m_list, 1);
    answerLayout().addWidget(m_fix);
    offerFix();

    connect(m_settings, &SettingsForm::changed, this, [this] {
        this->context().figures.forgetLastEdit();
        invalidate();
    });
    connect(m_list, &QListWidget::itemSelectionChanged, this, &ProblemsPanel::showCulprit);
    connect(m_list, &QListWidget::itemClicked, this, &ProblemsPanel::showCulprit);
    connect(m_list, &QListWidget::itemActivated, this, &ProblemsPanel::openBehaviour);
}

void ProblemsPanel::analyse(const std::shared_ptr<const Stage>& stage)
{
    check(stage, SearchForFixes::No);
}

void ProblemsPanel::refine(const std::shared_ptr<const Stage>& stage)
{
    const auto lacksFix = [](const Problem& problem) { return !problem.fix; };
    if (m_searched == SearchForFixes::No && std::ranges::any_of(m_problems, lacksFix))
        check(stage, SearchForFixes::Yes);
}

void ProblemsPanel::check(const std::shared_ptr<const Stage>& stage, SearchForFixes search)
{
    const auto work = [stage, scope = m_settings->scope(), cache = context().document.analysisCache(),
                       search](const Progress& progress) {
        return withDoubts(checkLevel(stage, scope, progress, cache, search), standingDoubts(stage->level()));
    };
    start(stage, work, [this, search](CheckReport report) {
        m_searched = search;
        return showAnswer(std::move(report));
    });
}

QString ProblemsPanel::showAnswer(CheckReport report)
{
    // The choice and the scroll outlast an answer, and choosing again must not take the selection from a drag.
    const std::optional<Problem> wasChosen = chosen() ? std::optional(*chosen()) : std::nullopt;
    const int scroll = m_list->verticalScrollBar()->value();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_problems = std::move(report.problems);
    m_seed = report.assumed.seed;
    const auto errors = static_cast<int>(std::ranges::count(m_problems, Severity::Error, &Problem::severity));
    const int warnings = static_cast<int>(m_problems.size()) - errors;
    QString summary =
        m_problems.empty() ? tr("No problems found.") : tr("Errors: %1. Warnings: %2.").arg(errors).arg(warnings);
    if (m_problems.size() > mostProblemsListed) {
        m_problems.resize(mostProblemsListed);
        summary += u'\n' + tr("Only the first %1 are listed.").arg(mostProblemsListed);
    }
    m_summary->setText(summary);

    const QIcon error = severityIcon(QStringLiteral("error"), coloursOf(palette()).danger);
    const QIcon warning = severityIcon(QStringLiteral("warning"), coloursOf(palette()).caution);
    for (const Problem& problem : m_problems) {
        const bool isError = problem.severity == Severity::Error;
        auto* item = new QListWidgetItem(isError ? error : warning, toQString(problem.message), m_list);
        QString help = (isError ? tr("Error: %1") : tr("Warning: %1")).arg(toQString(problem.rule));
        if (findById(answered()->level().behaviours, problem.culprit))
            help += u'\n' + tr("Double-click to open the behaviour.");
        item->setToolTip(help);
        if (wasChosen && !chosen() && isSameProblem(problem, *wasChosen))
            m_list->setCurrentItem(item);
    }
    m_list->verticalScrollBar()->setValue(scroll);
    context().figures.set(Figure::Problems, *answered(), m_settings->scopeKey(), {errors + warnings});
    offerFix();
    setWindowTitle(m_problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(errors + warnings));
    return AnalysisStatus::describe(report.assumed);
}

void ProblemsPanel::forgetAnswer()
{
    m_list->clear();
    m_problems.clear();
    m_summary->clear();
    context().figures.clear({Figure::Problems});
    offerFix();
    setWindowTitle(tr("Problems"));
}

void ProblemsPanel::chooseNext()
{
    if (m_list->count() == 0)
        return;
    m_list->setCurrentRow(chosen() ? (m_list->currentRow() + 1) % m_list->count() : 0,
                          QItemSelectionModel::ClearAndSelect);
    showCulprit();
}

const Problem* ProblemsPanel::chosen() const
{
    const QList<QListWidgetItem*> selected = m_list->selectedItems();
    return selected.isEmpty() ? nullptr : &m_problems.at(static_cast<std::size_t>(m_list->row(selected.first())));
}

void ProblemsPanel::offerFix()
{
    const Problem* problem = chosen();
    m_fix->setEnabled(problem && problem->fix);
    m_fix->setText(problem && problem->fix ? toQString(problem->fix->label) : tr("Fix"));
}

void ProblemsPanel::showCulprit()
{
    offerFix();
    redraw();
    whenCurrent([this] { goToCulprit(); });
}

void ProblemsPanel::goToCulprit()
{
    const Problem* problem = chosen();
    if (!problem)
        return;
    Document& document = context().document;
    document.select(problem->waypoint ? Selection::of(PointRef{problem->culprit, *problem->waypoint})
                                      : Selection::of(problem->culprit));
    if (problem->tick)
        showMoment(*problem->tick);
    if (problem->place)
        context().canvas.keepInView(*problem->place);
}

/// Problems are found with the guards undisturbed, which the run on the timeline may not be.
void ProblemsPanel::showMoment(Tick tick)
{
    Playback& playback = context().playback;
    if (playback.replay().seed.value_or(answered()->level().seed) != m_seed)
        playback.open({.seed = m_seed});
    const bool seenEarlier = std::ranges::any_of(
        m_problems, [&](const Problem& problem) { return problem.rule == "spawn-seen" && problem.tick < tick; });
    // A guard senses before it moves, so the cone at fault is the one drawn a tick earlier.
    playback.seek(tick - 1, [&playback, seenEarlier, tick] {
        if (seenEarlier || playback.inRun() || playback.world().tick() < tick - 1) {
            playback.setPlayerPresence(PlayerPresence::Absent);
            playback.seek(tick - 1);
        }
    });
}

/// Not on a single click, because the behaviour editor takes this panel's room, and so would hide the fix.
void ProblemsPanel::openBehaviour()
{
    if (const Problem* problem = chosen(); problem && findById(context().document.level().behaviours, problem->culprit))
        Q_EMIT behaviourChosen(problem->culprit);
}

void ProblemsPanel::applyFix()
{
    if (const Problem* problem = chosen(); problem && problem->fix)
        context().document.edit(toQString(problem->fix->label), problem->fix->apply);
}

void ProblemsPanel::drawNotes(const Frame& frame) const
{
    const Problem* current = chosen();
    const Rect exposed = frame.exposed();
    frame.painter.setBrush(Qt::NoBrush);
    for (const Problem& problem : m_problems) {
        if (!problem.place || !exposed.contains(*problem.place))
            continue;
        const bool isError = problem.severity == Severity::Error;
        const double radius = &problem == current ? 18 : 12;
        frame.painter.setPen(
            QPen(isError ? frame.colours.danger : frame.colours.caution, 2, isError ? Qt::SolidLine : Qt::DotLine));
        frame.painter.drawEllipse(frame.view.toScreen(*problem.place), radius, radius);
    }
}

} // namespace patrol::ui
