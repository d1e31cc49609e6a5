#pragma once

#include "core/analysis/sneak/mission/mission_items.h"

#include <limits>
#include <map>

namespace patrol {

/// How far the player has still to walk with no guards about, by way of the keys and the required items. It is never
/// too much, so it guides the search. One thread at a time may use it.
class MissionDistances {
public:
    struct Field {
        std::vector<double> lengths; ///< From each node. Infinite where there is no way.
        std::size_t footprint() const { return bytesIn(lengths); }
    };
    /// Somewhere to go next.
    struct Target {
        ItemSet item = 0; ///< None for the goal.
        std::span<const double> lengths;
        double rest = 0; ///< From there to the end.
    };

    /// `passable` marks the doors that need no key, because guards open them.
    MissionDistances(const Stage& stage, std::shared_ptr<const Lattice> lattice,
                     std::shared_ptr<const MissionItems> items, const std::vector<bool>& passable, AnalysisCache cache,
                     const Progress& progress);

    /// None if the mission cannot be finished.
    const std::vector<Target>& targetsWith(ItemSet taken);
    /// To the item, or with none to the goal, as if every door were open.
    std::span<const double> throughAllDoors(ItemSet item) { return routeTo(item, {}).lengths; }
    double fromStart() { return remaining(targetsWith(0), m_lattice->start()); }

    static double remaining(std::span<const Target> targets, CellIndex node)
    {
        double least = std::numeric_limits<double>::infinity();
        for (const Target& target : targets)
            least = std::min(least, target.lengths[node] + target.rest);
        return least;
    }

private:
    struct Lock {
        ItemSet key = 0; ///< None if no item opens it.
        std::vector<CellIndex> doorway;
    };
    struct Route {
        std::shared_ptr<const Field> owner; ///< Null where the lattice has the lengths.
        std::span<const double> lengths;
        std::array<double, mostItemsOrdered> fromItems{};
    };

    /// With the doors that these keys open, or with no set at all, through every door.
    const Route& routeTo(ItemSet item, std::optional<ItemSet> keys);
    double restFrom(ItemSet item, ItemSet taken);

    std::shared_ptr<const Lattice> m_lattice;
    std::shared_ptr<const MissionItems> m_items;
    AnalysisCache m_cache;
    Progress m_progress;
    std::vector<Lock> m_locks;
    ItemSet m_keys = 0;
    ItemSet m_wanted = 0;
    std::map<std::pair<ItemSet, std::optional<ItemSet>>, Route> m_routes;
    std::map<ItemSet, std::vector<Target>> m_targets;
};

} // namespace patrol
