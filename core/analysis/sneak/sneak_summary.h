#pragma once

#include "core/analysis/sneak/sneak.h"

#include <string>
#include <vector>

namespace patrol {

/// The answer in whole sentences, the verdict first. `stage` is the one that it was found on.
std::vector<std::string> summarise(const SneakResult& result, const Stage& stage);
/// What closes the way, and how far the player gets.
std::vector<std::string> summarise(const SneakReach& reach, const Stage& stage);

/// "At 3.2 s, take key."
std::string describe(const MissionStep& step, const Stage& stage);
/// What the search left untried in this level. Some of it matters only if no way was found.
std::vector<std::string> searchLimits(const Level& level, bool found);

/// A list of their names, of which only the first few are given.
std::string guardNames(std::span<const GuardIndex> guards, const Level& level);

} // namespace patrol
