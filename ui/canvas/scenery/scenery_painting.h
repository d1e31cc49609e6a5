#pragma once

#include "core/model/level.h"
#include "ui/canvas/frame.h"
#include "ui/canvas/routes/route_detours.h"

#include <QImage>

// The parts of a level that stand still during a run.
namespace patrol::ui {

/// The grid's own step, or a coarser one where its lines would crowd.
double drawnGridStep(const Overlays& overlays, const Viewport& view);

/// The floor, the backdrop if one is given, and the grid.
void paintGround(const Frame& frame, const Level& level, const QImage& backdrop = {});
void paintWalls(const Frame& frame, const Level& level);
void paintRoutes(const Frame& frame, const Level& level, const RouteDetours& detours = {});
void paintGoal(const Frame& frame, const Level& level);

/// All that stands on the ground.
void paintFeatures(const Frame& frame, const Level& level, const RouteDetours& detours = {});
/// The ground and its features.
void paintScenery(const Frame& frame, const Level& level, const QImage& backdrop = {},
                  const RouteDetours& detours = {});

/// A ring for each wait, and an arrow for each look.
void paintWaypointMarks(const Frame& frame, const Route& route, const QColor& colour);

/// With more waypoints than this in view, they have no marks or labels.
constexpr std::size_t mostNotedWaypoints = 120;
/// Whether the route is drawn large enough for its waypoints to have them.
bool hasRoomForNotes(const Route& route, const Viewport& view);

/// How far a look's arrow reaches from its waypoint, in pixels.
constexpr double lookReach = 30;

} // namespace patrol::ui
