#pragma once

#include "core/editing/selection.h"

#include <optional>
#include <vector>

// Edits to the points of shapes. A waypoint's data stays with it, and so do guards who start on it and branches that
// lead to it. A leg keeps its speed, and one that an edit makes between two ends has none of its own.
// An edit that does not apply does nothing; the `can` functions say so beforehand.
namespace patrol {

enum class ShapeEnd : std::uint8_t { First, Last };

/// The new point gets this index.
void insertPoint(Level& level, PointRef point, Vec2 place);
/// A solid wall left with two points becomes a thin one. A shape left with too few is removed.
void removePoints(Level& level, const std::set<PointRef>& points);

bool isOpenShape(const Level& level, EntityId shape);
/// `places` run outward from that end.
void extendShape(Level& level, EntityId shape, ShapeEnd end, const std::vector<Vec2>& places);
void reverseShape(Level& level, EntityId shape);

bool canClose(const Level& level, EntityId shape);
bool canOpen(const Level& level, EntityId shape);
/// A route becomes a loop or goes to and fro; a wall becomes solid or thin.
void setClosed(Level& level, EntityId shape, bool closed);

/// A loop is renumbered to begin at the waypoint. On other routes, the first guard starts there.
void setStart(Level& level, PointRef waypoint);

bool canSplit(const Level& level, PointRef point);
/// Cuts a closed shape open at the point, or an open one in two.
void splitShape(Level& level, PointRef point);

/// The point that a segment leaves from, if the selection is just that segment's two ends.
std::optional<PointRef> selectedSegment(const Level& level, const Selection& selection);
bool canRemoveSegment(const Level& level, PointRef from);
/// Leaves a gap, such as a doorway: a closed shape opens there, and an open one falls in two.
void removeSegment(Level& level, PointRef from);

/// Two open routes, or two thin walls.
bool canJoin(const Level& level, const Selection& selection);
/// Joins them at their selected ends, or else at their nearest ones.
void joinShapes(Level& level, const Selection& selection);

} // namespace patrol
