#pragma once

#include "core/simulation/guards/alarms.h"
#include "core/simulation/player_state.h"

#include <span>
#include <vector>

namespace patrol {

/// The guards' part of one tick: each in order senses, takes at most one transition, moves and tries to catch.
class GuardTick {
public:
    /// `player` may be null. What happens is added to `events`, which holds the tick's noises already.
    GuardTick(const Stage& stage, const Fixtures& fixtures, Tick tick, const PlayerState* player,
              std::vector<Event>& events);

    void run(std::span<GuardState> guards);
    /// Whether any guard saw or heard the player.
    bool sensedPlayer() const { return m_sensedPlayer; }

private:
    bool listenForNoises(std::span<GuardState> guards) const;
    void act(GuardState& guard, std::span<const GuardState> guards);
    bool mayHaveSensed(const GuardState& guard) const;
    void sense(GuardState& guard);
    void enter(GuardState& guard, GuardIndex index, const TransitionPlan& transition);
    void move(GuardState& guard, std::span<const GuardState> guards);
    PathQuality pathQualityFor(const GuardState& guard, std::span<const GuardState> guards);
    void tryToCatch(const GuardState& guard, GuardIndex index);
    Event& report(EventType type, const GuardState& guard, GuardIndex index, std::uint32_t fromState);

    const Stage& m_stage;
    const Fixtures& m_fixtures;
    Tick m_tick;
    const Body* m_player;
    Footsteps m_footsteps;
    bool m_caught = false;
    bool m_sensedPlayer = false;
    std::optional<bool> m_crowded; ///< Counted when first wanted.
    std::vector<Event>& m_events;
    std::vector<Alarm> m_alarms;
};

} // namespace patrol
