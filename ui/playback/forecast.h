#pragma once

#include "core/simulation/world.h"
#include "ui/document/background_job.h"

#include <QObject>

#include <span>
#include <vector>

namespace patrol::ui {

/// A run's events, past and to come. The past is noted as it is played; the rest is worked out in the background.
class Forecast : public QObject {
    Q_OBJECT

public:
    explicit Forecast(BackgroundJob::FailureHandler onFailure);

    /// By tick.
    const std::vector<Event>& events() const { return m_events; }
    /// The events are complete up to this tick.
    Tick knownUntil() const { return m_knownUntil; }
    /// The catch or escape that ends the run, if one is known.
    const Event* ending() const;
    bool isWorking() const { return m_job.isRunning(); }

    /// Runs the replay up to `horizon`. The old events stay until that is done.
    void compute(std::shared_ptr<const Stage> stage, Replay replay, PlayerPresence presence, Tick horizon);
    /// Forgets what lies after this tick, because the player has taken over.
    void forgetAfter(Tick tick);
    /// Notes a tick that was just played.
    void note(Tick tick, std::span<const Event> events);
    void clear();

Q_SIGNALS:
    /// Not for note(), whose events are published anyway.
    void changed();

private:
    std::vector<Event> m_events;
    Tick m_knownUntil = 0;
    BackgroundJob m_job;
};

} // namespace patrol::ui
