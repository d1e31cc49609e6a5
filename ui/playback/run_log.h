#pragma once

#include "core/simulation/routes/itinerary.h"

#include <memory>
#include <span>
#include <vector>

namespace patrol::ui {

/// The ticks that a guard spends in one state. It lasts until the next one's `from`.
struct StateInterval {
    Tick from = 0;
    std::uint32_t state = 0;
};

/// What happened in a run, from its start up to some tick.
class RunLog {
public:
    RunLog() = default;
    explicit RunLog(std::shared_ptr<const Stage> stage);

    /// What the run was played on.
    const std::shared_ptr<const Stage>& stage() const { return m_stage; }
    Tick until() const { return m_until; }
    /// By tick.
    const std::vector<Event>& events() const { return m_events; }
    /// Of the level's guard with this index. Null if the log has none, as in a crowd too large to follow.
    const Itinerary* itinerary(std::size_t guard) const;
    /// For each guard from `first` to `last`, both included. Each begins with the starting state, at tick 0.
    std::vector<std::vector<StateInterval>> states(std::size_t first, std::size_t last) const;
    /// A state machine that flips every tick would otherwise fill the memory.
    bool isFull() const;

    /// Notes the tick that `world` has just run, if it is the next one.
    void note(const World& world, std::span<const Event> events);
    void forgetAfter(Tick tick);

private:
    std::shared_ptr<const Stage> m_stage;
    Tick m_until = 0;
    std::vector<Event> m_events;
    std::vector<Itinerary> m_itineraries;
    std::size_t m_intervalCount = 0;
};

} // namespace patrol::ui
