#include "core/analysis/sneak/sneak.h"

#include "core/analysis/sneak/explain.h"
#include "core/analysis/sneak/interval_search.h"
#include "core/analysis/sneak/prove.h"
#include "core/analysis/sneak/straighten.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

/// Most ways take far less than the span, so the search looks a short time ahead, and further only if it must.
class SneakSolver {
public:
    SneakSolver(std::shared_ptr<const Stage> stage, const Player& player, const Lattice::Ends& ends,
                const Assumptions& assumed, const Progress& progress)
        : m_stage(std::move(stage)), m_player(player), m_goal(ends.goal.position), m_assumed(assumed),
          m_progress(progress), m_motion(player, m_stage->level().tickRate),
          m_lattice(CellGrid::lattice(m_stage->level().bounds, assumed.cell), *m_stage, player.radius, ends, progress),
          m_track(m_stage, assumed.seed), m_hazards(m_lattice, m_track)
    {
    }

    SneakResult solve()
    {
        constexpr double firstAllowance = 1.6;
        constexpr double growth = 2.5;
        lookAhead(unhinderedTicks() * firstAllowance + m_stage->level().tickRate);
        IntervalSearch::Rules rules;
        while (true) {
            rules.exhaustive = rules.exhaustive || m_hazards.horizon() == m_assumed.ticks;
            IntervalSearch search(m_lattice, m_track, m_hazards, m_motion, rules);
            if (const auto plan = search.run(m_progress)) {
                if (auto way = prove(*plan))
                    return {.assumed = m_assumed, .verdict = SneakVerdict::Found, .way = std::move(way)};
                if (rules.careful)
                    return {.assumed = m_assumed, .verdict = SneakVerdict::GaveUp};
                rules.careful = true;
            } else if (m_hazards.horizon() < m_assumed.ticks && search.metHorizon()) {
                lookAhead(static_cast<double>(m_hazards.horizon() + 1) * growth);
            } else {
                return {.assumed = m_assumed, .verdict = SneakVerdict::None, .reach = reachOf(search)};
            }
        }
    }

private:
    double unhinderedTicks() const
    {
        return m_lattice.isGoal(m_lattice.start()) ? 0 : m_lattice.toGoal(m_lattice.start()) / m_motion.stride;
    }

    void lookAhead(double ticks)
    {
        const auto horizon = static_cast<Tick>(std::min(ticks, static_cast<double>(m_assumed.ticks)));
        m_hazards.extendTo(horizon, m_assumed.ticks, m_progress);
    }

    std::optional<SneakWay> prove(const std::vector<Vec2>& plan) const
    {
        const std::vector<Vec2> straight = straightened(plan, *m_stage, m_player, m_track, m_progress);
        auto way = provenWay(m_stage, m_assumed, m_motion, straight, m_progress);
        if (!way)
            way = provenWay(m_stage, m_assumed, m_motion, plan, m_progress);
        if (way) {
            way->tightest = tightestMoment(way->places, m_track, m_progress);
            way->ticksCreeping = ticksMovingInEarshot(way->places, m_track, m_motion);
        }
        return way;
    }

    SneakReach reachOf(const IntervalSearch& search) const
    {
        SneakReach reach{.grid = m_lattice.grid(),
                         .reached = search.reached(),
                         .nearest = nearestToGoal(m_lattice, search.reached(), m_goal)};
        if (!std::isfinite(m_lattice.toGoal(m_lattice.start()))) {
            reach.obstacle = Obstacle::Walls;
        } else if (unhinderedTicks() > static_cast<double>(m_assumed.ticks)) {
            reach.obstacle = Obstacle::Time;
        } else {
            const Tick lastTick = std::min(search.lastSafeTick() + 1, m_track.ticks());
            reach.blockers = blockingGuards(m_lattice, reach.reached, m_track, lastTick, m_progress);
        }
        reach.reached.resize(reach.grid.size());
        return reach;
    }

    std::shared_ptr<const Stage> m_stage;
    const Player& m_player;
    Vec2 m_goal;
    Assumptions m_assumed;
    const Progress& m_progress;
    PlayerMotion m_motion;
    Lattice m_lattice;
    GuardTrack m_track;
    Hazards m_hazards;
};

} // namespace

SneakResult findSneakWay(const std::shared_ptr<const Stage>& stage, const Scope& scope, const Progress& progress,
                         const AnalysisCache&)
{
    const Level& level = stage->level();
    const std::optional<Vec2> start = playerStart(stage);
    if (!level.player || !level.goal || !start)
        throw AnalysisError(localise("To look for a way through, the level needs a player and a goal."));

    Assumptions assumed = assume(*stage, scope);
    assumed.cell = cellSizeFor(level, scope.cell);
    try {
        return SneakSolver(stage, *level.player, {*start, *level.goal}, assumed, progress).solve();
    } catch (const OverBudget&) {
        return {.assumed = assumed, .verdict = SneakVerdict::GaveUp};
    }
}

} // namespace patrol
