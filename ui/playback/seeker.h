#pragma once

#include "ui/document/background_job.h"
#include "ui/playback/run.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <optional>

namespace patrol::ui {

/// Winds a copy of a run to a tick, off the GUI thread.
///
/// It works in short slices and looks at the latest request between them. So a scrub goes on from where the last seek
/// had got to, and a drag's stream of stages gives a stream of arrivals.
class Seeker : public QObject {
    Q_OBJECT

public:
    /// Gets the run at a tick that was asked for. isSeeking() says whether a later request is still to be met.
    using Arrival = std::function<void(Run)>;

    Seeker(Arrival onArrival, BackgroundJob::FailureHandler onFailure);

    /// Takes the recording of `from` to `tick` on `stage`. Call cancel() first if the recording has changed.
    void seek(const Run& from, std::shared_ptr<const Stage> stage, Tick tick);
    /// Arrives soon, wherever it has got to.
    void abandon();
    /// Never arrives.
    void cancel();
    void finish() { m_job.finish(); }
    void waitFor(std::chrono::milliseconds patience) { m_job.waitFor(patience); }

    bool isSeeking() const { return m_job.isRunning(); }
    /// The tick that a far seek has got to. Nothing until a seek has proved to be far.
    std::optional<Tick> reached() const { return m_reached; }

Q_SIGNALS:
    /// reached() is different.
    void progressed();

private:
    struct Request {
        std::shared_ptr<const Stage> stage;
        Tick tick = 0;

        bool operator==(const Request&) const = default;
    };

    void startSlice(Run run);
    void endSlice(Run run, const Request& served);
    void setReached(std::optional<Tick> tick);

    Arrival m_onArrival;
    Request m_request;
    std::optional<Tick> m_reached;
    bool m_isAbandoned = false;
    QTimer m_overdue; ///< Shows a seek as far even while one long tick holds up its first slice.
    BackgroundJob m_job;
};

} // namespace patrol::ui
