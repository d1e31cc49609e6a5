#include "core/analysis/sneak/explain.h"

#include "core/analysis/exposure/sight_mesh.h"
#include "core/geometry/angle.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace patrol {

namespace {

/// Never more than the distance to what the cone really covers, and far quicker to find.
double gapIgnoringWalls(const ViewCone& cone, Vec2 place)
{
    const Vec2 halfTurn = directionOf(std::min(cone.angle, 360.0) / 2);
    const Vec2 offset = place - cone.eye;
    const Vec2 local{dot(offset, cone.facing), std::abs(cross(cone.facing, offset))};
    if (cross(halfTurn, local) <= 0)
        return length(offset) - cone.range;
    return distance(closestPoint({{}, halfTurn * cone.range}, local), local);
}

/// The distance to what the cone covers, from a place outside that.
double gapToView(const ViewCone& cone, Vec2 place, ViewTracer& tracer, const WallIndex& sightWalls)
{
    double squared = distanceSquared(cone.eye, place);
    const std::vector<OutlineCorner>& outline = tracer.trace(cone);
    for (std::size_t index = 0; index < outline.size(); ++index) {
        if (const auto side = partInRange({outline[index].at, outline[(index + 1) % outline.size()].at}, cone))
            squared = std::min(squared, distanceSquared(*side, place));
    }
    constexpr double justInside = 1 - 1e-12;
    const Vec2 onArc = cone.eye + normalised(place - cone.eye) * (cone.range * justInside);
    if (distanceSquared(onArc, place) < squared && sees(cone, onArc, sightWalls))
        return distance(onArc, place);
    return std::sqrt(squared);
}

/// Moves to reached nodes, from the unreached ones that are joined to the goal.
std::vector<Segment> borderCrossings(const Lattice& lattice, std::span<const double> toGoal,
                                     const std::vector<bool>& reached, const Progress& progress)
{
    std::vector<bool> met(reached.size());
    std::vector<CellIndex> pending;
    for (CellIndex node = 0; node < lattice.size(); ++node) {
        if (toGoal[node] == 0) {
            met[node] = true;
            pending.push_back(node);
        }
    }
    std::vector<Segment> crossings;
    while (!pending.empty()) {
        progress.throwIfCancelled();
        const CellIndex node = pending.back();
        pending.pop_back();
        CellIndex across = node;
        lattice.forEachNeighbour(node, [&](CellIndex next, double) {
            if (reached[next]) {
                across = next;
            } else if (!met[next] && std::isfinite(toGoal[next])) {
                met[next] = true;
                pending.push_back(next);
            }
        });
        if (reached[across])
            crossings.push_back({lattice.place(node), lattice.place(across)});
    }
    return crossings;
}

/// How often each guard sees the crossing, at moments spread up to `lastTick`.
std::vector<int> sightingsOf(const Segment& crossing, const Hazards& hazards, Tick lastTick, const Progress& progress)
{
    constexpr Tick mostMoments = 300;
    constexpr int places = 16;
    std::vector<int> sightings(hazards.tracks().size());
    bool seen = false;
    // Its far end is nearly always what is seen. If not, a sliver of sight falls somewhere along it.
    for (int step = 0; step <= places && !seen; ++step) {
        const Vec2 place = lerp(crossing.from, crossing.to, static_cast<double>(step) / places);
        for (Tick tick = lastTick; tick >= 1; tick -= lastTick / mostMoments + 1) {
            progress.throwIfCancelled();
            for (GuardIndex guard = 0; guard < hazards.tracks().size(); ++guard) {
                if (hazards.threatens(Hazard::Presence, guard, tick, place)) {
                    ++sightings[guard];
                    seen = true;
                }
            }
        }
    }
    return sightings;
}

} // namespace

