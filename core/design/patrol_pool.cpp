#include "core/design/patrol_pool.h"

#include "core/analysis/checks/watch_list.h"
#include "core/analysis/exposure/exposure.h"
#include "core/base/parallel.h"
#include "core/geometry/segment.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace patrol {
namespace {

constexpr int ticksPerSlot = 2;

class PoolBuilder {
public:
    PoolBuilder(const Site& site, const FloorGraph& graph, const PoolOrder& order, const Progress& progress)
        : m_site(site), m_graph(graph), m_order(order), m_progress(progress), m_quietly{progress.stop},
          m_lanes(findLanes(site, progress)), m_planner(site, m_lanes), m_random(order.seed, "pool"),
          m_draft(site.level())
    {
        m_draft.tickRate = static_cast<int>(std::lround(ticksPerSlot / slotSeconds));
        m_draft.vehicles.clear();
        measureDetours();
    }

    PatrolPool build()
    {
        PatrolPool pool{.existing = existingGuards()};
        m_draft.guards.clear();

        std::vector<PatrolPlan> walkers;
        std::vector<RouteShape> shapes = sampleRouteShapes(m_lanes, m_site, m_planner.longestLap(), m_random);
        std::ranges::stable_sort(shapes, std::greater(), &RouteShape::merit);
        constexpr std::size_t mostShapes = 6000;
        for (const RouteShape& shape : std::span(shapes).first(std::min(shapes.size(), mostShapes))) {
            m_progress.throwIfCancelled();
            // Where there are few shapes, each comes with several sets of looks and waits.
            for (std::size_t copy = 0; copy < std::clamp<std::size_t>(4 * m_order.walkers / shapes.size(), 1, 6);
                 ++copy) {
                if (auto plan = m_order.walkers > 0 ? m_planner.walker(shape, m_random) : std::nullopt)
                    walkers.push_back(std::move(*plan));
            }
        }
        pool.walkers = choose(std::move(walkers), m_order.walkers, m_progress.part(0.1, 0.8));

        std::vector<PatrolPlan> cameras;
        for (const Vec2 place : m_lanes.wallSides) {
            m_progress.throwIfCancelled();
            if (auto plan = m_order.cameras > 0 ? m_planner.camera(place, m_random) : std::nullopt)
                cameras.push_back(std::move(*plan));
        }
        pool.cameras = choose(std::move(cameras), m_order.cameras, m_progress.part(0.8, 1));
        return pool;
    }

private:
    /// How far out of the player's way each node is, from 0 to 1.
    void measureDetours()
    {
        m_detours.assign(m_graph.size(), m_graph.objectives.empty() ? 0 : 1);
        const std::vector<float> even(m_graph.size(), 1);
        for (const FloorGraph::Node objective : m_graph.objectives) {
            const std::vector<float> out = m_graph.costsFrom(m_graph.start, even);
            const std::vector<float> on = m_graph.costsFrom(objective, even);
            for (FloorGraph::Node node = 0; node < m_graph.size(); ++node) {
                const double detour = (out[node] + on[node] - out[objective]) / (out[objective] + 2 * m_site.scale);
                m_detours[node] = std::min(m_detours[node], detour);
            }
        }
    }

    double detourTo(const PatrolPlan& plan) const
    {
        double least = 1;
        for (const Vec2 place : plan.places()) {
            if (const auto node = m_graph.nodes[m_graph.grid.nearest(place)]; node != FloorGraph::noNode)
                least = std::min(least, m_detours[node]);
        }
        return least;
    }

    /// The best first, but each a little later for every better one with the same lap in the same part of the level.
    void rank(std::vector<PatrolPlan>& plans)
    {
        std::vector<std::pair<double, PatrolPlan>> ranked;
        for (PatrolPlan& plan : plans) {
            plan.merit -= 0.8 * detourTo(plan);
            const double score = plan.merit + m_random.between(0, 0.2);
            ranked.emplace_back(score, std::move(plan));
        }
        const auto sort = [&] {
            std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, PatrolPlan>::first);
        };
        sort();
        std::map<std::tuple<long, long, double>, int> crowds;
        for (auto& [score, plan] : ranked) {
            const Vec2 district = Rect::around(plan.places()).centre() / (0.7 * m_site.scale);
            score -= 0.15 * crowds[{std::lround(district.x), std::lround(district.y), plan.route ? plan.lap : 0}]++;
        }
        sort();
        std::ranges::transform(ranked, plans.begin(), [](auto& entry) { return std::move(entry.second); });
    }

    std::vector<Candidate> choose(std::vector<PatrolPlan> plans, std::size_t wanted, const Progress& progress)
    {
        constexpr std::size_t batch = 32;
        rank(plans);
        std::vector<Candidate> chosen;
        for (std::size_t first = 0; first < std::min(plans.size(), 6 * wanted) && chosen.size() < wanted;
             first += batch) {
            progress.report(static_cast<double>(chosen.size()) / static_cast<double>(wanted));
            std::vector<std::optional<Candidate>> tried(std::min(batch, plans.size() - first));
            forEachInParallel(tried.size(), m_order.jobs,
                              [&](std::size_t index) { tried[index] = rehearse(plans[first + index]); });
            for (std::optional<Candidate>& candidate : tried) {
                if (candidate)
                    chosen.push_back(std::move(*candidate));
            }
        }
        return chosen;
    }

