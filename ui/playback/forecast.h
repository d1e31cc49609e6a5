#pragma once

#include "ui/document/background_job.h"
#include "ui/playback/run.h"
#include "ui/playback/run_log.h"

#include <QObject>

#include <span>
#include <vector>

namespace patrol::ui {

/// What happens in a run, past and to come. The past is noted as it is played; the rest is worked out in the
/// background, and a heavy level's comes in instalments.
class Forecast : public QObject {
    Q_OBJECT

public:
    explicit Forecast(BackgroundJob::FailureHandler onFailure);

    /// Just after an edit, it is still an earlier stage's.
    const RunLog& log() const { return m_log; }
    /// By tick.
    const std::vector<Event>& events() const { return m_log.events(); }
    /// The events are complete up to this tick.
    Tick knownUntil() const { return m_log.until(); }
    /// The catch or escape that ends the run, if one is known.
    const Event* ending() const;
    bool isWorking() const { return m_job.isRunning(); }
    /// The timeline that was run ahead, if it is of such a run. Its keyframes make far seeks near.
    const Timeline* timelineOf(const RunSetup& setup) const;

    /// Runs up to `horizon`, from as far as the same run is known. The old log stays until there is a newer.
    void compute(RunSetup setup, Tick horizon);
    /// Forgets what lies after this tick of the run on that stage, because the player has taken over.
    void forgetAfter(Tick tick, const std::shared_ptr<const Stage>& stage);
    /// Notes a tick that was just played.
    void note(const World& world, std::span<const Event> events) { m_log.note(world, events); }
    /// Starts an empty log.
    void clear(std::shared_ptr<const Stage> stage);

Q_SIGNALS:
    /// Not for note(), whose events are published anyway.
    void changed();

private:
    struct Lookahead;

    void startSlice();
    void endSlice(std::shared_ptr<const Lookahead> lookahead);

    RunLog m_log;
    RunSetup m_setup;
    Tick m_horizon = 0;
    std::shared_ptr<const Lookahead> m_lookahead;
    BackgroundJob m_job;
};

} // namespace patrol::ui
