#pragma once

#include "ui/canvas/agents/agent_painting.h"

#include <map>
#include <vector>

// What the painters of guards and of their senses share.
namespace patrol::ui {

// Beyond these counts of guards in view, detail costs more than it shows.
constexpr std::size_t mostNamed = 40;
constexpr std::size_t mostDetailed = 150;
constexpr std::size_t mostWithCones = 1500;

struct ShownGuard {
    GuardView view;
    const Guard* written = nullptr; ///< Null for one who was added to the run.
};

/// The guards whose `reachOf`, in units, comes into view.
template <typename Reach>
std::vector<ShownGuard> guardsInView(const Frame& frame, const World& world, const Reach& reachOf)
{
    const Rect exposed = frame.exposed();
    const std::vector<Guard>& own = world.stage().level().guards;
    std::vector<ShownGuard> guards;
    guards.reserve(world.guardCount());
    for (std::size_t i = 0; i < world.guardCount(); ++i) {
        const ShownGuard guard{world.guard(i), i < own.size() ? &own[i] : nullptr};
        const bool isHidden = guard.written && guard.written->hidden;
        if (!isHidden && exposed.grown(reachOf(guard.view)).contains(guard.view.position))
            guards.push_back(guard);
    }
    return guards;
}

/// Parses each state's colour once a frame, rather than once a guard.
class StateColours {
public:
    const QColor& of(const GuardView& guard)
    {
        const State& state = guard.behaviour->states[guard.state];
        const auto [entry, isNew] = m_colours.try_emplace(&state);
        if (isNew)
            entry->second = stateColour(state);
        return entry->second;
    }

private:
    std::map<const State*, QColor> m_colours;
};

} // namespace patrol::ui
