#include "ui/playback/forecast.h"

#include <algorithm>

namespace patrol::ui {

namespace {

// A state machine that flips every tick would otherwise fill the memory.
constexpr std::size_t mostEvents = 200'000;

bool endsRun(const Event& event)
{
    return event.type == EventType::Catch || event.type == EventType::Escape;
}

} // namespace

Forecast::Forecast(BackgroundJob::FailureHandler onFailure) : m_job(std::move(onFailure)) {}

const Event* Forecast::ending() const
{
    for (auto event = m_events.rbegin(); event != m_events.rend() && event->tick == m_events.back().tick; ++event) {
        if (endsRun(*event))
            return &*event;
    }
    return nullptr;
}

void Forecast::compute(std::shared_ptr<const Stage> stage, Replay replay, PlayerPresence presence, Tick horizon)
{
    struct Result {
        std::vector<Event> events;
        Tick until = 0;
    };
    auto run = [stage = std::move(stage), replay = std::move(replay), presence, horizon](const Progress& progress) {
        World world(stage, replay.seed.value_or(stage->level().seed), presence);
        Result result;
        while (world.tick() < horizon && world.outcome() == Outcome::Running && result.events.size() < mostEvents) {
            progress.throwIfCancelled();
            const auto events = world.step(replay);
            result.events.insert(result.events.end(), events.begin(), events.end());
        }
        result.until = world.tick();
        return result;
    };
    m_job.start(std::move(run), [this](Result result) {
        m_events = std::move(result.events);
        m_knownUntil = result.until;
        Q_EMIT changed();
    });
}

void Forecast::forgetAfter(Tick tick)
{
    // Work under way is about the old future, but it is also the only source of a past that has changed.
    if (tick > 0)
        m_job.finish();
    m_job.cancel();
    if (m_knownUntil <= tick)
        return;
    m_events.erase(std::ranges::upper_bound(m_events, tick, {}, &Event::tick), m_events.end());
    m_knownUntil = tick;
    Q_EMIT changed();
}

void Forecast::note(Tick tick, std::span<const Event> events)
{
    if (tick != m_knownUntil + 1 || m_events.size() >= mostEvents)
        return;
    m_events.insert(m_events.end(), events.begin(), events.end());
    m_knownUntil = tick;
}

void Forecast::clear()
{
    m_job.cancel();
    m_events.clear();
    m_knownUntil = 0;
    Q_EMIT changed();
}

} // namespace patrol::ui
