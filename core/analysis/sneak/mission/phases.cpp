#include "core/analysis/sneak/mission/phases.h"

#include "core/simulation/mission/items.h"

namespace patrol {

Phases::Phases(std::span<const Vec2> way, Scenario& scenario, Tick margin)
{
    const MissionItems& mission = scenario.items();
    Items items(scenario.stage());
    const auto note = [&](Tick tick) {
        Phase phase{tick};
        for (ItemSet item = 1; item <= mission.all(); item <<= 1U) {
            const Items::Status& status = items.statuses()[mission.indexOf(item)];
            phase.inventory.taken |= status.taken ? item : 0;
            phase.inventory.running |= status.ticksLeft > margin ? item & mission.timed() : 0;
            phase.avoided |= items.available(mission.indexOf(item)) ? item & mission.deliberate() : 0;
        }
        if (tick == 0 || phase.inventory != m_phases.back().inventory || phase.avoided != m_phases.back().avoided) {
            phase.hazards = &scenario.hazards(phase.inventory);
            m_phases.push_back(phase);
        }
    };

    note(0);
    std::vector<Event> events;
    for (Tick tick = 1; !mission.empty() && tick < std::ssize(way); ++tick) {
        items.take({way[static_cast<std::size_t>(tick)]}, tick, events);
        note(tick);
        items.runTimers();
    }
}

Tick Phases::nextChangeAfter(Tick tick) const
{
    const auto next = firstAfter(tick);
    return next == m_phases.end() ? std::numeric_limits<Tick>::max() : next->first;
}

} // namespace patrol
