#pragma once

#include "core/simulation/world.h"

#include <memory>
#include <span>
#include <vector>

namespace patrol::ui {

/// What happened in a run, from its start up to some tick.
class RunLog {
public:
    explicit RunLog(std::shared_ptr<const Stage> stage = nullptr) : m_stage(std::move(stage)) {}

    /// What the run was played on.
    const std::shared_ptr<const Stage>& stage() const { return m_stage; }
    Tick until() const { return m_until; }
    /// By tick.
    const std::vector<Event>& events() const { return m_events; }
    /// A state machine that flips every tick would otherwise fill the memory.
    bool isFull() const;

    /// Notes the tick that `world` has just run, if it is the next one.
    void note(const World& world, std::span<const Event> events);
    void forgetAfter(Tick tick);

private:
    std::shared_ptr<const Stage> m_stage;
    Tick m_until = 0;
    std::vector<Event> m_events;
};

} // namespace patrol::ui