    static Tick ticksIn(double seconds) { return ticksPerSlot * std::lround(seconds / slotSeconds); }

    std::optional<Candidate> rehearse(const PatrolPlan& plan) const
    {
        auto level = std::make_shared<Level>(m_draft);
        addPlannedPatrol(*level, plan, 0, *m_site.stage);
        const auto stage = std::make_shared<const Stage>(std::move(level), m_site.stage->sharedTerrain());
        const Tick ticks = ticksIn(plan.lap);
        const Tracks tracks = trackGuards(*stage, m_draft.seed, ticks, m_cache, m_quietly);

        const Inspection inspection{stage, {}, m_quietly, m_cache, SearchForFixes::No};
        WatchList forbidden(inspection);
        const DoorSchedule doors(*stage, tracks, ticks);
        for (const WatchList::Target target : forbidden.targets()) {
            if (forbidden.firstSighting(target, *tracks.front(), doors, ticks))
                return std::nullopt;
        }
        Candidate candidate{plan, std::move(dangersOf(*stage, tracks, ticks).front()), nodesAlong(plan.places())};
        const auto reachesStart = [&](const NodeDanger& danger) {
            return danger.node == m_graph.start && danger.seen.any();
        };
        return std::ranges::any_of(candidate.dangers, reachesStart) ? std::nullopt
                                                                    : std::optional(std::move(candidate));
    }

    std::vector<Candidate> existingGuards() const
    {
        const Stage stage(std::make_shared<const Level>(m_draft), m_site.stage->sharedTerrain());
        const Tick ticks = ticksIn(cycleSeconds);
        auto dangers = dangersOf(stage, trackGuards(stage, m_draft.seed, ticks, m_cache, m_quietly), ticks);
        std::vector<Candidate> existing;
        for (std::size_t index = 0; index < dangers.size(); ++index) {
            PatrolPlan plan{m_draft.guards[index]};
            if (const Route* route = findByName(m_draft.routes, plan.guard.route))
                plan.route = *route;
            existing.push_back({plan, std::move(dangers[index]), nodesAlong(plan.places())});
        }
        return existing;
    }

    /// For each guard, with its first `ticks` repeated to fill the cycle.
    std::vector<std::vector<NodeDanger>> dangersOf(const Stage& stage, const Tracks& tracks, Tick ticks) const
    {
        const double radius = m_draft.player.value_or(Player{}).radius;
        const auto measure = [&](Threat::Kind kind) {
            return measureExposures(stage, tracks, ticks, m_graph.grid, {kind, radius, radius}, m_cache, m_quietly);
        };
        const Exposures sight = measure(Threat::Kind::SightOrTouch);
        const Exposures hearing = measure(Threat::Kind::Hearing);
        const auto lapSlots = static_cast<int>(ticks / ticksPerSlot);
        const auto maskOf = [&](const Exposure& exposure, CellIndex cell) {
            CycleMask mask;
            for (const Interval interval : exposure.at(m_graph.grid.columnOf(cell), m_graph.grid.rowOf(cell))) {
                const int last = std::min((interval.last - 1) / ticksPerSlot, lapSlots - 1);
                for (int slot = std::max(interval.first - 1, 0) / ticksPerSlot; slot <= last; ++slot)
                    mask.set(slot);
            }
            for (int done = lapSlots; done < cycleSlots; done += lapSlots)
                mask |= mask.delayed(lapSlots);
            return mask;
        };

        std::vector<std::vector<NodeDanger>> dangers(tracks.size());
        for (std::size_t guard = 0; guard < tracks.size(); ++guard) {
            for (FloorGraph::Node node = 0; node < m_graph.size(); ++node) {
                const CellIndex cell = m_graph.cells[node];
                const NodeDanger danger{node, maskOf(*sight[guard], cell), maskOf(*hearing[guard], cell)};
                if (danger.seen.any() || danger.heard.any())
                    dangers[guard].push_back(danger);
            }
        }
        return dangers;
    }

    std::vector<FloorGraph::Node> nodesAlong(const std::vector<Vec2>& places) const
    {
        const double reach = std::max(m_graph.grid.cell, places.size() == 1 ? m_site.standoff : 0);
        std::vector<FloorGraph::Node> along;
        for (FloorGraph::Node node = 0; node < m_graph.size(); ++node) {
            for (std::size_t index = 0; index < places.size(); ++index) {
                const Segment leg{places[index > 0 ? index - 1 : 0], places[index]};
                if (distanceSquared(leg, m_graph.place(node)) <= reach * reach) {
                    along.push_back(node);
                    break;
                }
            }
        }
        return along;
    }

    const Site& m_site;
    const FloorGraph& m_graph;
    PoolOrder m_order;
    const Progress& m_progress;
    Progress m_quietly;
    LaneMap m_lanes;
    PatrolPlanner m_planner;
    Random m_random;
    Level m_draft;
    AnalysisCache m_cache;
    std::vector<double> m_detours;
};

} // namespace

PatrolPool gatherPatrols(const Site& site, const FloorGraph& graph, const PoolOrder& order, const Progress& progress)
{
    return PoolBuilder(site, graph, order, progress).build();
}

} // namespace patrol
