#include "core/analysis/sneak/step_check.h"

#include <cmath>

namespace patrol {

bool StepCheck::allowsNew(Tick tick, Vec2 from, Vec2 to) const
{
    if (!m_byNodes)
        return !m_hazards.givesAway(tick, from, to, m_margin);

    // The corners of its cell, but for those that it is all but a whole cell from.
    const CellGrid& grid = m_lattice.grid();
    const double toCorner = 0.45 * grid.cell;
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        if (!allowsAt(grid.nearest(to + side * toCorner), tick, from, to))
            return false;
    }
    return true;
}

bool StepCheck::allowsRetimed(Tick tick, Vec2 from, Vec2 to) const
{
    return m_byNodes ? allowsAt(m_lattice.grid().nearest(to), tick, from, to) : allowsNew(tick, from, to);
}

bool StepCheck::allowsAt(CellIndex node, Tick tick, Vec2 from, Vec2 to) const
{
    const bool loud = m_hazards.isNoisy(node) ? from != to : m_motion.isLoud(from, to);
    return !m_hazards.anyBetween(Hazard::Presence, node, tick - m_margin, tick + m_margin) &&
           !(loud && m_hazards.anyBetween(Hazard::Noise, node, tick - m_margin, tick + m_margin));
}

} // namespace patrol
