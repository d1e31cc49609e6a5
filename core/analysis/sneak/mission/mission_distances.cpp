#include "core/analysis/sneak/mission/mission_distances.h"

#include "core/simulation/mission/mission_plan.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// Each doubles the fields to be measured. The doors of further keys count as open.
constexpr int mostKeysCounted = 5;

struct FieldKey {
    std::weak_ptr<const Lattice> lattice;
    std::vector<CellIndex> sources;
    std::vector<CellIndex> closed;

    std::size_t hash() const { return (sources.empty() ? 0 : std::size_t{sources.front()} * 1021) + closed.size(); }
    bool operator==(const FieldKey& other) const
    {
        return !lattice.owner_before(other.lattice) && !other.lattice.owner_before(lattice) &&
               sources == other.sources && closed == other.closed;
    }
};

} // namespace

MissionDistances::MissionDistances(const Stage& stage, std::shared_ptr<const Lattice> lattice,
                                   std::shared_ptr<const MissionItems> items, const std::vector<bool>& passable,
                                   AnalysisCache cache, const Progress& progress)
    : m_lattice(std::move(lattice)), m_items(std::move(items)), m_cache(std::move(cache)), m_progress{progress.stop}
{
    for (std::size_t door = 0; door < stage.level().doors.size(); ++door) {
        const std::optional<std::uint32_t> link = stage.mission().doorKeys[door];
        if (!link || isMarked(passable, door))
            continue;
        if (const ItemSet key = m_items->setOf(*link); std::popcount(m_keys | key) <= mostKeysCounted) {
            m_keys |= key;
            m_locks.push_back({key, m_items->doorways()[door]});
        }
    }
    m_wanted = m_items->withPrerequisites(m_items->required() | m_keys);
}

const std::vector<MissionDistances::Target>& MissionDistances::targetsWith(ItemSet taken)
{
    taken &= m_wanted;
    if (const auto known = m_targets.find(taken); known != m_targets.end())
        return known->second;

    std::vector<Target> targets;
    // Doors only ever open, so the player is always somewhere that is joined to the start.
    const auto offer = [&](ItemSet item) {
        const std::span<const double> lengths = routeTo(item, taken & m_keys).lengths;
        if (!std::isfinite(lengths[m_lattice->start()]))
            return;
        if (const double rest = item == 0 ? 0 : restFrom(item, taken | item); std::isfinite(rest))
            targets.push_back({item, lengths, rest});
    };
    if (includes(taken, m_items->required()))
        offer(0);
    for (ItemSet left = m_items->available({taken}) & m_wanted & ~taken; left != 0; left &= left - 1)
        offer(firstOf(left));
    return m_targets[taken] = std::move(targets);
}

double MissionDistances::restFrom(ItemSet item, ItemSet taken)
{
    const auto bit = static_cast<std::size_t>(std::countr_zero(item));
    double least = std::numeric_limits<double>::infinity();
    for (const Target& next : targetsWith(taken))
        least = std::min(least, routeTo(next.item, taken & m_keys).fromItems[bit] + next.rest);
    return least;
}

const MissionDistances::Route& MissionDistances::routeTo(ItemSet item, std::optional<ItemSet> keys)
{
    if (const auto known = m_routes.find({item, keys}); known != m_routes.end())
        return known->second;

    FieldKey key{m_lattice};
    for (const Lock& lock : m_locks) {
        if (keys && (lock.key & *keys) == 0)
            key.closed.insert(key.closed.end(), lock.doorway.begin(), lock.doorway.end());
    }
    Route route{.lengths = m_lattice->toGoal()};
    if (item != 0 || !key.closed.empty()) {
        const std::span<const CellIndex> sources = item != 0 ? m_items->spotsOf(item) : m_lattice->goalNodes();
        key.sources.assign(sources.begin(), sources.end());
        route.owner =
            m_cache.obtain(key, [&] { return Field{m_lattice->distancesFrom(sources, key.closed, m_progress)}; });
        route.lengths = route.owner->lengths;
    }
    route.fromItems.fill(std::numeric_limits<double>::infinity());
    for (ItemSet left = m_wanted; left != 0; left &= left - 1) {
        double& least = route.fromItems[static_cast<std::size_t>(std::countr_zero(left))];
        for (const CellIndex spot : m_items->spotsOf(left))
            least = std::min(least, route.lengths[spot]);
    }
    return m_routes[{item, keys}] = std::move(route);
}

} // namespace patrol
