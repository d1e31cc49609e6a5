#pragma once

#include "core/analysis/sneak/sneak.h"

#include <string>
#include <vector>

namespace patrol {

/// The answer in whole sentences, the verdict first. `stage` is the one that it was found on.
std::vector<std::string> summarise(const SneakResult& result, const Stage& stage);

} // namespace patrol
