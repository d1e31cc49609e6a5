#include "ui/playback/forecast.h"

#include <QDeadlineTimer>

namespace patrol::ui {

namespace {

bool endsRun(const Event& event)
{
    return event.type == EventType::Catch || event.type == EventType::Escape;
}

} // namespace

struct Forecast::Lookahead {
    Run run;
    RunLog log;

    bool covers(Tick horizon) const { return run.hasReached(horizon) || log.isFull(); }
};

Forecast::Forecast(BackgroundJob::FailureHandler onFailure) : m_job(std::move(onFailure)) {}

const Event* Forecast::ending() const
{
    for (auto event = events().rbegin(); event != events().rend() && event->tick == events().back().tick; ++event) {
        if (endsRun(*event))
            return &*event;
    }
    return nullptr;
}

const Timeline* Forecast::timelineOf(const RunSetup& setup) const
{
    return m_lookahead && m_lookahead->run.playsLike(setup) ? &m_lookahead->run.timeline : nullptr;
}

void Forecast::compute(RunSetup setup, Tick horizon)
{
    m_setup = std::move(setup);
    m_horizon = horizon;
    // A slice under way is left to finish, or a long drag would never show a result.
    if (!isWorking())
        startSlice();
}

void Forecast::forgetAfter(Tick tick, const std::shared_ptr<const Stage>& stage)
{
    m_job.cancel();
    m_lookahead.reset();
    // A past that is not known yet is not waited for. The next compute() finds it.
    if (m_log.stage() != stage) {
        clear(stage);
    } else if (knownUntil() > tick) {
        m_log.forgetAfter(tick);
        Q_EMIT changed();
    }
}

void Forecast::clear(std::shared_ptr<const Stage> stage)
{
    m_job.cancel();
    m_lookahead.reset();
    m_log = RunLog(std::move(stage));
    Q_EMIT changed();
}

void Forecast::startSlice()
{
    const std::shared_ptr<const Lookahead> known = timelineOf(m_setup) ? m_lookahead : nullptr;
    if (known && known->covers(m_horizon))
        return;
    auto runAhead = [known, setup = m_setup, horizon = m_horizon](const Progress& progress) {
        const QDeadlineTimer sliceEnd(std::chrono::milliseconds(300));
        auto ahead = std::make_shared<Lookahead>(known ? *known : Lookahead{Run(setup), RunLog(setup.stage)});
        while (!ahead->covers(horizon)) {
            progress.throwIfCancelled();
            ahead->log.note(ahead->run.world(), ahead->run.timeline.advance());
            if (sliceEnd.hasExpired())
                break;
        }
        return ahead;
    };
    m_job.start(std::move(runAhead), [this](std::shared_ptr<const Lookahead> ahead) { endSlice(std::move(ahead)); });
}

void Forecast::endSlice(std::shared_ptr<const Lookahead> lookahead)
{
    m_lookahead = std::move(lookahead);
    startSlice();
    // Playing may have got further meanwhile.
    const RunLog& log = m_lookahead->log;
    const bool hasEnded = m_lookahead->run.world().outcome() != Outcome::Running;
    if (log.stage() != m_log.stage() || log.until() >= m_log.until() || hasEnded) {
        m_log = log;
        Q_EMIT changed();
    }
}

} // namespace patrol::ui
