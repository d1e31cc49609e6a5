#include "core/analysis/rating/detours.h"

#include "core/geometry/polygon.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace patrol {

namespace {

/// Places along the way, about that far apart.
std::vector<Vec2> spacedAlong(std::span<const Vec2> way, double spacing)
{
    std::vector<Vec2> places{way.front()};
    for (const Vec2 place : way) {
        if (distance(place, places.back()) >= spacing)
            places.push_back(place);
    }
    return places;
}

/// The share of `way` from which `other` is a short straight walk.
double shareBeside(const SneakWay& way, const SneakWay& other, double walk, const Lattice& lattice)
{
    const std::vector<Vec2> own = spacedAlong(way.places, walk / 4);
    const std::vector<Vec2> others = spacedAlong(other.places, walk / 4);
    const auto beside = std::ranges::count_if(own, [&](Vec2 place) {
        return std::ranges::any_of(others, [&](Vec2 near) {
            return distanceSquared(place, near) <= walk * walk && lattice.isClear(place, near);
        });
    });
    return static_cast<double>(beside) / static_cast<double>(own.size());
}

} // namespace

std::vector<double> lengthsWatched(const SneakWay& way, Solver& solver)
{
    const Lattice& lattice = solver.lattice();
    const ExposureMap& exposures = solver.hazards().map(Hazard::Presence);
    std::vector<double> lengths(exposures.exposures().size());
    for (const Vec2 place : spacedAlong(way.places, lattice.grid().cell)) {
        std::set<GuardIndex> guards;
        const auto look = [&](CellIndex node, double /*length*/) {
            exposures.forEachGuardAt(node, [&](GuardIndex guard, std::span<const Interval> unsafe) {
                if (overlaps(unsafe, 1, solver.assumed().ticks))
                    guards.insert(guard);
            });
        };
        look(lattice.grid().nearest(place), 0);
        lattice.forEachGridMove(lattice.grid().nearest(place), look);
        for (const GuardIndex guard : guards)
            lengths[guard] += lattice.grid().cell;
    }
    return lengths;
}

bool isPointlessDetour(const WayAtMargin& longer, const WayAtMargin& shorter, Solver& solver)
{
    constexpr double noticeableSeconds = 0.4;
    constexpr double mostOfIt = 2.0 / 3;
    const double noticeable = noticeableSeconds * solver.stage().level().player->speed;
    const auto isAlike = [&](double one, double other) {
        return std::abs(one - other) < std::max(noticeable, std::min(one, other));
    };
    return longer.margin <= shorter.margin &&
           longer.way.ticks() + solver.stage().toTicks(noticeableSeconds) > shorter.way.ticks() &&
           polylineLength(longer.way.places) > polylineLength(shorter.way.places) + noticeable &&
           shareBeside(shorter.way, longer.way, noticeable, solver.lattice()) >= mostOfIt &&
           std::ranges::equal(lengthsWatched(longer.way, solver), lengthsWatched(shorter.way, solver), isAlike);
}

} // namespace patrol
