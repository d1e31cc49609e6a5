#pragma once

#include "core/analysis/exposure/threat.h"
#include "core/analysis/sneak/mission/doorways.h"

#include <bit>
#include <compare>

namespace patrol {

constexpr std::size_t mostItemsOrdered = 12;

/// The level's items that can change a way: those that are required, keys, switches and noises, and those that any of
/// them comes after. Throws AnalysisError for more than mostItemsOrdered.
std::vector<std::uint32_t> itemsThatMatter(const Stage& stage);

/// A bit for each of the items that matter.
using ItemSet = unsigned;

constexpr bool includes(ItemSet whole, ItemSet part)
{
    return (part & ~whole) == 0;
}

/// The empty set gives itself.
constexpr ItemSet firstOf(ItemSet items)
{
    return items & (~items + 1);
}

struct Inventory {
    ItemSet taken = 0;
    ItemSet running = 0; ///< Timed switches.

    auto operator<=>(const Inventory&) const = default;
};

/// The items that matter, and where on a lattice they are taken. Immutable. The stage must outlive it.
class MissionItems {
public:
    MissionItems(const Stage& stage, const Lattice& lattice);

    bool empty() const { return m_indices.empty(); }
    ItemSet all() const { return (1U << m_indices.size()) - 1; }
    ItemSet required() const { return m_required; }
    ItemSet noisy() const { return m_noisy; }
    ItemSet timed() const { return m_timed; }
    /// Those for which the moment of taking matters, so that a way keeps off them until then.
    ItemSet deliberate() const { return m_noisy | m_timed; }
    /// All but the timed switches that leave nothing changed once they have run out.
    ItemSet lasting() const { return m_lasting; }
    /// With all that they come after.
    ItemSet withPrerequisites(ItemSet items) const;

    /// Empty for an item that does not matter, or a link to none.
    ItemSet setOf(std::uint32_t levelIndex) const;
    // These are about the first of the set.
    std::uint32_t indexOf(ItemSet items) const { return m_indices[static_cast<std::size_t>(std::countr_zero(items))]; }
    const Item& item(ItemSet items) const { return m_stage->level().items[indexOf(items)]; }
    std::span<const CellIndex> spotsOf(ItemSet items) const
    {
        return m_spots[static_cast<std::size_t>(std::countr_zero(items))];
    }

    /// Those that the player would take by walking up to them.
    ItemSet available(Inventory inventory) const;
    Situation situationOf(Inventory inventory) const;

    /// Those that a player at the node is sure to take.
    ItemSet at(CellIndex node) const { return m_at[node]; }
    /// Those that a move from the node might touch.
    ItemSet near(CellIndex node) const { return m_near[node]; }
    /// For each door that has a key, the nodes to keep off while it is shut.
    const Doorways& doorways() const { return m_doorways; }

private:
    void classify(ItemSet item);
    void findSpots(ItemSet item, const Lattice& lattice);

    const Stage* m_stage;
    std::vector<std::uint32_t> m_indices;
    std::vector<ItemSet> m_after;
    std::vector<std::vector<CellIndex>> m_spots;
    ItemSet m_required = 0;
    ItemSet m_noisy = 0;
    ItemSet m_timed = 0;
    ItemSet m_lasting = 0;
    std::vector<ItemSet> m_at;
    std::vector<ItemSet> m_near;
    Doorways m_doorways;
};

} // namespace patrol
