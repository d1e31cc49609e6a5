#pragma once

#include "core/simulation/guards/alarms.h"
#include "core/simulation/player_state.h"

#include <span>
#include <vector>

namespace patrol {

/// The guards' part of one tick: each in order senses, takes at most one transition, moves and tries to catch.
class GuardTick {
public:
    /// `player` may be null. What happens is added to `events`.
    GuardTick(const Terrain& terrain, Tick tick, const PlayerState* player, std::vector<Event>& events);

    void run(std::span<GuardState> guards);

private:
    void sense(GuardState& guard) const;
    void decide(GuardState& guard, GuardIndex index);
    void enter(GuardState& guard, GuardIndex index, const TransitionPlan& transition);
    void move(GuardState& guard, std::span<const GuardState> guards);
    PathQuality pathQualityFor(const GuardState& guard, std::span<const GuardState> guards);
    void tryToCatch(const GuardState& guard, GuardIndex index);
    Event& report(EventType type, const GuardState& guard, GuardIndex index, std::uint32_t fromState);

    const Terrain& m_terrain;
    Tick m_tick;
    const Body* m_player;
    bool m_playerNoisy;
    bool m_caught = false;
    std::optional<bool> m_crowded; ///< Counted when first wanted.
    std::vector<Event>& m_events;
    std::vector<Alarm> m_alarms;
};

} // namespace patrol
