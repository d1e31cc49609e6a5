#pragma once

#include "core/simulation/world.h"

#include <string>

namespace patrol {

/// A few words: who did what. `world` names the guards, so it must be from the same run. It may be at any tick.
std::string headlineOf(const Event& event, const World& world);

} // namespace patrol
