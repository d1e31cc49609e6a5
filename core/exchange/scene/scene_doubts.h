#pragma once

#include "core/exchange/scene/walls/storey.h"

namespace patrol {

/// Adds one that lists the nodes' names in place of {0}, unless there are none.
void addDoubt(std::vector<Doubt>& doubts, const Scene& scene, DoubtKind kind, const char* english,
              std::span<const NodeIndex> nodes);

/// Where the search for guards and their routes had to guess.
std::vector<Doubt> doubtsAbout(const Scene& scene, const Actors& actors, const ChosenRoles& chosen);
/// Who is not on the storey that was cut, and where the others are.
std::vector<Doubt> doubtsAbout(const Scene& scene, const Actors& actors, const Storey& storey);

} // namespace patrol
