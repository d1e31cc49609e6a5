#pragma once

#include "core/exchange/scene/walls/storey.h"

namespace patrol {

/// Where the search for guards and their routes had to guess.
std::vector<Doubt> doubtsAbout(const Scene& scene, const Actors& actors, const ChosenRoles& chosen);
/// Who is not on the storey that was cut, and where the others are.
std::vector<Doubt> doubtsAbout(const Scene& scene, const Actors& actors, const Storey& storey);

} // namespace patrol
