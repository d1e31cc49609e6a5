#include "core/analysis/rating/distinct_ways.h"

#include "core/analysis/rating/obstacle_map.h"

#include <algorithm>
#include <deque>
#include <set>

namespace patrol {

/// As in Yen's algorithm for the next shortest paths, it closes each gap of a known way in turn, and searches again.
std::vector<WayAtMargin> distinctWays(WayAtMargin best, LeewaySearch& search, const Progress& progress)
{
    constexpr int mostDetours = 8;
    struct Detour {
        std::vector<Segment> closedGaps;
        MarginSteps mostMargin = 0;
    };

    const ObstacleMap obstacles(search.solver());
    std::vector<WayAtMargin> ways;
    std::set<std::vector<bool>> knownSides;
    std::deque<Detour> detours;
    const auto offer = [&](WayAtMargin way, const std::vector<Segment>& closedGaps) {
        if (!knownSides.insert(obstacles.sidesOf(way.way.places)).second)
            return;
        for (const Segment& gap : obstacles.gapsOn(way.way.places)) {
            detours.push_back({closedGaps, way.margin});
            detours.back().closedGaps.push_back(gap);
        }
        ways.push_back(std::move(way));
    };

    offer(std::move(best), {});
    for (int tried = 0; tried < mostDetours && !detours.empty() && ways.size() < mostDistinctWays; ++tried) {
        progress.report(static_cast<double>(tried) / mostDetours);
        const Detour detour = std::move(detours.front());
        detours.pop_front();
        std::vector<bool> closed;
        for (const Segment& gap : detour.closedGaps)
            obstacles.close(gap, closed);
        const auto widest = search.widestPlan(detour.mostMargin, detour.mostMargin, &closed);
        if (!widest || knownSides.contains(obstacles.sidesOf(widest->plan.places(search.solver().lattice()))))
            continue;
        if (auto way = search.prove(*widest, &closed))
            offer(std::move(*way), detour.closedGaps);
    }
    std::stable_sort(ways.begin() + 1, ways.end(), [](const WayAtMargin& a, const WayAtMargin& b) {
        return std::pair(-a.margin, a.way.ticks()) < std::pair(-b.margin, b.way.ticks());
    });
    return ways;
}

} // namespace patrol
