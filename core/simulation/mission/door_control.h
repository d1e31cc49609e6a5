#pragma once

#include "core/simulation/mission/items.h"

#include <utility>

namespace patrol {

/// Opens and shuts a run's doors. A value that can be copied; the stage must outlive it.
class DoorControl {
public:
    /// A guard, and the door that it is walking through.
    using Passage = std::pair<GuardIndex, std::uint32_t>;

    explicit DoorControl(const Stage& stage);

    /// Which doors are open, now that everyone has moved. `player` may be null.
    OpenDoors update(const Body* player, const Items& items, std::span<const GuardState> guards,
                     const OpenDoors& before);

    std::span<const Passage> passages() const { return m_passages; }
    void transfer(StateArchive& archive);

private:
    void openForPlayer(Vec2 place, const Items& items, const OpenDoors& before, OpenDoors& open) const;
    bool walksThrough(const GuardState& guard, const Passage& passage) const;
    bool headsThrough(const Walker& walker, std::uint32_t door, double touch) const;

    const Stage* m_stage;
    double m_longestReach = 0;
    std::vector<Passage> m_passages; ///< Sorted.
};

} // namespace patrol
