#include "core/design/route_merit.h"

#include "core/geometry/segment.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace patrol {
namespace {

/// From 0 at `low` to 1 at `high`.
double ramp(double value, double low, double high)
{
    return std::clamp((value - low) / (high - low), 0.0, 1.0);
}

double lengthOf(std::span<const Stretch> legs)
{
    double length = 0;
    for (const Stretch& leg : legs)
        length += leg.length();
    return length;
}

double shortestOf(std::span<const Stretch> legs)
{
    return std::ranges::min(legs, {}, &Stretch::length).length();
}

double meritOfLegs(std::span<const Stretch> legs, const Site& site)
{
    const double length = lengthOf(legs);
    double mean = 0;
    double least = 1;
    bool tramples = false;
    for (const Stretch& leg : legs) {
        double merit = 0;
        for (const Lane::Sample& sample : leg.samples())
            merit += sample.merit / static_cast<double>(leg.samples().size());
        mean += merit * leg.length() / length;
        least = std::min(least, merit);
        tramples =
            tramples || std::ranges::any_of(site.objectives, [&](Vec2 objective) {
                return distance(closestPoint({leg.from(), leg.to()}, objective), objective) < 0.6 * site.standoff;
            });
    }
    // Every leg should have its reason, and a short one looks like a slip of the mouse.
    const double reason = 0.7 * mean + 0.3 * least - 0.5 * ramp(shortestOf(legs), 0.6 * site.scale, 0);
    // A guard who walks some way is patrolling, and one who takes three steps is fidgeting.
    return reason - ramp(length, 1.6 * site.scale, 0) + (tramples ? -0.1 : 0.2);
}

/// How much of the leg has a wall close by on that side.
double shareBesideWall(const Stretch& leg, Vec2 side, const Site& site)
{
    const auto beside = std::ranges::count_if(leg.samples(), [&](const Lane::Sample& sample) {
        return leg.lane->roomToward(side, sample) <= 0.55 * site.scale;
    });
    return static_cast<double>(beside) / static_cast<double>(leg.samples().size());
}

/// A turn goes round something, or follows the corner of a room.
bool hasReasonToTurn(const Stretch& in, const Stretch& out, const Site& site)
{
    const Vec2 arriving = normalised(in.to() - in.from());
    const Vec2 leaving = normalised(out.to() - out.from());
    const double reach = std::min({in.length(), out.length(), 0.6 * site.scale});
    return !site.passes(in.to() - arriving * reach, in.to() + leaving * reach) ||
           std::min(shareBesideWall(in, -leaving, site), shareBesideWall(out, arriving, site)) > 0.7;
}

/// How plainly a beat that comes along the leg should end where it does, from 0 to 1.
double meritOfEnd(const Stretch& leg, const Site& site)
{
    const Lane::Station& station = leg.lane->stations[leg.toStation];
    const double wanted = 2 * site.standoff;
    const bool facesWall = site.freeDistance(leg.to(), normalised(leg.to() - leg.from()), wanted + site.step) <= wanted;
    return station.isInTheWay ? -1 : std::max(station.merit, facesWall ? 1.0 : 0);
}

} // namespace

std::span<const Lane::Sample> Stretch::samples() const
{
    const auto [first, last] = std::minmax(lane->stations[fromStation].sample, lane->stations[toStation].sample);
    return std::span(lane->samples).subspan(first, last - first + 1);
}

double beatMerit(std::span<const Stretch> legs, const Site& site)
{
    const Stretch back{legs.front().lane, legs.front().toStation, legs.front().fromStation};
    double merit = meritOfLegs(legs, site) + 0.25 * (meritOfEnd(back, site) + meritOfEnd(legs.back(), site)) - 0.4;
    for (std::size_t index = 1; index < legs.size(); ++index)
        merit -= hasReasonToTurn(legs[index - 1], legs[index], site) ? 0.12 : 0.45;
    return merit;
}

double loopMerit(std::span<const Stretch, 4> sides, const Site& site)
{
    std::array<double, 4> gaps{}; // From each side to what the loop goes round.
    bool goesRound = true;
    double leastBesideWall = 1;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const Stretch& side = sides[index];
        const Stretch& next = sides[(index + 1) % sides.size()];
        const Vec2 inward = next.to() - next.from();
        gaps[index] = std::numeric_limits<double>::infinity();
        for (const Lane::Sample& sample : side.samples())
            gaps[index] = std::min(gaps[index], side.lane->roomToward(inward, sample));
        goesRound = goesRound && gaps[index] < std::min(next.length(), 1.2 * site.scale);
        leastBesideWall = std::min(leastBesideWall, shareBesideWall(side, -inward, site));
    }

    const double legs = meritOfLegs(sides, site);
    const double tour = ramp(leastBesideWall, 0.35, 0.7);
    if (!goesRound)
        return legs - 1.2 + 1.4 * tour * ramp(shortestOf(sides), 0.5 * site.scale, 0.8 * site.scale);
    const double lopsided = ramp(std::abs(gaps[0] - gaps[2]) + std::abs(gaps[1] - gaps[3]), 0, 2 * site.standoff);
    const double small = ramp(lengthOf(sides), 4 * site.scale, 2 * site.scale);
    return legs + std::lerp(0.15 - 0.7 * lopsided - 0.5 * small, 0.55 - 0.15 * lopsided - 0.3 * small, tour);
}

} // namespace patrol
