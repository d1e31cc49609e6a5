#include "core/analysis/exposure/spell_table.h"

#include "core/analysis/exposure/exposure_sweep.h"
#include "core/base/text.h"

#include <numeric>

namespace patrol {

OverBudget::OverBudget()
    : AnalysisError(localise("This would take too much memory. Choose a shorter time span or a larger cell size."))
{
}

void SpellLog::add(CellIndex cell, Spell spell)
{
    constexpr std::size_t mostSpells = 8'000'000;
    if (m_entries.size() == mostSpells)
        throw OverBudget();
    m_entries.push_back({cell, spell});
}

SpellTable SpellLog::table(const CellGrid& grid, const ExposureSweep& sweep, const Progress& progress) const
{
    const auto forEachSpell = [&](const auto& visit) {
        for (const Entry& entry : m_entries) {
            progress.throwIfCancelled();
            visit(entry.cell, entry.spell);
        }
        sweep.forEachOpenSpell(visit);
    };

    SpellTable table;
    table.m_starts.resize(grid.size() + 1);
    forEachSpell([&](CellIndex cell, Spell) { ++table.m_starts[cell + 1]; });
    std::partial_sum(table.m_starts.begin(), table.m_starts.end(), table.m_starts.begin());
    table.m_spells.resize(table.m_starts.back());
    std::vector<std::uint32_t> next = table.m_starts;
    forEachSpell([&](CellIndex cell, Spell spell) { table.m_spells[next[cell]++] = spell; });
    return table;
}

} // namespace patrol
