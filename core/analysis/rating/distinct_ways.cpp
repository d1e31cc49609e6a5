#include "core/analysis/rating/distinct_ways.h"

#include "core/analysis/rating/detours.h"
#include "core/analysis/rating/obstacle_map.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <set>

namespace patrol {

namespace {

/// Leaves no way that is a pointless detour from another. The first stays, since the leeway was given for it.
void addUnlessPointless(WayAtMargin way, std::vector<WayAtMargin>& ways, Solver& solver)
{
    const auto makesItPointless = [&](const WayAtMargin& known) { return isPointlessDetour(way, known, solver); };
    const auto isMadePointless = [&](const WayAtMargin& known) { return isPointlessDetour(known, way, solver); };
    if (std::ranges::any_of(ways, makesItPointless) || (!ways.empty() && isMadePointless(ways.front())))
        return;
    std::erase_if(ways, isMadePointless);
    ways.push_back(std::move(way));
}

} // namespace

/// As in Yen's algorithm for the next shortest paths, it closes each gap of a known way in turn, and searches again.
std::vector<WayAtMargin> distinctWays(WayAtMargin best, LeewaySearch& search, const Progress& progress)
{
    constexpr std::size_t mostDetours = 8;
    constexpr std::size_t batchSize = 4;
    struct Detour {
        std::vector<Segment> closedGaps;
        MarginSteps mostMargin = 0;
    };

    const ObstacleMap obstacles(search.solver());
    std::vector<WayAtMargin> ways;
    std::set<std::vector<bool>> knownSides;
    std::vector<Detour> detours;
    const auto offer = [&](WayAtMargin way, const std::vector<Segment>& closedGaps) {
        if (!knownSides.insert(obstacles.sidesOf(way.way.places)).second)
            return;
        for (const Segment& gap : obstacles.gapsOn(way.way.places)) {
            detours.push_back({closedGaps, way.margin});
            detours.back().closedGaps.push_back(gap);
        }
        addUnlessPointless(std::move(way), ways, search.solver());
    };

    const auto follow = [&](const Detour& detour) -> std::optional<WayAtMargin> {
        std::vector<bool> closed;
        for (const Segment& gap : detour.closedGaps)
            obstacles.close(gap, closed);
        if (!obstacles.leavesAWalk(closed))
            return std::nullopt;
        LeewaySearch own(search);
        const auto widest = own.widestPlan(detour.mostMargin, detour.mostMargin, &closed);
        if (!widest || knownSides.contains(obstacles.sidesOf(widest->plan.places(own.solver().lattice()))))
            return std::nullopt;
        return own.prove(*widest, &closed);
    };

    offer(std::move(best), {});
    for (std::size_t tried = 0; tried < mostDetours && tried < detours.size() && ways.size() < mostDistinctWays;) {
        progress.report(static_cast<double>(tried) / mostDetours);
        // A batch's size does not depend on the number of cores, and so nor does the answer.
        std::vector<std::optional<WayAtMargin>> batch(
            std::min({batchSize, mostDetours - tried, detours.size() - tried}));
        forEachInParallel(batch.size(), [&](std::size_t index) { batch[index] = follow(detours[tried + index]); });
        for (std::optional<WayAtMargin>& way : batch) {
            if (const std::vector<Segment> closedGaps = detours[tried++].closedGaps; way)
                offer(std::move(*way), closedGaps);
        }
    }
    std::stable_sort(ways.begin() + 1, ways.end(), [](const WayAtMargin& a, const WayAtMargin& b) {
        return std::pair(-a.margin, a.way.ticks()) < std::pair(-b.margin, b.way.ticks());
    });
    ways.resize(std::min(ways.size(), mostDistinctWays));
    return ways;
}

} // namespace patrol
