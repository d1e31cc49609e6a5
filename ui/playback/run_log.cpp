#include "ui/playback/run_log.h"

#include <algorithm>

namespace patrol::ui {

bool RunLog::isFull() const
{
    constexpr std::size_t mostEvents = 200'000;
    return m_events.size() >= mostEvents;
}

void RunLog::note(const World& world, std::span<const Event> events)
{
    if (&world.stage() != m_stage.get() || world.tick() != m_until + 1 || isFull())
        return;
    m_until = world.tick();
    m_events.insert(m_events.end(), events.begin(), events.end());
}

void RunLog::forgetAfter(Tick tick)
{
    m_until = std::min(m_until, tick);
    m_events.erase(std::ranges::upper_bound(m_events, tick, {}, &Event::tick), m_events.end());
}

} // namespace patrol::ui
