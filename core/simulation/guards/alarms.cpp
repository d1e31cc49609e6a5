#include "core/simulation/guards/alarms.h"

#include "core/steering/neighbour_grid.h"

namespace patrol {

void spreadAlarms(std::span<const Alarm> alarms, std::span<GuardState> guards)
{
    if (alarms.empty())
        return;
    // A whole crowd may raise the alarm in one tick, so each guard looks only at those nearby.
    std::vector<Body> sources;
    double widest = 0;
    for (const Alarm& alarm : alarms) {
        sources.push_back({.position = alarm.place});
        widest = std::max(widest, alarm.range);
    }
    NeighbourGrid grid;
    grid.fill(sources, widest);

    for (GuardIndex index = 0; index < guards.size(); ++index) {
        GuardState& guard = guards[index];
        bool informed = false;
        grid.forEachRunNear(guard.walker.position, widest, [&](std::span<const NeighbourGrid::Entry> run) {
            for (auto entry = run.begin(); entry != run.end() && !informed; ++entry) {
                const Alarm& alarm = alarms[entry->index];
                if (alarm.raiser == index || distance(alarm.place, guard.walker.position) > alarm.range)
                    continue;
                guard.alarmed = true;
                informed = alarm.lastKnown.has_value();
                if (informed && !guard.sees && !guard.hears && !guard.hearsNoise)
                    guard.lastKnown = alarm.lastKnown;
            }
        });
    }
}

} // namespace patrol
