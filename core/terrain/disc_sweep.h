#pragma once

#include "core/geometry/segment_grid.h"

#include <optional>

namespace patrol {

/// A walker's body, with the allowances that keep rounding from catching it on a wall or letting it through one.
struct Disc {
    /// Even a point is given some size, so that it is always plain which side of a thin wall it is on.
    Disc(double wantedRadius, double levelGrain)
        : grain(levelGrain), radius(std::max(wantedRadius, 16 * grain)), core(radius - 8 * grain)
    {
    }

    double grain;
    double radius; ///< It comes to rest this far from a wall.
    double core;   ///< Only this much of it collides, so it slips past the joints of flush walls.
};

bool overlaps(const SegmentGrid& edges, const Disc& disc, Vec2 centre);

/// A disc that overlaps an edge already is only kept from going deeper.
bool anyContact(const SegmentGrid& edges, const Disc& disc, Vec2 from, Vec2 move);

/// Where the disc ends up. Nothing if its centre starts on an edge.
std::optional<Vec2> slideDisc(const SegmentGrid& edges, const Disc& disc, Vec2 from, Vec2 step);

} // namespace patrol
