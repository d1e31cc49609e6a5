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

/// Edits that follow each other faster than this, such as nudges, are answered once.
constexpr std::chrono::milliseconds lullAfterEdit{120};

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
      m_answerLayout(new QVBoxLayout(m_answer)), m_status(new AnalysisStatus(this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 6);
    column->addWidget(m_answer, 1);
    column->addWidget(m_status);
    m_answerLayout->setContentsMargins({});
    addLayers();

    m_lull.setSingleShot(true);
    m_lull.setInterval(lullAfterEdit);
    connect(&m_lull, &QTimer::timeout, this, &AnalysisPanel::startIfDue);
    connect(&context.document, &Document::levelReset, this, [this] { stop({}); });
    connect(&context.document, &Document::levelChanged, this, &AnalysisPanel::invalidate);
    connect(&context.document, &Document::gestureEnded, &m_lull, qOverload<>(&QTimer::start));
    connect(&context.document, &Document::stageChanged, &m_lull, qOverload<>(&QTimer::start));

    connect(&m_job, &BackgroundJob::progressed, m_status, &AnalysisStatus::showProgress);
    connect(m_status, &AnalysisStatus::cancelClicked, this, [this] { stop(tr("Cancelled.")); });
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
    add(Depth::Paths, &AnalysisPanel::drawMap);
    add(Depth::Notes, &AnalysisPanel::drawNotes);
    add(Depth::Legend, &AnalysisPanel::drawLegend);
}

void AnalysisPanel::invalidate()
{
    m_job.cancel();
    setState(State::Stale);
    m_status->showProgress(0);
    m_lull.start();
}

void AnalysisPanel::startIfDue()
{
    const std::shared_ptr<const Stage>& stage = m_context.document.stage();
    const bool settled = !m_context.document.inGesture() && &stage->level() == &m_context.document.level();
    if (m_state != State::Stale || !settled || (m_updates == Updates::WhileInView && !m_inView))
        return;
    setState(State::Working);
    analyse(stage);
}

void AnalysisPanel::finish(const QString& assumed)
{
    m_status->showAssumed(assumed);
    setState(State::Current);
}

void AnalysisPanel::stop(const QString& reason)
{
    m_job.cancel();
    forgetAnswer();
    m_answered.reset();
    m_status->showStopped(reason);
    setState(State::Stopped);
}

void AnalysisPanel::setState(State state)
{
    m_state = state;
    m_answer->setEnabled(isCurrent());
    for (const QPointer<CanvasLayer>& layer : m_layers) {
        if (layer)
            layer->setOpacity(isCurrent() ? 1 : 0.4);
    }
    redraw();
}

void AnalysisPanel::redraw()
{
    for (const QPointer<CanvasLayer>& layer : m_layers) {
        if (layer) {
            layer->setVisible(m_inView);
            layer->update();
        }
    }
}

void AnalysisPanel::setInView(bool inView)
{
    if (std::exchange(m_inView, inView) == inView)
        return;
    if (inView)
        m_lull.start();
    else if (m_state == State::Working && m_updates == Updates::WhileInView)
        invalidate();
    redraw();
    Q_EMIT inViewChanged(inView);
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
                       .overScenery = [this](const Frame& frame) { drawMap(frame); },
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
