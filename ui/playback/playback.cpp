#include "ui/playback/playback.h"

#include "ui/document/document.h"

#include <algorithm>
#include <chrono>

namespace patrol::ui {

namespace {

constexpr std::chrono::milliseconds frameInterval{16};
/// A level too heavy for the chosen speed plays slower, rather than freezing the window.
constexpr qint64 frameBudgetMs = 25;
constexpr double spanStepSeconds = 30;
constexpr double leastSpanSeconds = 60;

} // namespace

Playback::Playback(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_stage(document.stage()), m_timeline(m_stage),
      m_forecast(document.failureReporter(tr("The timeline's events could not be worked out."))),
      m_restaging(
          document.failureReporter(tr("The run could not be played again after the edit, so it is out of date.")))
{
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.setInterval(frameInterval);
    connect(&m_clock, &QTimer::timeout, this, &Playback::playFrame);

    connect(&document, &Document::levelReset, this, [this] {
        pause();
        m_restaging.cancel();
        m_stage = m_document.stage();
        restart({}, PlayerPresence::Present);
        Q_EMIT stageChanged();
    });
    connect(&document, &Document::levelChanged, this, &Playback::pause);
    connect(&document, &Document::stageChanged, this, &Playback::restage);
}

const World& Playback::roster() const
{
    const std::size_t count = m_stage->level().guards.size() + replay().addedGuards.size();
    if (world().guardCount() == count)
        return world();
    if (!m_roster || m_roster->guardCount() != count || &m_roster->stage() != m_stage.get()) {
        Replay allAtOnce{.addedGuards = replay().addedGuards};
        for (AddedGuard& guard : allAtOnce.addedGuards)
            guard.tick = 1;
        m_roster.emplace(m_stage, m_stage->level().seed).admitGuards(allAtOnce);
    }
    return *m_roster;
}

bool Playback::inRun() const
{
    return isPlaying() || (recordedUntil() > 0 && world().tick() > 0);
}

Tick Playback::span() const
{
    const Tick step = m_stage->toTicks(spanStepSeconds);
    const Tick needed = (std::max(recordedUntil(), m_moment) / step + 1) * step;
    return std::max(needed, m_stage->toTicks(leastSpanSeconds));
}

void Playback::setSpeed(double speed)
{
    m_speed = std::clamp(speed, speeds.front(), speeds.back());
    Q_EMIT speedChanged(m_speed);
}

void Playback::setPlayerPresence(PlayerPresence presence)
{
    if (presence == m_presence)
        return;
    pause();
    settle();
    const Tick moment = m_moment;
    restart(replay(), presence);
    seek(moment);
}

void Playback::play()
{
    m_document.cancelGesture();
    settle();
    if (isPlaying())
        return;
    // At a run's end there is nothing left to play but the same run again.
    if (world().outcome() != Outcome::Running)
        seek(0);
    m_ticksOwed = 0;
    m_sinceFrame.start();
    m_clock.start();
    Q_EMIT playingChanged(true);
}

void Playback::pause()
{
    if (!isPlaying())
        return;
    m_clock.stop();
    if (std::exchange(m_isLive, false))
        recordStop();
    refreshForecast();
    Q_EMIT playingChanged(false);
}

void Playback::step()
{
    pause();
    settle();
    playTick();
    if (std::exchange(m_isLive, false))
        recordStop();
    refreshForecast();
    Q_EMIT worldChanged();
}

void Playback::seek(Tick tick)
{
    pause();
    settle();
    m_timeline.seek(std::max<Tick>(tick, 0));
    m_moment = world().tick();
    if (m_forecast.knownUntil() < span() && !m_forecast.ending() && !m_forecast.isWorking())
        refreshForecast();
    announceJump();
}

void Playback::reset()
{
    pause();
    settle();
    m_timeline.reset();
    m_moment = 0;
    m_forecast.clear();
    refreshForecast();
    announceJump();
}

void Playback::open(Replay replay)
{
    pause();
    settle();
    if (!replay.ticks && !replay.inputs.empty())
        replay.ticks = replay.end();
    restart(std::move(replay), PlayerPresence::Present);
}

void Playback::addGuards(std::vector<AddedGuard> guards)
{
    settle();
    m_forecast.forgetAfter(world().tick());
    m_timeline.addGuards(std::move(guards));
    m_roster.reset();
    m_isLive = isPlaying();
    if (!isPlaying()) {
        recordStop();
        refreshForecast();
    }
    Q_EMIT worldChanged();
}

void Playback::settle()
{
    m_document.settle();
    m_restaging.finish();
}

void Playback::restage()
{
    if (m_stage == m_document.stage())
        return;
    auto rerun = [stage = m_document.stage(), recording = replay(), presence = m_presence,
                  moment = m_moment](const Progress& progress) {
        Timeline timeline(stage, recording, presence);
        timeline.seek(moment, progress);
        return std::pair(stage, std::move(timeline));
    };
    m_restaging.startNext(std::move(rerun), [this](std::pair<std::shared_ptr<const Stage>, Timeline> result) {
        std::tie(m_stage, m_timeline) = std::move(result);
        refreshForecast();
        Q_EMIT stageChanged();
        announceJump();
    });
}

void Playback::restart(Replay replay, PlayerPresence presence)
{
    m_presence = presence;
    m_timeline = Timeline(m_stage, std::move(replay), m_presence);
    m_roster.reset();
    m_moment = 0;
    m_forecast.clear();
    refreshForecast();
    announceJump();
}

void Playback::playFrame()
{
    const double seconds = std::chrono::duration<double>(std::chrono::nanoseconds(m_sinceFrame.nsecsElapsed())).count();
    m_sinceFrame.start();
    // After a stall the player must not be thrown forward by all the time that was missed.
    constexpr double longestFrame = 0.1;
    m_ticksOwed += std::min(seconds, longestFrame) * m_speed * m_stage->level().tickRate;
    while (m_ticksOwed >= 1 && isPlaying()) {
        playTick();
        m_ticksOwed = m_sinceFrame.hasExpired(frameBudgetMs) ? 0 : m_ticksOwed - 1;
        if (world().outcome() != Outcome::Running)
            pause();
    }
    Q_EMIT worldChanged();
}

void Playback::playTick()
{
    if (world().outcome() != Outcome::Running)
        return;
    const Vec2 input = m_inputSource && world().player() ? m_inputSource() : Vec2{};
    const bool isSteered = input != Vec2{};
    const bool hasInputs = !replay().inputs.empty();
    // Before any input the player walks its route.
    const bool overrides = isSteered || (hasInputs && m_isLive);
    m_isLive = overrides;

    std::span<const Event> stepped;
    if (overrides) {
        m_forecast.forgetAfter(world().tick());
        stepped = m_timeline.record(input);
    } else {
        stepped = world().tick() < recordedUntil() ? m_timeline.advance() : m_timeline.record(std::nullopt);
    }
    // A copy, since a subscriber may wind the timeline.
    const std::vector<Event> events(stepped.begin(), stepped.end());
    m_moment = world().tick();
    m_forecast.note(m_moment, events);
    m_bridge.publish(events);
    Q_EMIT ticked();
}

// A recording's last input holds for ever, so one that is left with a key down gets a tick in which it is let go.
void Playback::recordStop()
{
    const Tick now = world().tick();
    if (world().outcome() != Outcome::Running || replay().inputAt(now).value_or(Vec2{}) == Vec2{})
        return;
    m_timeline.record(Vec2{});
    m_timeline.seek(now);
}

void Playback::announceJump()
{
    Q_EMIT jumped();
    Q_EMIT worldChanged();
}

void Playback::refreshForecast()
{
    m_forecast.compute(m_stage, replay(), m_presence, span());
}

} // namespace patrol::ui
