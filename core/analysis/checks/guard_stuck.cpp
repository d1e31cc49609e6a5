#include "core/analysis/checks/rules.h"
#include "core/analysis/length_text.h"
#include "core/base/text.h"

#include <algorithm>

namespace patrol {

namespace {

/// Follows one guard's attempts to walk away from where it is.
class Headway {
public:
    /// Returns for how many ticks it has tried in vain.
    Tick observe(const GuardView& guard, double leastProgress, Tick tick)
    {
        if (tick == 1 || distance(guard.position, m_place) > leastProgress) {
            m_place = guard.position;
            m_since = tick;
            m_ticksTrying = 0;
        }
        if (guard.destination && distance(*guard.destination, guard.position) > guard.behaviour->reach)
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
    runUndisturbed(inspection.stage, inspection.assumed, inspection.progress, [&](const World& world, Tick tick) {
        for (std::size_t index = 0; index < guards.size(); ++index) {
            const Guard& guard = guards[index];
            const GuardView view = world.guard(index);
            std::optional<Headway>& headway = watched[index];
            const double leastProgress = std::min(guard.speed * moment, view.behaviour->reach / 2);
            if (!headway || headway->observe(view, leastProgress, tick) < patience)
                continue;
            problems.push_back(
                {.rule = "guard-stuck",
                 .severity = Severity::Warning,
                 .culprit = guard.id,
                 .subject = guard.name,
                 .message = localise("{0} tries to walk on, but is stuck at ({1}, {2}) from {3:.2f} s.", guard.name,
                                     coordinateText(view.position.x, bounds), coordinateText(view.position.y, bounds),
                                     inspection.stage->toSeconds(headway->since() - 1)),
                 .place = view.position,
                 .tick = headway->since()});
            headway.reset();
        }
    });
    return problems;
}

} // namespace patrol
