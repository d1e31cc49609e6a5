#include "core/analysis/sneak/mission/mission_items.h"

#include "core/analysis/scope.h"
#include "core/analysis/sneak/player_motion.h"
#include "core/base/text.h"
#include "core/simulation/mission/mission_plan.h"

#include <algorithm>

namespace patrol {

namespace {

/// What a link to no item needs. It is never taken.
constexpr ItemSet missingItem = 1U << mostItemsOrdered;

bool isSwitch(const MissionPlan::ItemPlan& plan)
{
    return !plan.guards.empty() || !plan.lights.empty();
}

} // namespace

std::vector<std::uint32_t> itemsThatMatter(const Stage& stage)
{
    const std::vector<Item>& items = stage.level().items;
    const MissionPlan& mission = stage.mission();
    std::vector<std::uint32_t> indices;
    std::vector<bool> matters(items.size());
    const auto add = [&](std::uint32_t index) {
        if (index != MissionPlan::noItem && !matters[index]) {
            matters[index] = true;
            indices.push_back(index);
        }
    };
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        if (items[index].required || items[index].noise || isSwitch(mission.items[index]))
            add(index);
    }
    for (const std::optional<std::uint32_t> key : mission.doorKeys)
        add(key.value_or(MissionPlan::noItem));
    for (std::size_t done = 0; done < indices.size(); ++done)
        std::ranges::for_each(mission.items[indices[done]].after, add);
    std::ranges::sort(indices);

    if (indices.size() > mostItemsOrdered) {
        throw AnalysisError(
            localise("A way can be found through at most {0} keys, required items, switches and noises, "
                     "with the items that they come after. This level has {1}, and the first too many "
                     "is \"{2}\".",
                     mostItemsOrdered, indices.size(), items[indices[mostItemsOrdered]].name));
    }
    return indices;
}

MissionItems::MissionItems(const Stage& stage, const Lattice& lattice)
    : m_stage(&stage), m_indices(itemsThatMatter(stage)), m_at(empty() ? 0 : lattice.size()), m_near(m_at.size())
{
    for (ItemSet item = 1; item <= all(); item <<= 1U) {
        classify(item);
        findSpots(item, lattice);
    }
    for (const std::optional<std::uint32_t> key : stage.mission().doorKeys) {
        m_lasting |= key ? setOf(*key) : 0;
        m_doorways.push_back(key ? doorwayOf(stage, m_doorways.size(), lattice) : std::vector<CellIndex>());
    }
    m_lasting = (m_lasting | ~m_timed | m_required | m_noisy) & all();
}

void MissionItems::classify(ItemSet one)
{
    const MissionPlan::ItemPlan& plan = m_stage->mission().items[indexOf(one)];
    ItemSet& after = m_after.emplace_back();
    for (const std::uint32_t other : plan.after)
        after |= other == MissionPlan::noItem ? missingItem : setOf(other);
    m_lasting |= after;
    m_required |= item(one).required ? one : 0;
    m_noisy |= item(one).noise ? one : 0;
    m_timed |= plan.offTicks && (isSwitch(plan) || item(one).noise) ? one : 0;
}

void MissionItems::findSpots(ItemSet one, const Lattice& lattice)
{
    const Item& taken = item(one);
    const double reach = taken.radius + Lattice::longestMove * lattice.grid().cell;
    const double rim = taken.radius * 1e-6;
    // A door or a wall can leave the real player a stride behind its plan.
    const double stride = PlayerMotion(*m_stage->level().player, m_stage->level().tickRate).stride;
    const double depth = includes(deliberate(), one) ? rim : std::max(rim, std::min(stride, taken.radius / 4));

    std::vector<CellIndex> deep;
    std::vector<CellIndex> shallow;
    for (CellIndex node = 0; node < lattice.size(); ++node) {
        const double gap = distance(lattice.place(node), taken.position);
        if (gap > reach || !lattice.isFree(node))
            continue;
        m_near[node] |= one;
        if (gap <= taken.radius - rim)
            (gap <= taken.radius - depth ? deep : shallow).push_back(node);
    }
    for (const CellIndex node : m_spots.emplace_back(deep.empty() ? shallow : deep))
        m_at[node] |= one;
}

ItemSet MissionItems::setOf(std::uint32_t levelIndex) const
{
    const auto found = std::ranges::find(m_indices, levelIndex);
    return found == m_indices.end() ? 0 : 1U << static_cast<unsigned>(found - m_indices.begin());
}

ItemSet MissionItems::withPrerequisites(ItemSet items) const
{
    for (ItemSet before = 0; std::exchange(before, items) != items;) {
        for (unsigned bit = 0; bit < m_after.size(); ++bit)
            items |= includes(items, 1U << bit) ? m_after[bit] & all() : 0;
    }
    return items;
}

ItemSet MissionItems::available(Inventory inventory) const
{
    ItemSet freed = 0;
    for (unsigned bit = 0; bit < m_after.size(); ++bit)
        freed |= includes(inventory.taken, m_after[bit]) ? 1U << bit : 0;
    return freed & (~inventory.taken | m_timed) & ~inventory.running;
}

Situation MissionItems::situationOf(Inventory inventory) const
{
    const MissionPlan& mission = m_stage->mission();
    Situation situation{.guardsOff = std::vector<bool>(m_stage->level().guards.size()),
                        .lightsOff = std::vector<bool>(m_stage->level().lights.size())};
    for (const std::optional<std::uint32_t> key : mission.doorKeys)
        situation.doorsLocked.push_back(key && (setOf(*key) & inventory.taken) == 0);
    for (ItemSet active = (inventory.taken & ~m_timed) | inventory.running; active != 0; active &= active - 1) {
        for (const GuardIndex guard : mission.items[indexOf(active)].guards)
            situation.guardsOff[guard] = true;
        for (const std::uint32_t light : mission.items[indexOf(active)].lights)
            situation.lightsOff[light] = true;
    }
    return situation;
}

} // namespace patrol
