#pragma once

#include "core/analysis/sneak/lattice/lattice.h"

namespace patrol {

using Doorways = std::vector<std::vector<CellIndex>>;

/// Whether the door, while it is shut, would stop a player who makes this move.
bool isStoppedByDoor(const Stage& stage, std::size_t door, const Segment& move);

/// The nodes to keep off while the door is shut, in order. Every move that it would stop has an end among them.
std::vector<CellIndex> doorwayOf(const Stage& stage, std::size_t door, const Lattice& lattice);

} // namespace patrol
