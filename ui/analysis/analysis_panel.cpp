#include "ui/analysis/analysis_panel.h"

#include "ui/analysis/analysis_status.h"
#include "ui/analysis/command_button.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/picture.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/dialogs.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <chrono>

namespace patrol::ui {

namespace {

/// Work that is quicker than this shows no sign of itself.
constexpr std::chrono::milliseconds patience{500};
/// Details wait for this long a lull, so that they are not begun between the steps of a held key.
constexpr std::chrono::milliseconds lullBeforeDetails{150};

class AnalysisLayer final : public CanvasLayer {
public:
    AnalysisLayer(LevelScene& scene, Depth depth, std::function<void(const Frame&)> draw)
        : CanvasLayer(scene, depth), m_draw(std::move(draw))
    {
        hide();
    }

    void draw(const Frame& frame) override { m_draw(frame); }

private:
    std::function<void(const Frame&)> m_draw;
};

} // namespace

AnalysisPanel::AnalysisPanel(const AnalysisContext& context, Updates updates, QWidget* parent)
    : QWidget(parent), m_context(context), m_updates(updates), m_answer(new QWidget(this)),
      m_answerLayout(new QVBoxLayout(m_answer)), m_status(new AnalysisStatus(this)),
      m_job([this](const QString& cause) { stop(StopCause::Failure, cause); })
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 6);
    column->addWidget(m_answer, 1);
    column->addWidget(m_status);
    column->addStretch();
    m_answerLayout->setContentsMargins({});
    m_answer->setEnabled(false);
    addLayers();

    m_patience.setSingleShot(true);
    m_patience.setInterval(patience);
    connect(&m_patience, &QTimer::timeout, this, [this] { setSlow(true); });
    m_lull.setSingleShot(true);
    m_lull.setInterval(lullBeforeDetails);
    connect(&m_lull, &QTimer::timeout, this, &AnalysisPanel::refineIfStill);

    connect(&context.document, &Document::levelReset, this, [this] {
        cancelTask();
        stop(StopCause::NewLevel, {});
    });
    connect(&context.document, &Document::levelChanged, this, &AnalysisPanel::noteEdit);
    connect(&context.document, &Document::stageChanged, this, [this] {
        m_isDue = true;
        hurry();
    });
    connect(&context.document, &Document::gestureEnded, this, [this] {
        hurry();
        requestRefinement();
    });

    connect(&m_job, &BackgroundJob::progressed, m_status, &AnalysisStatus::setProgress);
    connect(m_status, &AnalysisStatus::cancelClicked, this, &AnalysisPanel::stopByRequest);
    connect(m_status, &AnalysisStatus::retryClicked, this, &AnalysisPanel::invalidate);
    invalidate();
}

AnalysisPanel::~AnalysisPanel()
{
    for (const QPointer<CanvasLayer>& layer : m_layers)
        delete layer.data();
}

void AnalysisPanel::addLayers()
{
    LevelScene& scene = m_context.canvas.levelScene();
    const auto add = [&](Depth depth, void (AnalysisPanel::*draw)(const Frame&) const) {
        m_layers.emplace_back(new AnalysisLayer(scene, depth, std::bind_front(draw, this)));
    };
    add(Depth::Map, &AnalysisPanel::drawMap);
    add(Depth::Paths, &AnalysisPanel::drawPaths);
    add(Depth::Notes, &AnalysisPanel::drawNotes);
    add(Depth::Legend, &AnalysisPanel::drawLegend);
}

bool AnalysisPanel::isCurrent() const
{
    return m_answered && !m_isDue && m_task != Task::Answering && m_context.document.isStageCurrent();
}

void AnalysisPanel::setAlwaysDrawn(bool always)
{
    m_alwaysDrawn = always;
    redraw();
    requestRefinement();
    Q_EMIT presenceChanged();
}

void AnalysisPanel::stopWork()
{
    stopByRequest();
    m_job.finish();
}

void AnalysisPanel::invalidate()
{
    cancelTask();
    m_isDue = true;
    noteEdit();
    // Later, since a constructor may be calling.
    QMetaObject::invokeMethod(this, &AnalysisPanel::startIfDue, Qt::QueuedConnection);
}

void AnalysisPanel::whenCurrent(std::function<void()> command)
{
    if (isCurrent())
        command();
    else
        m_waitingCommand = std::move(command);
}

void AnalysisPanel::noteEdit()
{
    if (m_task == Task::Refining)
        cancelTask();
    m_waitingCommand = nullptr;
    if (!m_patience.isActive())
        m_patience.start();
    Q_EMIT statusChanged();
}

/// A drag is worth answers that are a little old. Once it is over, nobody waits for a slow one that is.
void AnalysisPanel::hurry()
{
    if (m_isDue && !m_context.document.inGesture() && m_task != Task::None &&
        m_sinceTaskBegan.hasExpired(patience.count()))
        cancelTask();
    startIfDue();
}

void AnalysisPanel::cancelTask()
{
    m_job.cancel();
    const Task cancelled = std::exchange(m_task, Task::None);
    m_isDue = m_isDue || cancelled == Task::Answering;
    if (cancelled == Task::Refining) {
        m_patience.stop();
        setSlow(false);
    }
}

