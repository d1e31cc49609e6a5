#pragma once

#include "core/model/behaviour.h"

#include <span>
#include <string_view>

namespace patrol {

/// classic, hunter, sentry, camera, watchman and securityCamera, in that order. They have no ids.
std::span<const Behaviour> builtInBehaviours();

const Behaviour* findBuiltInBehaviour(std::string_view name);

} // namespace patrol
