#include "ui/design/tuning_page.h"

#include "ui/design/kept_guards.h"
#include "ui/design/tuning_painting.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace patrol::ui {

TuningPage::TuningPage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_list(new QListWidget), m_note(new Note(Note::Tone::Hint)),
      m_moves(new QCheckBox(tr("Move waypoints too"))), m_progress(new QProgressBar),
      m_stop(new QPushButton(tr("Stop"))), m_job([this](const QString& cause) { m_note->say(cause); })
{
    m_list->setObjectName(QStringLiteral("suggestions"));
    m_list->setAccessibleName(tr("Suggested changes"));
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setAlternatingRowColors(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMouseTracking(true);
    m_note->setObjectName(QStringLiteral("tuningNote"));
    m_moves->setObjectName(QStringLiteral("moveWaypoints"));
    m_progress->setAccessibleName(tr("Progress of the search"));
    m_stop->setObjectName(QStringLiteral("stopTuning"));

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_moves);
    footer->addWidget(m_progress, 1);
    footer->addWidget(m_stop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_note);
    column->addWidget(m_list, 1);
    column->addLayout(footer);

    const auto showWork = [this](bool isRunning) {
        m_moves->setVisible(!isRunning);
        m_progress->setVisible(isRunning);
        m_stop->setVisible(isRunning);
    };
    showWork(false);
    clear();
    connect(&m_job, &BackgroundJob::runningChanged, this, showWork);
    connect(&m_job, &BackgroundJob::progressed, this,
            [this](double share) { m_progress->setValue(qRound(100 * share)); });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        if (m_suggestions.empty())
            clear();
    });
    connect(m_list, &QListWidget::itemEntered, m_list, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_list, &QListWidget::currentRowChanged, this, &TuningPage::previewChanged);
    // Later, since applying one deletes the item that the list is still busy with.
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_list, signal, this, [this](const QModelIndex& index) {
            QMetaObject::invokeMethod(this, [this, row = index.row()] { apply(row); }, Qt::QueuedConnection);
        });
    }
    connect(&document, &Document::levelChanged, this, &TuningPage::clear);
}

void TuningPage::suggest(TuningDirection direction)
{
    m_document.cancelGesture();
    m_document.settle();
    clear();
    m_before = m_document.stage();
    m_direction = direction;
    m_note->say(direction == TuningDirection::Easier ? tr("Looking for what would make it easier…")
                                                     : tr("Looking for what would make it harder…"));
    m_progress->setValue(0);

    // The job is destroyed first, and waits for its thread, so that may post to the page.
    const auto found = [this, search = m_searches, before = m_before](const Tuning& tuning) {
        auto level = std::make_shared<Level>(before->level());
        applyChanges(tuning.changes, *level);
        const Suggestion suggestion{tuning, std::make_shared<const Stage>(std::move(level), before->sharedTerrain())};
        QMetaObject::invokeMethod(this, [this, search, suggestion] {
            if (search == m_searches)
                add(suggestion);
        });
    };
    const TuningOptions options{.limits = {.movesWaypoints = m_moves->isChecked()}, .seed = m_before->level().seed};
    m_job.start(
        [before = m_before, direction, options, cache = m_document.analysisCache(), found](const Progress& progress) {
            return suggestTunings(before, direction, options, progress, cache, found);
        },
        [this](const std::vector<Tuning>& tunings) {
            if (tunings.empty())
                sayNoneWasFound();
        });
}

void TuningPage::stopWork()
{
    m_job.cancel();
    m_job.finish();
}

void TuningPage::add(Suggestion suggestion)
{
    // The mildest first, unless that would move the row that is being pointed at.
    const auto strengthOf = [](const Suggestion& one) {
        return std::abs(*one.tuning.leeway - one.tuning.before.value_or(0));
    };
    const auto place =
        m_list->underMouse() ? m_suggestions.end() : std::ranges::find_if(m_suggestions, [&](const Suggestion& other) {
            return strengthOf(other) > strengthOf(suggestion);
        });
    const auto row = static_cast<int>(place - m_suggestions.begin());
    static const QRegularExpression spaceBeforeUnit(QStringLiteral("(?<=\\d) (?=s\\b)"));
    const QString text =
        toQString(describe(suggestion.tuning, m_before->level())).replace(spaceBeforeUnit, QString(QChar::Nbsp));
    m_suggestions.insert(place, std::move(suggestion));
    m_list->insertItem(row, text);
    m_note->say(m_direction == TuningDirection::Easier ? tr("Easier: point to preview, click to apply.")
                                                       : tr("Harder: point to preview, click to apply."));
}

void TuningPage::sayNoneWasFound()
{
    QStringList sentences{m_moves->isChecked()
                              ? tr("No small change was found that would do it.")
                              : tr("No change of timing was found that would do it. Moving waypoints might.")};
    if (m_direction == TuningDirection::Harder)
        sentences << tr("Design Patrols can add a guard.");
    m_note->say(sentences.join(u' '));
}

void TuningPage::apply(int row)
{
    if (row >= std::ssize(m_suggestions))
        return;
    const Tuning tuning = m_suggestions[static_cast<std::size_t>(row)].tuning;
    const QString text = m_list->item(row)->text();
    m_document.edit(tuning.leeway > tuning.before ? tr("Make Easier") : tr("Make Harder"), [&](Level& level) {
        applyChanges(tuning.changes, level);
        std::set<EntityId> removed;
        for (const std::size_t guard : tuning.removed)
            removed.insert(level.guards[guard].id);
        removeGuardsAndRoutes(level, removed);
    });
    m_note->say(tr("Applied. %1.").arg(text));
}

void TuningPage::clear()
{
    ++m_searches;
    m_job.cancel();
    m_suggestions.clear();
    m_list->clear();
    m_note->say(tr("Make Easier and Make Harder list small changes here."));
}

const TuningPage::Suggestion* TuningPage::previewed() const
{
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    return isVisible() && row < m_suggestions.size() ? &m_suggestions[row] : nullptr;
}

void TuningPage::drawPreviewPaths(const Frame& frame) const
{
    if (const Suggestion* suggestion = previewed())
        paintTuningPaths(frame, suggestion->tuning, suggestion->after->level());
}

void TuningPage::drawPreviewNotes(const Frame& frame) const
{
    if (const Suggestion* suggestion = previewed())
        paintTuningNotes(frame, suggestion->tuning, m_before->level(), suggestion->after->level());
}

} // namespace patrol::ui