std::optional<CloseCall> tightestMoment(std::span<const Vec2> places, const Stage& stage, const Phases& phases,
                                        const AnalysisCache& cache, const Progress& progress)
{
    const Hazards& hazards = *phases.at(0).hazards;
    const std::size_t end = std::min(places.size(), static_cast<std::size_t>(hazards.lastTick()) + 1);
    ViewTracer tracer(stage, cache);
    CloseCall tightest{.margin = std::numeric_limits<double>::infinity()};
    const auto look = [&](GuardIndex guard, std::size_t stride) {
        for (std::size_t tick = 1; tick < end; tick += stride) {
            progress.throwIfCancelled();
            const ViewCone& cone = hazards.tracks()[guard]->at(static_cast<Tick>(tick)).sensor.cone;
            if (cone.range <= 0 || distance(cone.eye, places[tick]) - cone.range >= tightest.margin ||
                gapIgnoringWalls(cone, places[tick]) >= tightest.margin ||
                isMarked(phases.at(static_cast<Tick>(tick)).hazards->situation().guardsOff, guard))
                continue;
            const double gap = gapToView(cone, places[tick], tracer, stage.terrain().sightWalls());
            if (gap < tightest.margin)
                tightest = {static_cast<Tick>(tick), guard, places[tick], cone.eye, gap};
        }
    };
    // A quick look first finds a margin that rules most ticks out.
    for (const std::size_t stride : {end / 50 + 1, std::size_t{1}}) {
        for (GuardIndex guard = 0; guard < hazards.tracks().size(); ++guard)
            look(guard, stride);
    }
    return std::isfinite(tightest.margin) ? std::optional(tightest) : std::nullopt;
}

Tick ticksMovingInEarshot(std::span<const Vec2> places, const Phases& phases, const PlayerMotion& motion)
{
    Tick count = 0;
    for (std::size_t tick = 1; tick < places.size() && std::cmp_less_equal(tick, phases.at(0).hazards->lastTick());
         ++tick) {
        const Hazards& hazards = *phases.at(static_cast<Tick>(tick)).hazards;
        bool inEarshot = false;
        for (GuardIndex guard = 0; guard < hazards.tracks().size() && !inEarshot; ++guard)
            inEarshot = hazards.threatens(Hazard::Noise, guard, static_cast<Tick>(tick), places[tick]);
        count += inEarshot && !motion.isStill(places[tick - 1], places[tick]) ? 1 : 0;
    }
    return count;
}

Vec2 nearestToGoal(const Lattice& lattice, std::span<const double> toGoal, const std::vector<bool>& reached, Vec2 goal)
{
    const auto remaining = [&](CellIndex node) {
        return std::pair(toGoal[node], distanceSquared(lattice.place(node), goal));
    };
    CellIndex nearest = lattice.start();
    for (CellIndex node = 0; node < lattice.size(); ++node) {
        if (reached[node] && (!reached[nearest] || remaining(node) < remaining(nearest)))
            nearest = node;
    }
    return lattice.place(nearest);
}

std::vector<GuardIndex> blockingGuards(const Lattice& lattice, std::span<const double> toGoal,
                                       const std::vector<bool>& reached, const Hazards& hazards, Tick lastTick,
                                       const Progress& progress)
{
    constexpr std::size_t mostCrossings = 200;
    constexpr int passerByRatio = 4; // One who sees a place this much less than another does is not what closes it.
    if (hazards.tracks().size() == 0)
        return {};

    const std::vector<Segment> border = borderCrossings(lattice, toGoal, reached, progress);
    std::vector<int> blame(hazards.tracks().size());
    for (std::size_t index = 0; index < border.size(); index += border.size() / mostCrossings + 1) {
        std::vector<int> sightings =
            sightingsOf(border[index], hazards, std::min(lastTick, hazards.lastTick()), progress);
        if (std::ranges::max(sightings) == 0) { // Only the clearance closes it.
            hazards.map(Hazard::Presence)
                .forEachGuardAt(lattice.grid().nearest(border[index].from),
                                [&](GuardIndex guard, std::span<const Interval> unsafe) {
                                    sightings[guard] = overlaps(unsafe, 1, lastTick) ? 1 : 0;
                                });
        }
        const int most = std::ranges::max(sightings);
        for (GuardIndex guard = 0; guard < hazards.tracks().size(); ++guard)
            blame[guard] += sightings[guard] * passerByRatio >= most ? sightings[guard] : 0;
    }

    std::vector<GuardIndex> blockers;
    for (GuardIndex guard = 0; guard < hazards.tracks().size(); ++guard) {
        if (blame[guard] > 0)
            blockers.push_back(guard);
    }
    std::ranges::stable_sort(blockers, std::greater{}, [&](GuardIndex guard) { return blame[guard]; });
    return blockers;
}

} // namespace patrol
