#pragma once

#include "core/analysis/sneak/hazards.h"
#include "core/analysis/sneak/lattice.h"
#include "core/analysis/sneak/sneak.h"

#include <span>

// What a designer wants to know beside the verdict.
namespace patrol {

std::optional<CloseCall> tightestMoment(std::span<const Vec2> places, const Stage& stage, const Hazards& hazards,
                                        const AnalysisCache& cache, const Progress& progress);

Tick ticksMovingInEarshot(std::span<const Vec2> places, const Hazards& hazards, const PlayerMotion& motion);

/// The reached node from which the goal is the shortest walk, or failing any walk, the shortest flight.
Vec2 nearestToGoal(const Lattice& lattice, const std::vector<bool>& reached, Vec2 goal);

/// The guards who, up to `lastTick`, watch the border between what was reached and the goal's side. The most first.
std::vector<GuardIndex> blockingGuards(const Lattice& lattice, const std::vector<bool>& reached, const Hazards& hazards,
                                       Tick lastTick, const Progress& progress);

} // namespace patrol
