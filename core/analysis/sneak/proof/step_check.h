#pragma once

#include "core/analysis/sneak/mission/phases.h"

namespace patrol {

/// Tells whether one tick of a way is safe, for changing a way after the search. With no margin and no clearance it
/// asks the real senses, and otherwise the nodes round the place. No step that takes a deliberate item is allowed,
/// which pins those that the way has.
class StepCheck {
public:
    StepCheck(const Scenario& scenario, const PlayerMotion& motion, Tick margin, bool byNodes)
        : m_lattice(scenario.lattice()), m_items(scenario.items()), m_motion(motion), m_margin(margin),
          m_byNodes(byNodes)
    {
    }

    /// For a place that the way has not had.
    bool allowsNew(const Phase& phase, Tick tick, Vec2 from, Vec2 to) const;
    /// For a place of the way, at another time. It is known to be clear of what never moves, so this is less strict.
    bool allowsRetimed(const Phase& phase, Tick tick, Vec2 from, Vec2 to) const;

private:
    bool keepsToMission(const Phase& phase, Tick tick, Vec2 from, Vec2 to) const;
    bool allowsAt(Hazards& hazards, CellIndex node, Tick tick, Vec2 from, Vec2 to) const;

    const Lattice& m_lattice;
    const MissionItems& m_items;
    PlayerMotion m_motion;
    Tick m_margin;
    bool m_byNodes;
};

} // namespace patrol
