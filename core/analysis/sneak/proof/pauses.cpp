#include "core/analysis/sneak/proof/pauses.h"

#include <algorithm>

namespace patrol {

namespace {

/// Makes the walk between two pauses come first or last in their time, which leaves one pause. Does nothing, and
/// returns false, if the result is not safe, or would move a change of phase.
bool moveWalk(std::vector<Vec2>& way, const Pause& before, const Pause& after, bool walkFirst, const Phases& phases,
              const StepCheck& check)
{
    if (phases.nextChangeAfter(before.from) <= after.to)
        return false;
    const Phase& phase = phases.at(before.from);
    const auto at = [&](Tick tick) { return way.begin() + tick; };
    const Tick walk = after.from - before.to;
    const Tick departure = walkFirst ? before.from : after.to - walk;
    std::vector<Vec2> retimed;
    for (Tick tick = before.from; tick <= after.to; ++tick) {
        retimed.push_back(*at(before.to + std::clamp<Tick>(tick - departure, 0, walk)));
        if (tick > before.from && !check.allowsRetimed(phase, tick, retimed.end()[-2], retimed.back()))
            return false;
    }
    std::ranges::copy(retimed, at(before.from));
    return true;
}

} // namespace

std::vector<Pause> pausesAlong(std::span<const Vec2> way, const PlayerMotion& motion, Tick shortest)
{
    std::vector<Pause> pauses;
    for (std::size_t from = 0; from < way.size();) {
        std::size_t to = from;
        while (to + 1 < way.size() && motion.isStill(way[to], way[to + 1]))
            ++to;
        if (static_cast<Tick>(to - from) >= shortest)
            pauses.push_back({way[from], static_cast<Tick>(from), static_cast<Tick>(to)});
        from = to + 1;
    }
    return pauses;
}

void joinPauses(std::vector<Vec2>& way, const Phases& phases, const PlayerMotion& motion, const StepCheck& check,
                const Progress& progress)
{
    Pause before{way.front()}; // The start is a place to wait, even where the way does not.
    for (const Pause& after : pausesAlong(way, motion, 1)) {
        progress.throwIfCancelled();
        const Tick waited = before.to - before.from;
        if (moveWalk(way, before, after, false, phases, check))
            before.to += after.to - after.from;
        else if (waited > 0 && moveWalk(way, before, after, true, phases, check))
            before = {after.place, after.from - waited, after.to};
        else
            before = after;
    }
}

} // namespace patrol
