#pragma once

#include "core/model/level.h"

#include <string>

// What a guard or a camera is like until its designer says otherwise.
namespace patrol {

/// The file's default speeds suit an open field, and would cross a room in a blink.
constexpr double indoorPlayerSpeed = 5;

/// Whether all its states stand still, as a camera's do.
bool neverWalks(const Behaviour& behaviour);

/// Among walls, `watchman`, unless the first guard with a route has a behaviour of the designer's own. In an open
/// field, that guard's behaviour, or else `classic`.
std::string newGuardBehaviour(const Level& level);
/// `securityCamera` among walls, else `camera`.
std::string newCameraBehaviour(const Level& level);

/// That of the latest guard with the behaviour, so that a level's pace need be set only once. Failing that, among
/// walls it is half the player's, at which a watchman's chase outruns the player.
double newGuardSpeed(const Level& level, const std::string& behaviour);

} // namespace patrol
