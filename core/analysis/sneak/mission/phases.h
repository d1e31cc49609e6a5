#pragma once

#include "core/analysis/sneak/mission/scenario.h"

namespace patrol {

/// A part of a way in which no item is taken and no switch runs out.
struct Phase {
    Tick first = 0;
    Inventory inventory;
    ItemSet avoided = 0; ///< The deliberate items that it could take.
    Hazards* hazards = nullptr;
};

/// A way, which is the player's place at each tick from 0, cut into phases by the simulation's own rules for items.
/// The scenario must outlive it.
class Phases {
public:
    /// A timed switch counts as running out `margin` ticks early.
    Phases(std::span<const Vec2> way, Scenario& scenario, Tick margin);

    const Phase& at(Tick tick) const { return *std::prev(firstAfter(tick)); }
    /// The first tick of the next phase; the greatest tick of all if there is none.
    Tick nextChangeAfter(Tick tick) const;

private:
    std::vector<Phase>::const_iterator firstAfter(Tick tick) const
    {
        return std::ranges::upper_bound(m_phases, tick, {}, &Phase::first);
    }

    std::vector<Phase> m_phases;
};

} // namespace patrol
