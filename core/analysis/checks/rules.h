#pragma once

#include "core/analysis/checks/checks.h"
#include "core/analysis/tracks/tracks.h"

// Each rule has a file of its own, and a place in the list in checks.cpp.
namespace patrol {

struct Inspection {
    std::shared_ptr<const Stage> stage;
    Assumptions assumed;
    Progress progress;
    AnalysisCache cache;
    SearchForFixes searchForFixes;

    const Level& level() const { return stage->level(); }
    const Terrain& terrain() const { return stage->terrain(); }

    /// Whether to search for the fix of a rule's next problem. Past a few, the designer has more to do than click.
    bool wantsFixAfter(std::size_t problems) const { return searchForFixes == SearchForFixes::Yes && problems < 8; }
    void forEachStretch(const StretchVisitor& visit) const;
    /// A long span comes in several stretches, and so a guard may be visited again.
    void forEachTrack(const std::function<void(GuardIndex, const Track&, Tick lastTick)>& visit) const;
};

using Problems = std::vector<Problem>;

Problems checkSpawnSeen(const Inspection& inspection);
Problems checkGoalUnreachable(const Inspection& inspection);
Problems checkWaypointInWall(const Inspection& inspection);
Problems checkWaypointUnreachable(const Inspection& inspection);
Problems checkOutsideBounds(const Inspection& inspection);
Problems checkRouteUnused(const Inspection& inspection);
Problems checkStateUnreachable(const Inspection& inspection);
Problems checkGuardStuck(const Inspection& inspection);
Problems checkLapNotMet(const Inspection& inspection);
Problems checkMeetingDeadlock(const Inspection& inspection);
Problems checkSafeZoneSeen(const Inspection& inspection);
Problems checkTimingNeeded(const Inspection& inspection);
Problems checkPlayerUncatchable(const Inspection& inspection);
Problems checkItemUnreachable(const Inspection& inspection);
Problems checkAfterCircle(const Inspection& inspection);
Problems checkLinkToNothing(const Inspection& inspection);
Problems checkSwitchTooShort(const Inspection& inspection);

/// The nearest place to `place` that can be reached from the route's sound waypoints. A fix that only stepped out of
/// a wall, or inside the bounds, could land in the next wall or on its far side.
Vec2 nearestOnRound(const Inspection& inspection, const Route& route, Vec2 place);

/// An error about one waypoint, with the fix of moving it to `better`.
Problem waypointProblem(std::string_view rule, const Route& route, std::size_t index, std::string message,
                        std::string fixLabel, Vec2 better);

} // namespace patrol
