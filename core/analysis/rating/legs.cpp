#include "core/analysis/rating/legs.h"

#include "core/analysis/sneak/proof/pauses.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// A shorter wait is a hesitation within a leg.
constexpr double shortestWait = 0.3;

/// The ends, and the places that the line between those that are kept would miss by more than `tolerance`.
std::vector<Vec2> cornersAlong(std::span<const Vec2> places, double tolerance)
{
    const Segment chord{places.front(), places.back()};
    const auto furthest =
        std::ranges::max_element(places, {}, [&](Vec2 place) { return distanceSquared(chord, place); });
    if (distanceSquared(chord, *furthest) <= tolerance * tolerance)
        return {chord.from, chord.to};
    std::vector<Vec2> corners = cornersAlong({places.begin(), furthest + 1}, tolerance);
    const std::vector<Vec2> rest = cornersAlong({furthest, places.end()}, tolerance);
    corners.insert(corners.end(), rest.begin() + 1, rest.end());
    return corners;
}

/// Works out when one leg can be set out on.
class Departures {
public:
    Departures(std::span<const Vec2> places, Tick departure, Tick margin, const Phases& phases, Solver& solver)
        : m_stage(solver.stage()), m_departure(departure), m_margin(margin),
          m_last(solver.hazards().lastTick() - static_cast<Tick>(places.size()))
    {
        const CellGrid& grid = solver.lattice().grid();
        for (std::size_t step = 1; step < places.size(); ++step) {
            const CellIndex node = grid.nearest(places[step]);
            Hazards& hazards = *phases.at(departure + static_cast<Tick>(step)).hazards;
            forbid(hazards.at(Hazard::Presence, node), step);
            if (hazards.isNoisy(node) || solver.motion().isLoud(places[step - 1], places[step]))
                forbid(hazards.at(Hazard::Noise, node), step);
        }
    }

    std::optional<DepartureWindow> window() const
    {
        if (m_unsafe.empty())
            return std::nullopt;
        // The way is proved across its margin, whatever the nearest nodes say.
        Tick opens = 0;
        Tick closes = m_last;
        for (const Interval unsafe : m_unsafe) {
            if (unsafe.first < m_departure)
                opens = std::max<Tick>(0, std::min<Tick>(unsafe.last + 1, m_departure - m_margin));
            else
                closes = std::min(closes, std::max<Tick>(unsafe.first - 1, m_departure + m_margin));
        }
        return DepartureWindow{m_stage.toSeconds(opens), m_stage.toSeconds(closes), period(opens, closes)};
    }

private:
    void forbid(std::span<const Interval> unsafe, std::size_t step)
    {
        m_shifted.clear();
        const auto shift = static_cast<std::int32_t>(step);
        for (const Interval interval : unsafe) {
            if (interval.last >= shift)
                m_shifted.push_back({interval.first - shift, interval.last - shift});
        }
        uniteIntervals(m_unsafe, m_shifted, m_last);
    }

    /// The shortest time after which the window comes again and again, to the end of the span.
    std::optional<double> period(Tick opens, Tick closes) const
    {
        const Tick slack = std::min(m_stage.toTicks(0.1), (closes - opens) / 4);
        for (const Interval next : m_unsafe) {
            const Tick period = next.first - 1 - closes;
            bool repeats = period > closes - opens && closes + 2 * period <= m_last;
            for (Tick later = period; repeats && closes + later <= m_last; later += period)
                repeats = !overlaps(m_unsafe, opens + later + slack, closes + later - slack);
            if (repeats)
                return m_stage.toSeconds(period);
        }
        return std::nullopt;
    }

    const Stage& m_stage;
    Tick m_departure;
    Tick m_margin;
    Tick m_last;                    ///< The latest departure whose fate is known.
    std::vector<Interval> m_unsafe; ///< The ticks at which it must not be set out on.
    std::vector<Interval> m_shifted;
};

bool creepsAlong(std::span<const Vec2> places, const Solver& solver)
{
    Tick creeping = 0;
    for (std::size_t step = 1; step < places.size(); ++step) {
        const bool moves = !solver.motion().isStill(places[step - 1], places[step]);
        creeping += moves && !solver.motion().isLoud(places[step - 1], places[step]) ? 1 : 0;
    }
    return creeping > solver.stage().toTicks(shortestWait);
}

} // namespace

std::vector<Leg> legsOf(const WayAtMargin& way, Solver& solver)
{
    const Stage& stage = solver.stage();
    const std::span<const Vec2> places = way.way.places;
    std::vector<Pause> waits = pausesAlong(places, solver.motion(), std::max<Tick>(1, stage.toTicks(shortestWait)));
    waits.push_back({places.back(), way.way.ticks()});

    Scenario& scenario = solver.scenarioOf(way.plan);
    const Tick margin = solver.marginTicks(secondsOf(way.margin));
    const Phases phases(places, scenario, margin);
    const auto windowOf = [&](std::span<const Vec2> walked, Tick departure) -> std::optional<DepartureWindow> {
        // A running timer or a lure ties the leg to this one occasion.
        const Tick arrival = departure + std::ssize(walked) - 1;
        const bool tied = phases.at(departure).inventory.running != 0 ||
                          (way.plan.lured && scenario.lures().front().noise.tick <= arrival);
        if (tied)
            return DepartureWindow{stage.toSeconds(std::max<Tick>(0, departure - margin)),
                                   stage.toSeconds(departure + margin)};
        return Departures(walked, departure, margin, phases, solver).window();
    };

    std::vector<Leg> legs;
    Tick departure = 0;
    for (const Pause& wait : waits) {
        if (wait.from > departure) {
            const std::span<const Vec2> walked(places.begin() + departure, places.begin() + wait.from + 1);
            legs.push_back({.points = cornersAlong(walked, solver.assumed().cell / 4),
                            .departs = stage.toSeconds(departure),
                            .arrives = stage.toSeconds(wait.from),
                            .creeps = creepsAlong(walked, solver),
                            .window = windowOf(walked, departure)});
        }
        departure = wait.to;
    }
    return legs;
}

} // namespace patrol
