#pragma once

#include "core/model/level.h"

namespace patrol::bench {

/// A small stealth level: a yard of crates, a suite of rooms or a corridor with side passages, by turns. Its size,
/// guards, cameras, senses, speeds and waits are all drawn from the seed, and nothing is chosen for its difficulty.
/// The start is screened from view, and no round is random, so one leeway holds for every run.
Level variedLevel(Seed seed);

} // namespace patrol::bench
