#include "core/analysis/sneak/explain.h"

#include "core/geometry/angle.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace patrol {

namespace {

/// Never more than the distance to what the cone really covers, and far quicker to find.
double gapIgnoringWalls(const ViewCone& cone, Vec2 halfTurn, Vec2 place)
{
    const Vec2 offset = place - cone.eye;
    const Vec2 local{dot(offset, cone.facing), std::abs(cross(cone.facing, offset))};
    if (cross(halfTurn, local) <= 0)
        return length(offset) - cone.range;
    return distance(closestPoint({{}, halfTurn * cone.range}, local), local);
}

double gapToOutline(std::span<const Vec2> outline, Vec2 place)
{
    double squared = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Segment side{outline[index], outline[(index + 1) % outline.size()]};
        squared = std::min(squared, distanceSquared(closestPoint(side, place), place));
    }
    return std::sqrt(squared);
}

/// The unreached nodes that are joined to the goal by unreached ones, and lie next to a reached one.
std::vector<CellIndex> borderNodes(const Lattice& lattice, const std::vector<bool>& reached, const Progress& progress)
{
    std::vector<bool> met(reached.size());
    std::vector<CellIndex> pending;
    for (CellIndex node = 0; node < lattice.grid().size(); ++node) {
        if (lattice.isGoal(node)) {
            met[node] = true;
            pending.push_back(node);
        }
    }
    std::vector<CellIndex> border;
    while (!pending.empty()) {
        progress.throwIfCancelled();
        const CellIndex node = pending.back();
        pending.pop_back();
        bool onBorder = reached[node];
        lattice.forEachNeighbour(node, [&](CellIndex next) {
            onBorder = onBorder || reached[next];
            if (!reached[next] && !met[next]) {
                met[next] = true;
                pending.push_back(next);
            }
        });
        if (onBorder)
            border.push_back(node);
    }
    std::ranges::sort(border);
    return border;
}

} // namespace

std::optional<CloseCall> tightestMoment(std::span<const Vec2> places, const GuardTrack& track, const Progress& progress)
{
    constexpr std::size_t mostMoments = 500;
    const std::size_t stride = places.size() / mostMoments + 1;
    const std::size_t end = std::min(places.size(), static_cast<std::size_t>(track.ticks()) + 1);
    CloseCall tightest{.margin = std::numeric_limits<double>::infinity()};
    for (GuardIndex guard = 0; guard < track.guardCount(); ++guard) {
        const Vec2 halfTurn = directionOf(std::min(track.cone(Sense::Sight, guard, 1).angle, 360.0) / 2);
        for (std::size_t tick = 1; tick < end; tick += stride) {
            progress.throwIfCancelled();
            const ViewCone cone = track.cone(Sense::Sight, guard, static_cast<Tick>(tick));
            if (cone.range <= 0 || gapIgnoringWalls(cone, halfTurn, places[tick]) >= tightest.margin)
                continue;
            const double gap = gapToOutline(visibleRegion(cone, track.sightWalls()), places[tick]);
            if (gap < tightest.margin)
                tightest = {static_cast<Tick>(tick), guard, places[tick], cone.eye, gap};
        }
    }
    return std::isfinite(tightest.margin) ? std::optional(tightest) : std::nullopt;
}

Vec2 nearestToGoal(const Lattice& lattice, const std::vector<bool>& reached, Vec2 goal)
{
    const auto remaining = [&](CellIndex node) {
        return std::pair(lattice.toGoal(node), distanceSquared(lattice.place(node), goal));
    };
    CellIndex nearest = lattice.start();
    for (CellIndex node = 0; node < lattice.grid().size(); ++node) {
        if (reached[node] && remaining(node) < remaining(nearest))
            nearest = node;
    }
    return lattice.place(nearest);
}

std::vector<GuardIndex> blockingGuards(const Lattice& lattice, const std::vector<bool>& reached,
                                       const GuardTrack& track, Tick lastTick, const Progress& progress)
{
    constexpr std::size_t mostPlaces = 200;
    constexpr Tick mostMoments = 300;
    constexpr int passerByRatio = 4; ///< One who sees a place this much less than another does is not what closes it.

    const std::vector<CellIndex> border = borderNodes(lattice, reached, progress);
    std::vector<int> blame(track.guardCount());
    std::vector<int> sightings(track.guardCount());
    for (std::size_t index = 0; index < border.size(); index += border.size() / mostPlaces + 1) {
        std::ranges::fill(sightings, 0);
        int most = 0;
        for (Tick tick = lastTick; tick >= 1; tick -= lastTick / mostMoments + 1) {
            progress.throwIfCancelled();
            for (GuardIndex guard = 0; guard < track.guardCount(); ++guard) {
                if (track.senses(Sense::Sight, guard, tick, lattice.place(border[index])))
                    most = std::max(most, ++sightings[guard]);
            }
        }
        for (GuardIndex guard = 0; guard < track.guardCount(); ++guard)
            blame[guard] += sightings[guard] * passerByRatio >= most ? sightings[guard] : 0;
    }

    std::vector<GuardIndex> blockers;
    for (GuardIndex guard = 0; guard < track.guardCount(); ++guard) {
        if (blame[guard] > 0)
            blockers.push_back(guard);
    }
    std::ranges::stable_sort(blockers, std::greater{}, [&](GuardIndex guard) { return blame[guard]; });
    return blockers;
}

} // namespace patrol
