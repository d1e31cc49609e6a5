#include "core/analysis/sneak/proof/step_check.h"

#include <cmath>

namespace patrol {

bool StepCheck::allowsNew(const Phase& phase, Tick tick, Vec2 from, Vec2 to) const
{
    if (!keepsToMission(phase, tick, from, to))
        return false;
    if (!m_byNodes)
        return !phase.hazards->givesAway(tick, from, to, m_margin);

    // The corners of its cell, but for those that it is all but a whole cell from.
    const CellGrid& grid = m_lattice.grid();
    const double toCorner = 0.45 * grid.cell;
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        if (!allowsAt(*phase.hazards, grid.nearest(to + side * toCorner), tick, from, to))
            return false;
    }
    return true;
}

bool StepCheck::allowsRetimed(const Phase& phase, Tick tick, Vec2 from, Vec2 to) const
{
    if (!m_byNodes)
        return allowsNew(phase, tick, from, to);
    return keepsToMission(phase, tick, from, to) &&
           allowsAt(*phase.hazards, m_lattice.grid().nearest(to), tick, from, to);
}

bool StepCheck::keepsToMission(const Phase& phase, Tick tick, Vec2 from, Vec2 to) const
{
    constexpr double rounding = 1 + 1e-6;
    for (ItemSet left = phase.avoided; left != 0; left &= left - 1) {
        if (const Item& item = m_items.item(left); distance(to, item.position) <= item.radius * rounding)
            return false;
    }
    return !phase.hazards->shutsOut(tick, from, to, m_margin);
}

bool StepCheck::allowsAt(Hazards& hazards, CellIndex node, Tick tick, Vec2 from, Vec2 to) const
{
    const bool loud = hazards.isNoisy(node) ? from != to : m_motion.isLoud(from, to);
    return !hazards.anyBetween(Hazard::Presence, node, tick - m_margin, tick + m_margin) &&
           !(loud && hazards.anyBetween(Hazard::Noise, node, tick - m_margin, tick + m_margin));
}

} // namespace patrol