void AnalysisPanel::startIfDue()
{
    if (!m_isDue || m_task != Task::None || (m_updates == Updates::WhileInView && !m_inView))
        return;
    m_isDue = false;
    analyse(m_context.document.stage());
    beginTask(Task::Answering);
}

void AnalysisPanel::refineIfStill()
{
    if (!isCurrent() || m_task != Task::None || m_context.document.inGesture())
        return;
    refine(m_answered);
    if (m_job.isRunning())
        beginTask(Task::Refining);
}

void AnalysisPanel::beginTask(Task task)
{
    m_task = task;
    m_sinceTaskBegan.start();
    m_status->setProgress(0);
    if (!m_patience.isActive())
        m_patience.start();
}

void AnalysisPanel::finish(const QString& assumed)
{
    m_task = Task::None;
    m_stopReason.clear();
    m_answer->setEnabled(true);
    m_answer->show();
    m_status->showAssumed(assumed);
    m_patience.stop();
    // Through a drag whose answers are all slow, the progress bar stays rather than blinks.
    setSlow(!isCurrent() && m_sinceTaskBegan.hasExpired(patience.count()));
    redraw();
    if (!isCurrent()) {
        m_patience.start();
        startIfDue();
        return;
    }
    requestRefinement();
    if (const auto command = std::exchange(m_waitingCommand, nullptr))
        command();
}

void AnalysisPanel::stopByRequest()
{
    m_job.cancel();
    m_isDue = false;
    stop(StopCause::Request, tr("Cancelled."));
}

void AnalysisPanel::stop(StopCause cause, const QString& reason)
{
    // Without its details, an answer still stands.
    if (std::exchange(m_task, Task::None) != Task::Refining) {
        forgetAnswer();
        m_answered.reset();
        m_answer->setEnabled(false);
        // The reason moves up to where the answer is looked for.
        m_answer->setVisible(cause != StopCause::Failure);
        m_stopReason = reason;
    }
    m_waitingCommand = nullptr;
    m_lull.stop();
    m_patience.stop();
    // The same level and settings would only fail again.
    m_status->showStopped(reason, cause == StopCause::Request);
    setSlow(false);
    redraw();
    if (!reason.isEmpty())
        startIfDue();
}

void AnalysisPanel::setSlow(bool slow)
{
    m_isSlow = slow;
    m_status->setBusy(slow);
    Q_EMIT statusChanged();
}

void AnalysisPanel::redraw()
{
    for (const QPointer<CanvasLayer>& layer : m_layers) {
        if (layer) {
            layer->setVisible(isDrawn());
            layer->update();
        }
    }
}

void AnalysisPanel::setInView(bool inView)
{
    if (std::exchange(m_inView, inView) == inView)
        return;
    if (!inView && m_updates == Updates::WhileInView)
        cancelTask();
    startIfDue();
    requestRefinement();
    redraw();
    Q_EMIT presenceChanged();
}

void AnalysisPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    setInView(true);
}

void AnalysisPanel::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    setInView(false);
}

void AnalysisPanel::addSettings(QLayout* settings)
{
    if (auto* column = qobject_cast<QVBoxLayout*>(layout()))
        column->insertLayout(column->indexOf(m_answer), settings);
}

QLabel* AnalysisPanel::makeSummary()
{
    auto* label = new QLabel(this);
    label->setObjectName(QStringLiteral("summary"));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long name must not widen the dock.
    label->setMinimumWidth(1);
    m_answerLayout->addWidget(label);
    return label;
}

void AnalysisPanel::exportTo(const QString& title, const QString& filter, const QString& suffix,
                             const std::function<void(const QString&)>& write)
{
    const QString file = askFileToSave(this, title, filter, windowTitle().toLower(), suffix);
    if (file.isEmpty())
        return;
    const QString failure = tr("The answer could not be exported.");
    // The level may have been reloaded from disk while the dialog was up.
    if (isCurrent())
        reportingErrors(this, failure, [&] { write(file); });
    else
        showError(this, failure, tr("The level has changed. Wait for the new answer, and export that."));
}

QPushButton* AnalysisPanel::makePictureButton(const char* name, const QString& menuText)
{
    const auto write = [this](const QString& file) {
        const auto overAll = [this](const Frame& frame) {
            drawNotes(frame);
            drawLegend(frame);
        };
        exportPicture(file, m_context.playback.world(),
                      {.overlays = m_context.canvas.levelScene().overlays(),
                       .overGround = [this](const Frame& frame) { drawMap(frame); },
                       .overScenery = [this](const Frame& frame) { drawPaths(frame); },
                       .overAll = overAll});
    };
    return new CommandButton(
        {name, menuText, tr("Export the level with this answer drawn on it."), {}, "picture"}, tr("Picture…"),
        [this, write] { exportTo(tr("Export Picture"), tr("Pictures (*.png *.svg)"), QStringLiteral("png"), write); },
        this);
}

void AnalysisPanel::openRun(Replay replay, Tick tick)
{
    m_context.playback.setPlayerPresence(PlayerPresence::Present);
    m_context.playback.open(std::move(replay));
    m_context.playback.seek(tick);
}

} // namespace patrol::ui
