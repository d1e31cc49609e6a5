#include "ui/playback/seeker.h"

#include <QDeadlineTimer>

#include <utility>

namespace patrol::ui {

namespace {

constexpr std::chrono::milliseconds seekSlice{120};

} // namespace

Seeker::Seeker(Arrival onArrival, BackgroundJob::FailureHandler onFailure)
    : m_onArrival(std::move(onArrival)), m_job([this, onFailure = std::move(onFailure)](const QString& cause) {
          setReached(std::nullopt);
          onFailure(cause);
      })
{
    m_overdue.setSingleShot(true);
    m_overdue.setInterval(2 * seekSlice);
    connect(&m_overdue, &QTimer::timeout, this, [this] {
        if (isSeeking())
            setReached(m_reached.value_or(0));
    });
}

void Seeker::seek(const Run& from, std::shared_ptr<const Stage> stage, Tick tick)
{
    m_request = {std::move(stage), tick};
    m_isAbandoned = false;
    if (!isSeeking())
        startSlice(from);
}

void Seeker::abandon()
{
    m_isAbandoned = true;
}

void Seeker::cancel()
{
    m_job.cancel();
    setReached(std::nullopt);
}

void Seeker::startSlice(Run run)
{
    m_overdue.start();
    auto wind = [own = std::make_shared<Run>(std::move(run)), request = m_request](const Progress& progress) {
        const QDeadlineTimer sliceEnd(seekSlice);
        if (own->stage != request.stage)
            *own = Run({request.stage, own->timeline.replay(), own->presence});
        own->timeline.skipToward(request.tick);
        while (!own->hasReached(request.tick)) {
            progress.throwIfCancelled();
            own->timeline.advance();
            if (sliceEnd.hasExpired())
                break;
        }
        return std::move(*own);
    };
    m_job.start(std::move(wind), [this, served = m_request](Run wound) { endSlice(std::move(wound), served); });
}

void Seeker::endSlice(Run run, const Request& served)
{
    // A run on an earlier stage is no place to stay, and the start of the latest is the nearest that is.
    if (m_isAbandoned)
        m_request.tick = served.stage == m_request.stage ? run.world().tick() : 0;

    if (!m_isAbandoned && !run.hasReached(served.tick)) {
        const Tick reached = run.world().tick();
        startSlice(std::move(run));
        setReached(reached);
        return;
    }
    if (m_isAbandoned ? served.stage != m_request.stage : served != m_request)
        startSlice(run);
    setReached(std::nullopt);
    m_onArrival(std::move(run));
}

void Seeker::setReached(std::optional<Tick> tick)
{
    if (std::exchange(m_reached, tick) != tick)
        Q_EMIT progressed();
}

} // namespace patrol::ui
