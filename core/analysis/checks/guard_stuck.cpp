#include "core/analysis/checks/rules.h"
#include "core/analysis/length_text.h"
#include "core/base/text.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace patrol {

namespace {

/// Follows one guard's attempts to walk away from where it is.
class Headway {
public:
    /// Returns for how many ticks it has tried in vain.
    Tick observe(const Pose& pose, double leastProgress, Tick tick)
    {
        if (tick == 1 || distance(pose.sensor.cone.eye, m_place) > leastProgress) {
            m_place = pose.sensor.cone.eye;
            m_since = tick;
            m_ticksTrying = 0;
        }
        if (pose.triesToWalk)
            ++m_ticksTrying;
        return m_ticksTrying;
    }

    Tick since() const { return m_since; }

private:
    Vec2 m_place;
    Tick m_since = 0;
    Tick m_ticksTrying = 0;
};

} // namespace

Problems checkGuardStuck(const Inspection& inspection)
{
    // Long enough for a slow about-turn. In that time it must get as far as it could walk in a moment.
    const Tick patience = inspection.stage->toTicks(8);
    constexpr double moment = 0.1;

    const std::vector<Guard>& guards = inspection.level().guards;
    const Rect& bounds = inspection.level().bounds;
    std::vector<std::optional<Headway>> watched(guards.size(), Headway{});
    Problems problems;
    inspection.forEachTrack([&](GuardIndex index, const Track& track, Tick lastTick) {
        const Guard& guard = guards[index];
        const Behaviour* behaviour = findBehaviour(inspection.level(), guard.behaviour);
        const double leastProgress =
            std::min(guard.speed * moment, (behaviour ? behaviour->reach : Behaviour{}.reach) / 2);
        std::optional<Headway>& headway = watched[index];
        for (Tick tick = track.firstTick; headway && tick <= lastTick; ++tick) {
            if (headway->observe(track.at(tick), leastProgress, tick) < patience)
                continue;
            const Vec2 place = track.at(tick).sensor.cone.eye;
            problems.push_back(
                {.rule = "guard-stuck",
                 .severity = Severity::Warning,
                 .culprit = guard.id,
                 .subject = guard.name,
                 .message = localise("{0} tries to walk on, but is stuck at ({1}, {2}) from {3:.2f} s.", guard.name,
                                     coordinateText(place.x, bounds), coordinateText(place.y, bounds),
                                     inspection.stage->toSeconds(headway->since() - 1)),
                 .place = place,
                 .tick = headway->since()});
            headway.reset();
        }
    });
    return problems;
}

} // namespace patrol
