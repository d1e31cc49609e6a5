#include "ui/timeline/timeline_panel.h"

#include "ui/playback/event_style.h"
#include "ui/playback/playback.h"
#include "ui/style/actions.h"
#include "ui/style/numbers.h"
#include "ui/timeline/event_log.h"
#include "ui/timeline/timeline_view.h"

#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QSplitter>
#include <QToolBar>
#include <QVBoxLayout>

namespace patrol::ui {

TimelinePanel::TimelinePanel(Document& document, Playback& playback, const QList<QAction*>& transport, QWidget* parent)
    : QWidget(parent), m_playback(playback), m_view(new TimelineView(document, playback)), m_verdict(new QLabel)
{
    setObjectName("timeline");
    setWindowTitle(tr("Timeline"));

    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->addActions(transport);
    addSpeedBox(*bar);
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setContentsMargins(6, 0, 6, 3);
    m_verdict->setMinimumWidth(1);
    m_verdict->hide();

    // The controls stand over the log, which leaves the panel's whole height to the lanes.
    auto* log = new EventLog(playback);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(makeSeekBar());
    column->addWidget(m_verdict);
    column->addWidget(log, 1);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_view);
    splitter->addWidget(side);
    splitter->setStretchFactor(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(m_view, &TimelineView::eventChosen, this, &TimelinePanel::eventChosen);
    connect(log, &EventLog::eventChosen, this, &TimelinePanel::eventChosen);
    connect(&playback.forecast(), &Forecast::changed, this, &TimelinePanel::showVerdict);
    connect(&playback, &Playback::playingChanged, this, &TimelinePanel::showVerdict);
}

void TimelinePanel::addSpeedBox(QToolBar& bar)
{
    auto* box = new QComboBox;
    box->setObjectName("speed");
    box->setAccessibleName(tr("Playback speed"));
    box->setToolTip(tr("Playback speed"));
    box->setFocusPolicy(Qt::TabFocus);
    for (const double speed : Playback::speeds)
        box->addItem(tr("%1×").arg(shortNumber(speed)), speed);
    const auto follow = [box](double speed) { box->setCurrentIndex(box->findData(speed)); };
    follow(m_playback.speed());
    connect(&m_playback, &Playback::speedChanged, box, follow);
    connect(box, &QComboBox::activated, this, [this, box] { m_playback.setSpeed(box->currentData().toDouble()); });
    bar.addWidget(box);
}

QToolBar* TimelinePanel::makeSeekBar()
{
    auto* bar = new QToolBar(this);
    bar->setIconSize({18, 18});
    auto* progress = new QProgressBar;
    progress->setObjectName("seek-progress");
    bar->addWidget(progress);
    m_stopSeeking = makeAction({"stop-seeking",
                                tr("Stop See&king"),
                                tr("Stop going to a far moment, and stay where it has got to. Esc does so too."),
                                {},
                                "close"},
                               this, [this] { m_playback.abandonSeek(); });
    bar->addAction(m_stopSeeking);

    const auto follow = [this, progress, bar] {
        const std::optional<Tick> reached = m_playback.farSeekReached();
        bar->setVisible(reached.has_value());
        m_stopSeeking->setVisible(reached.has_value());
        if (!reached)
            return;
        const Tick destination = m_playback.destination();
        progress->setValue(static_cast<int>(100 * std::min(*reached, destination) / std::max<Tick>(destination, 1)));
        progress->setFormat(tr("Going to %1").arg(clockText(m_playback.stage()->toSeconds(destination))));
    };
    follow();
    connect(&m_playback, &Playback::seekProgressed, this, follow);
    return bar;
}

void TimelinePanel::showVerdict()
{
    const World& world = m_playback.roster();
    const Forecast& forecast = m_playback.forecast();
    const Event* ending = forecast.ending();
    const bool wasPlayed = m_playback.replay().controlsPlayer();
    const QString time = clockText(world.stage().toSeconds(ending ? ending->tick : forecast.knownUntil()));

    QString verdict;
    if (m_playback.isPlaying() || !world.player() || world.guardCount() == 0 || forecast.knownUntil() == 0)
        verdict.clear();
    else if (ending && ending->type == EventType::Escape)
        verdict = tr("The player escapes at %1.").arg(time);
    else if (ending)
        verdict = (wasPlayed ? tr("%1 catches the player at %2.") : tr("Left alone, the player is caught by %1 at %2."))
                      .arg(EventText(*ending, world).guardName(), time);
    else if (wasPlayed)
        verdict = tr("Nobody catches the player in %1.").arg(time);
    m_verdict->setText(verdict);
    m_verdict->setVisible(!verdict.isEmpty());
}

} // namespace patrol::ui
