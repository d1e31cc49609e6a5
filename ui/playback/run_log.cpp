#include "ui/playback/run_log.h"

#include <algorithm>

namespace patrol::ui {

RunLog::RunLog(std::shared_ptr<const Stage> stage) : m_stage(std::move(stage))
{
    constexpr std::size_t mostFollowed = 2000;
    const std::vector<Guard>& guards = m_stage->level().guards;
    m_itineraries.resize(std::min(guards.size(), mostFollowed));
    for (std::size_t guard = 0; guard < m_itineraries.size(); ++guard)
        m_itineraries[guard] = Itinerary(guards[guard]);
}

const Itinerary* RunLog::itinerary(std::size_t guard) const
{
    return guard < m_itineraries.size() ? &m_itineraries[guard] : nullptr;
}

std::vector<std::vector<StateInterval>> RunLog::states(std::size_t first, std::size_t last) const
{
    std::vector<std::vector<StateInterval>> states(last - first + 1, {StateInterval()});
    for (const Event& event : m_events) {
        if (event.type == EventType::StateChange && event.guard && first <= *event.guard && *event.guard <= last)
            states[*event.guard - first].push_back({event.tick, event.toState});
    }
    return states;
}

bool RunLog::isFull() const
{
    constexpr std::size_t mostEvents = 200'000;
    constexpr std::size_t mostIntervals = 1'000'000;
    return m_events.size() >= mostEvents || m_intervalCount >= mostIntervals;
}

void RunLog::note(const World& world, std::span<const Event> events)
{
    if (&world.stage() != m_stage.get() || world.tick() != m_until + 1 || isFull())
        return;
    m_until = world.tick();
    m_events.insert(m_events.end(), events.begin(), events.end());
    for (std::size_t guard = 0; guard < m_itineraries.size(); ++guard)
        m_intervalCount += m_itineraries[guard].observe(world.guard(guard), m_until) ? 1 : 0;
}

void RunLog::forgetAfter(Tick tick)
{
    m_until = std::min(m_until, tick);
    m_events.erase(std::ranges::upper_bound(m_events, tick, {}, &Event::tick), m_events.end());
    m_intervalCount = 0;
    for (Itinerary& itinerary : m_itineraries) {
        itinerary.forgetAfter(tick);
        m_intervalCount += itinerary.intervals().size();
    }
}

} // namespace patrol::ui
