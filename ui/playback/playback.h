#pragma once

#include "ui/playback/event_bridge.h"
#include "ui/playback/forecast.h"
#include "ui/playback/seeker.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace patrol::ui {

class Document;

/// The run in view: the document's level at one moment, which can be played, wound and taken over.
///
/// Only playing a light level runs ticks on the GUI thread. Seeks, and running the recorded inputs again after an edit,
/// are done in the background, and the world stays as it was until they arrive. So it may still be an earlier level's:
/// match its guards to the document's by id.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

    explicit Playback(Document& document, QObject* parent = nullptr);

    const World& world() const { return m_run.world(); }
    /// The run at some tick, with every guard who ever joins it. For their names and behaviours.
    const World& roster() const;
    const Replay& replay() const { return m_run.timeline.replay(); }
    /// The world's stage, which follows the document's.
    const std::shared_ptr<const Stage>& stage() const { return m_run.stage; }
    EventBridge& events() { return m_bridge; }
    const Forecast& forecast() const { return m_forecast; }
    /// The guards' rounds with no player there, if they are known further ahead than the run is. That is so while the
    /// player is steered, when the run has no forecast.
    const RunLog* undisturbedRounds() const;

    bool isPlaying() const { return m_clock.isActive(); }
    /// Whether something has been played, as opposed to only scrubbed through.
    bool inRun() const;
    /// The catch or escape that the recorded inputs lead to, if there are any and they do.
    const Event* playedEnding() const { return replay().controlsPlayer() ? m_forecast.ending() : nullptr; }
    /// The last tick that the timeline shows.
    Tick span() const;
    /// The last tick that has been recorded.
    Tick recordedUntil() const { return replay().ticks.value_or(0); }
    /// The tick in view, or the one that a seek is on its way to.
    Tick destination() const { return m_seeker.isSeeking() ? m_moment : world().tick(); }
    /// How far a seek has got, once it has proved too far to arrive at once.
    std::optional<Tick> farSeekReached() const { return m_seeker.reached(); }

    double speed() const { return m_speed; }
    void setSpeed(double speed);
    PlayerPresence presence() const { return m_run.presence; }
    void setPlayerPresence(PlayerPresence presence);
    /// Asked once a tick. Anything but zero takes the player over from the recording.
    void setInputSource(std::function<Vec2()> source) { m_inputSource = std::move(source); }

    /// During play, the player throws toward the place in the next tick. That takes it over, as input does.
    void throwAt(Vec2 place) { m_throw = isPlaying() ? std::optional(place) : std::nullopt; }

    /// During a seek, it plays on arrival.
    void play();
    void pause();
    void step();
    /// Pauses at that tick, or at the run's end. No events are published on the way.
    /// `onArrival` is not called if the seek is abandoned or replaced.
    void seek(Tick tick, std::function<void()> onArrival = {});
    /// Stops a seek where it has got to.
    void abandonSeek();
    /// Forgets the recording, and goes back to the start.
    void reset();
    /// Takes this as the recording, and pauses at its start.
    void open(Replay replay);
    /// Adds guards to this run only.
    void addGuards(std::vector<AddedGuard> guards);

    /// Waits until the world has caught up with the last edit and the last seek, however long that takes.
    void settle();
    /// Likewise, but for no longer than goes unnoticed.
    void settleBriefly();

Q_SIGNALS:
    /// world() is different, for whatever reason. During play it comes once a frame.
    void worldChanged();
    /// The world changed other than by playing on, so nothing was published. worldChanged() follows.
    void jumped();
    /// stage() has caught up with an edit.
    void stageChanged();
    /// A tick was played. Unlike worldChanged(), it comes for every one.
    void ticked();
    /// The last chance for an edit, which would pause a run that plays.
    void aboutToPlay();
    void playingChanged(bool playing);
    void speedChanged(double speed);
    /// farSeekReached() is different.
    void seekProgressed();
    /// There was input, but the run has no player to move.
    void inputIgnored();

private:
    bool isSettled() const;
    void whenSettled(std::function<void()> act);
    void resumeDeferred();
    void catchUp();
    void arrive(Run run);
    void restart(Replay replay, PlayerPresence presence);
    void startOver();
    void playFrame();
    void playTick();
    void endTick(const std::vector<Event>& events, bool isLive);
    void stopRecording();
    void announceJump();
    void refreshForecast();

    Document& m_document;
    Run m_run;
    mutable std::optional<World> m_roster;
    /// Kept apart from the world's tick, so that an edit that ends the run early does not lose the moment.
    Tick m_moment = 0;
    /// The user asked for the seek under way, so wherever it ends is the new moment.
    bool m_isWinding = false;
    std::function<void()> m_onSettled;
    bool m_isLive = false;
    std::function<Vec2()> m_inputSource;
    std::optional<Vec2> m_throw;

    double m_speed = 1;
    double m_ticksOwed = 0;
    QTimer m_clock;
    QElapsedTimer m_sinceFrame;

    EventBridge m_bridge;
    Forecast m_forecast;
    Forecast m_undisturbed;
    Seeker m_seeker;
    BackgroundJob m_heavyTick;
};

} // namespace patrol::ui
