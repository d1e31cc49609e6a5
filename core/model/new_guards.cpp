#include "core/model/new_guards.h"

#include "core/model/built_in_behaviours.h"

#include <algorithm>

namespace patrol {

bool neverWalks(const Behaviour& behaviour)
{
    return std::ranges::all_of(behaviour.states, [](const State& state) {
        return state.action == Action::Stand || state.action == Action::Sweep || state.action == Action::Watch;
    });
}

std::string newGuardBehaviour(const Level& level)
{
    const auto walker = std::ranges::find_if(level.guards, [](const Guard& guard) { return !guard.route.empty(); });
    const std::string usual = walker == level.guards.end() ? Guard().behaviour : walker->behaviour;
    return !level.walls.empty() && findBuiltInBehaviour(usual) ? "watchman" : usual;
}

std::string newCameraBehaviour(const Level& level)
{
    return level.walls.empty() ? "camera" : "securityCamera";
}

double newGuardSpeed(const Level& level, const std::string& behaviour)
{
    const auto latest = std::find_if(level.guards.rbegin(), level.guards.rend(),
                                     [&](const Guard& guard) { return guard.behaviour == behaviour; });
    if (latest != level.guards.rend())
        return latest->speed;
    const bool playerMoves = level.player && level.player->speed > 0;
    if (!level.walls.empty())
        return (playerMoves ? level.player->speed : indoorPlayerSpeed) / 2;
    return playerMoves ? std::min(Guard().speed, level.player->speed / 2) : Guard().speed;
}

} // namespace patrol
