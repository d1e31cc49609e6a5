#pragma once

#include "core/editing/selection.h"

#include <vector>

namespace patrol {

/// Maps a place p to pivot + shift + xAxis * (p - pivot).x + yAxis * (p - pivot).y.
struct Transform {
    Vec2 pivot;
    Vec2 shift;
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};

    static Transform translation(Vec2 shift) { return {.shift = shift}; }
    static Transform rotation(Vec2 pivot, double degrees);
    static Transform scaling(Vec2 pivot, double across, double down) { return {pivot, {}, {across, 0}, {0, down}}; }

    Vec2 direction(Vec2 v) const { return xAxis * v.x + yAxis * v.y; }
    Vec2 place(Vec2 p) const { return pivot + shift + direction(p - pivot); }
};

/// Within the limit on coordinates, and without the dust that arithmetic leaves in the last digits.
double tidied(double coordinate);
Vec2 tidied(Vec2 place);

/// A place at or near `centre`, about which a quarter turn keeps points on the grid, and four bring them back.
Vec2 quarterTurnPivot(Vec2 centre, double gridStep);

/// Looks, headings and velocities turn with it, and an item's noise goes with the item.
void transformSelection(Level& level, const Selection& selection, const Transform& transform);

/// Every place that transformSelection() would move.
std::vector<Vec2> selectedPlaces(const Level& level, const Selection& selection);

/// What a move should act on: nothing that is locked, and the route of each guard who has no position of its own.
Selection movablePart(const Level& level, Selection selection);

/// Everything that is drawn on the canvas, and neither hidden nor locked.
Selection selectAll(const Level& level);

} // namespace patrol
