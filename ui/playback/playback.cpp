#include "ui/playback/playback.h"

#include "ui/document/document.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace patrol::ui {

namespace {

constexpr std::chrono::milliseconds frameInterval{16};
/// A level too heavy for the chosen speed plays slower, rather than freezing the window.
constexpr qint64 frameBudgetMs = 25;
/// A wait this short is not noticed, and it lets most seeks arrive before seek() returns.
constexpr std::chrono::milliseconds briefWait{50};
constexpr double spanStepSeconds = 30;
constexpr double leastSpanSeconds = 60;

/// An alarm can send a whole crowd to find ways round the walls in one tick, which may then take seconds.
bool mayHaveLongTicks(const World& world)
{
    constexpr std::size_t crowd = 32;
    return world.guardCount() + world.vehicleCount() >= crowd && !world.stage().level().walls.empty();
}

} // namespace

Playback::Playback(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_run({document.stage()}),
      m_forecast(document.failureReporter(tr("The timeline's events could not be worked out."))),
      m_undisturbed(document.failureReporter(tr("The guards' rounds ahead could not be worked out."))),
      m_seeker([this](Run run) { arrive(std::move(run)); },
               document.failureReporter(tr("The run could not be played up to that moment, so it is out of date."))),
      m_heavyTick([this](const QString& cause) {
          pause();
          m_document.failureReporter(tr("The run could not be played on."))(cause);
      })
{
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.setInterval(frameInterval);
    connect(&m_clock, &QTimer::timeout, this, &Playback::playFrame);
    connect(&m_seeker, &Seeker::progressed, this, &Playback::seekProgressed);

    connect(&document, &Document::levelReset, this, [this] { restart({}, PlayerPresence::Present); });
    connect(&document, &Document::levelChanged, this, &Playback::pause);
    connect(&document, &Document::stageChanged, this, [this] {
        if (stage() != m_document.stage())
            catchUp();
    });
}

const World& Playback::roster() const
{
    const std::size_t count = stage()->level().guards.size() + replay().addedGuards.size();
    if (world().guardCount() == count)
        return world();
    if (!m_roster || m_roster->guardCount() != count || &m_roster->stage() != stage().get()) {
        Replay allAtOnce{.addedGuards = replay().addedGuards};
        for (AddedGuard& guard : allAtOnce.addedGuards)
            guard.tick = 1;
        m_roster.emplace(stage(), stage()->level().seed).admitGuards(allAtOnce);
    }
    return *m_roster;
}

const RunLog* Playback::undisturbedRounds() const
{
    const RunLog& log = m_undisturbed.log();
    const bool isOfThisRun = log.stage() == stage() && m_forecast.log().stage() == stage();
    return isOfThisRun && log.until() > m_forecast.knownUntil() && !m_forecast.ending() ? &log : nullptr;
}

bool Playback::inRun() const
{
    return isPlaying() || (recordedUntil() > 0 && world().tick() > 0);
}

Tick Playback::span() const
{
    const Tick step = stage()->toTicks(spanStepSeconds);
    const Tick needed = (std::max(recordedUntil(), m_moment) / step + 1) * step;
    return std::max(needed, stage()->toTicks(leastSpanSeconds));
}

void Playback::setSpeed(double speed)
{
    m_speed = std::clamp(speed, speeds.front(), speeds.back());
    Q_EMIT speedChanged(m_speed);
}

void Playback::setPlayerPresence(PlayerPresence presence)
{
    if (presence == m_run.presence)
        return;
    pause();
    const Tick moment = m_moment;
    restart(replay(), presence);
    seek(moment);
}

void Playback::play()
{
    m_document.cancelGesture();
    if (isPlaying())
        return;
    Q_EMIT aboutToPlay();
    settleBriefly();
    // At a run's end there is nothing left to play but the same run again.
    if (isSettled() && world().outcome() != Outcome::Running)
        seek(0);
    m_ticksOwed = 0;
    m_sinceFrame.start();
    m_clock.start();
    Q_EMIT playingChanged(true);
}

void Playback::pause()
{
    m_throw.reset();
    m_heavyTick.cancel();
    if (!isPlaying())
        return;
    m_clock.stop();
    stopRecording();
    // A long tick may have ended since the last frame.
    Q_EMIT worldChanged();
    Q_EMIT playingChanged(false);
}

void Playback::step()
{
    if (isPlaying())
        pause();
    whenSettled([this] { playTick(); });
}

void Playback::seek(Tick tick, std::function<void()> onArrival)
{
    pause();
    m_onSettled = std::move(onArrival);
    // A scrub must not wait at each of its moves for a seek that is known to be slow.
    const bool wasSeeking = m_seeker.isSeeking();
    m_moment = std::max<Tick>(tick, 0);
    m_isWinding = true;
    catchUp();
    if (!wasSeeking)
        settleBriefly();
}

void Playback::abandonSeek()
{
    if (!m_seeker.isSeeking())
        return;
    pause();
    m_onSettled = nullptr;
    m_isWinding = true;
    m_seeker.abandon();
}

void Playback::reset()
{
    pause();
    m_run.timeline.reset();
    startOver();
}

void Playback::open(Replay replay)
{
    if (!replay.ticks && replay.end() > 0)
        replay.ticks = replay.end();
    restart(std::move(replay), PlayerPresence::Present);
}

void Playback::addGuards(std::vector<AddedGuard> guards)
{
    whenSettled([this, guards = std::move(guards)] {
        m_forecast.forgetAfter(world().tick(), stage());
        m_run.timeline.addGuards(guards);
        m_roster.reset();
        m_isLive = true;
        if (!isPlaying())
            stopRecording();
        Q_EMIT worldChanged();
    });
}

void Playback::settle()
{
    m_document.settle();
    m_seeker.finish();
    m_heavyTick.finish();
}

void Playback::settleBriefly()
{
    if (farSeekReached())
        return;
    m_document.settleWithin(briefWait);
    m_seeker.waitFor(briefWait);
    m_heavyTick.waitFor(briefWait);
}

bool Playback::isSettled() const
{
    return m_document.isStageCurrent() && !m_seeker.isSeeking() && !m_heavyTick.isRunning();
}

// Only the latest request is kept, so that a key held during a far seek does not pile up work.
void Playback::whenSettled(std::function<void()> act)
{
    settleBriefly();
    if (isSettled())
        act();
    else
        m_onSettled = std::move(act);
}

void Playback::catchUp()
{
    if (const Timeline* ahead = m_forecast.timelineOf(m_run.setup()))
        m_run.timeline.adoptKeyframes(*ahead);
    m_seeker.seek(m_run, m_document.stage(), m_moment);
}

void Playback::arrive(Run run)
{
    const bool isRestaged = run.stage != stage();
    m_run = std::move(run);
    if (!m_seeker.isSeeking() && std::exchange(m_isWinding, false))
        m_moment = world().tick();
    refreshForecast();
    if (isRestaged)
        Q_EMIT stageChanged();
    announceJump();
    resumeDeferred();
}

void Playback::resumeDeferred()
{
    if (isSettled() && m_onSettled)
        std::exchange(m_onSettled, nullptr)();
}

void Playback::restart(Replay replay, PlayerPresence presence)
{
    pause();
    const bool isRestaged = m_document.stage() != stage();
    m_run = Run({m_document.stage(), std::move(replay), presence});
    startOver();
    if (isRestaged)
        Q_EMIT stageChanged();
}

void Playback::startOver()
{
    m_seeker.cancel();
    m_onSettled = nullptr;
    m_isWinding = false;
    m_roster.reset();
    m_moment = 0;
    m_forecast.clear(stage());
    m_undisturbed.clear(stage());
    refreshForecast();
    announceJump();
    if (stage() != m_document.stage())
        catchUp();
}

void Playback::playFrame()
{
    const double seconds = std::chrono::duration<double>(std::chrono::nanoseconds(m_sinceFrame.nsecsElapsed())).count();
    m_sinceFrame.start();
    if (!isSettled())
        return;
    // After a stall the player must not be thrown forward by all the time that was missed.
    constexpr double longestFrame = 0.1;
    m_ticksOwed += std::min(seconds, longestFrame) * m_speed * stage()->level().tickRate;
    while (m_ticksOwed >= 1 && isPlaying() && isSettled()) {
        playTick();
        m_ticksOwed = m_sinceFrame.hasExpired(frameBudgetMs) ? 0 : m_ticksOwed - 1;
    }
    if (m_forecast.knownUntil() <= m_moment && !m_forecast.isWorking())
        m_undisturbed.compute({stage(), {.seed = replay().seed}, PlayerPresence::Absent}, span());
    Q_EMIT worldChanged();
}

void Playback::playTick()
{
    if (world().outcome() != Outcome::Running) {
        pause();
        return;
    }
    Vec2 input = m_inputSource ? m_inputSource() : Vec2{};
    if (!world().player() && std::exchange(input, {}) != Vec2{})
        Q_EMIT inputIgnored();
    const std::optional<Vec2> target = std::exchange(m_throw, std::nullopt);
    // Before any input the player walks its route.
    const bool steers = input != Vec2{} || ((m_isLive || target) && replay().controlsPlayer());
    const bool overrides = steers || target;
    const bool isRecorded = !overrides && world().tick() < recordedUntil();
    // The events are copied, since a subscriber may wind the timeline.
    const auto runTick = [isRecorded, target,
                          given = steers ? std::optional(input) : std::nullopt](Timeline& timeline) {
        const std::span<const Event> events = isRecorded ? timeline.advance() : timeline.record(given, target);
        return std::vector(events.begin(), events.end());
    };
    if (!mayHaveLongTicks(world())) {
        endTick(runTick(m_run.timeline), overrides);
        return;
    }

    const auto ahead = std::make_shared<Timeline>(m_run.timeline);
    m_heavyTick.start([ahead, runTick](const Progress&) { return runTick(*ahead); },
                      [this, ahead, overrides](const std::vector<Event>& events) {
                          m_run.timeline = std::move(*ahead);
                          endTick(events, overrides);
                      });
    m_heavyTick.waitFor(std::chrono::milliseconds(frameBudgetMs));
}

void Playback::endTick(const std::vector<Event>& events, bool isLive)
{
    m_isLive = isLive;
    m_moment = world().tick();
    if (isLive)
        m_forecast.forgetAfter(m_moment - 1, stage());
    m_forecast.note(world(), events);
    m_bridge.publish(events);
    Q_EMIT ticked();
    if (world().outcome() != Outcome::Running)
        pause();
    // While it plays, the frame announces its ticks together.
    if (!isPlaying()) {
        stopRecording();
        Q_EMIT worldChanged();
    }
    resumeDeferred();
}

// A recording's last input holds for ever, so one that is left with a key down gets a tick in which it is let go.
void Playback::stopRecording()
{
    if (std::exchange(m_isLive, false) && replay().inputAt(world().tick()).value_or(Vec2{}) != Vec2{})
        m_run.timeline.recordAhead(Vec2{});
    refreshForecast();
}

void Playback::announceJump()
{
    Q_EMIT jumped();
    Q_EMIT worldChanged();
}

void Playback::refreshForecast()
{
    m_forecast.compute(m_run.setup(), span());
}

} // namespace patrol::ui
