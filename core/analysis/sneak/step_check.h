#pragma once

#include "core/analysis/sneak/hazards.h"

namespace patrol {

/// Tells whether one tick of a way is safe, for changing a way after the search. With no margin and no clearance it
/// asks the real senses, and otherwise the nodes round the place.
class StepCheck {
public:
    StepCheck(const Lattice& lattice, Hazards& hazards, const PlayerMotion& motion, Tick margin, bool byNodes)
        : m_lattice(lattice), m_hazards(hazards), m_motion(motion), m_margin(margin), m_byNodes(byNodes)
    {
    }

    /// For a place that the way has not had.
    bool allowsNew(Tick tick, Vec2 from, Vec2 to) const;
    /// For a place of the way, at another time. It is known to be clear of what never moves, so this is less strict.
    bool allowsRetimed(Tick tick, Vec2 from, Vec2 to) const;

private:
    bool allowsAt(CellIndex node, Tick tick, Vec2 from, Vec2 to) const;

    const Lattice& m_lattice;
    Hazards& m_hazards;
    PlayerMotion m_motion;
    Tick m_margin;
    bool m_byNodes;
};

} // namespace patrol
