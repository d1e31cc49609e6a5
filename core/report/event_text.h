#pragma once

#include "core/simulation/world.h"

#include <string>

namespace patrol {

/// A few words: who did what. `world` names the guards, so it must be from the same run. It may be at any tick.
std::string headlineOf(const Event& event, const World& world);
/// A few words to follow it, such as "hears a noise". Empty unless a transition brought the event.
std::string reasonFor(const Event& event);

} // namespace patrol
