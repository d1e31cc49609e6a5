#pragma once

#include "core/analysis/exposure/cell_grid.h"
#include "core/analysis/exposure/spell.h"
#include "core/analysis/scope.h"

#include <deque>
#include <span>
#include <vector>

namespace patrol {

class ExposureSweep;

/// The answer would need more memory than an analysis may take.
class OverBudget : public AnalysisError {
public:
    OverBudget();
};

/// Every cell's spells, in order.
class SpellTable {
public:
    /// Empty for a table that was never filled.
    std::span<const Spell> at(CellIndex cell) const
    {
        if (m_starts.empty())
            return {};
        return std::span(m_spells).subspan(m_starts[cell], m_starts[cell + 1] - m_starts[cell]);
    }

private:
    friend class SpellLog;

    std::vector<std::uint32_t> m_starts;
    std::vector<Spell> m_spells;
};

/// Collects spells as they end.
class SpellLog {
public:
    /// Throws OverBudget when it is full.
    void add(CellIndex cell, Spell spell);
    /// What was collected, and what is still open in the sweep that it came from.
    SpellTable table(const CellGrid& grid, const ExposureSweep& sweep, const Progress& progress) const;

private:
    struct Entry {
        CellIndex cell = 0;
        Spell spell;
    };

    std::deque<Entry> m_entries;
};

} // namespace patrol
