#pragma once

#include "core/analysis/sneak/lattice/lattice.h"
#include "core/analysis/sneak/mission/phases.h"
#include "core/analysis/sneak/sneak.h"

#include <span>

// What a designer wants to know beside the verdict.
namespace patrol {

std::optional<CloseCall> tightestMoment(std::span<const Vec2> places, const Stage& stage, const Phases& phases,
                                        const AnalysisCache& cache, const Progress& progress);

Tick ticksMovingInEarshot(std::span<const Vec2> places, const Phases& phases, const PlayerMotion& motion);

// In these, the goal is wherever `toGoal` is measured from.

/// The reached node from which the goal is the shortest walk, or failing any walk, the shortest flight.
Vec2 nearestToGoal(const Lattice& lattice, std::span<const double> toGoal, const std::vector<bool>& reached, Vec2 goal);

/// The guards who, up to `lastTick`, watch the border between what was reached and the goal's side. The most first.
std::vector<GuardIndex> blockingGuards(const Lattice& lattice, std::span<const double> toGoal,
                                       const std::vector<bool>& reached, const Hazards& hazards, Tick lastTick,
                                       const Progress& progress);

} // namespace patrol
