#pragma once

#include "core/perception/environment.h"
#include "core/simulation/guards/guard_state.h"
#include "core/simulation/stage.h"
#include "core/simulation/tick_input.h"

#include <span>

namespace patrol {

/// What has become of a run's items. A value that can be copied; the stage must outlive it.
class Items {
public:
    struct Status {
        bool taken = false;  ///< At any time so far.
        bool active = false; ///< What it turns off is off, and it cannot be taken.
        Tick ticksLeft = 0;  ///< Of a timed one.
    };

    explicit Items(const Stage& stage);

    std::span<const Status> statuses() const { return m_statuses; }
    bool holds(std::uint32_t item) const { return item < m_statuses.size() && m_statuses[item].taken; }
    /// Whether the player would take it by walking up to it.
    bool available(std::size_t item) const;
    std::size_t requiredLeft() const { return m_requiredLeft; }

    // Each of these returns whether a switch has changed.
    /// Takes those within the player's reach, and those that the input asks for.
    bool take(const Body& player, Tick tick, std::vector<Event>& events, const TickInput& input = {});
    /// Call it at the end of each tick.
    bool runTimers();

    void applySwitches(std::span<GuardState> guards, Fixtures& fixtures) const;
    void transfer(StateArchive& archive);

private:
    void takeOne(std::uint32_t item, const Body& player, Tick tick, std::vector<Event>& events);

    const Stage* m_stage;
    std::vector<Status> m_statuses;
    std::size_t m_requiredLeft;
};

} // namespace patrol
