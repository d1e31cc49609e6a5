#pragma once

#include "core/analysis/exposure/exposure_sweep.h"
#include "core/analysis/exposure/interval_table.h"
#include "core/analysis/sneak/guard_track.h"
#include "core/analysis/sneak/lattice.h"

#include <array>
#include <span>
#include <unordered_map>
#include <vector>

namespace patrol {

/// When each node of a lattice is in some guard's sight or earshot, up to a horizon that can be pushed back.
class Hazards {
public:
    Hazards(const Lattice& lattice, GuardTrack& track);

    /// Reports progress as a share of `span`. Throws OverBudget when memory runs out.
    void extendTo(Tick horizon, Tick span, const Progress& progress);

    Tick horizon() const { return m_track.ticks(); }
    /// They hold until the horizon next moves.
    std::span<const Interval> intervals(Sense sense, CellIndex node)
    {
        return m_lattice.isOffGrid(node) ? intervalsOffGrid(sense, node) : record(sense).table.at(node);
    }

private:
    struct Record {
        ExposureSweep sweep;
        IntervalLog log;
        IntervalTable table;
        std::unordered_map<CellIndex, std::vector<Interval>> offGrid;
    };

    Record& record(Sense sense) { return sense == Sense::Sight ? m_seen : m_heard; }
    std::span<const Interval> intervalsOffGrid(Sense sense, CellIndex node);

    const Lattice& m_lattice;
    GuardTrack& m_track;
    Record m_seen;
    Record m_heard;
};

} // namespace patrol
