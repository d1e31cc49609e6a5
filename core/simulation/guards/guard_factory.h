#pragma once

#include "core/simulation/guards/guard_state.h"
#include "core/simulation/replay/replay.h"
#include "core/simulation/stage.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace patrol {

/// The level's guard with this index, at tick 0.
GuardState startingGuard(const Stage& stage, std::size_t index, Seed seed);

/// Makes and keeps a run's guards: first the level's, then those added on the way. A value that can be copied.
/// The stage must outlive it.
class GuardFactory {
public:
    /// The level's guards are on duty at once.
    GuardFactory(const Stage& stage, Seed seed);

    /// Puts another on duty, as the first of Patrol1, Patrol2, ... that the level and the run do not use.
    GuardIndex add(const AddedGuard& order);
    /// Takes every guard back and sends the level's out afresh. The others are kept, with their names, for add() to
    /// reuse; nothing else of their past survives.
    void reset();

    std::span<GuardState> onDuty() { return {m_pool.data(), m_onDuty}; }
    std::span<const GuardState> onDuty() const { return {m_pool.data(), m_onDuty}; }
    std::string_view nameOf(std::size_t index) const;
    std::size_t addedCount() const { return m_onDuty - m_stage->level().guards.size(); }
    /// How many wait to be reused.
    std::size_t spareCount() const { return m_pool.size() - m_onDuty; }

private:
    /// What the level holds for its own guards.
    struct AddedGuardData {
        std::string name;
        std::shared_ptr<const RoutePlan> route;
    };

    std::string nextName();

    const Stage* m_stage;
    Seed m_seed;
    std::vector<GuardState> m_pool;
    std::size_t m_onDuty = 0;
    std::vector<AddedGuardData> m_added;
    std::size_t m_lastNumber = 0;
};

} // namespace patrol
