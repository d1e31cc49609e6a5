#pragma once

#include "core/analysis/sneak/interval_search.h"
#include "core/analysis/sneak/sneak.h"

namespace patrol {

/// Searches one level for ways with one clearance, as often and by as many rules as wanted.
class Solver {
public:
    /// Throws AnalysisError for a level that lacks a player or a goal. `progress` must outlive it.
    Solver(std::shared_ptr<const Stage> stage, const Scope& scope, double clearance, AnalysisCache cache,
           const Progress& progress);

    const Stage& stage() const { return *m_stage; }
    const Assumptions& assumed() const { return m_assumed; }
    const Lattice& lattice() const { return *m_lattice; }
    const PlayerMotion& motion() const { return m_motion; }
    const Progress& progress() const { return m_progress; }
    /// Rounded up to whole ticks.
    Tick marginTicks(double seconds) const;
    /// How long the lattice's shortest way takes with no guards about; infinite if there is none.
    double unhinderedTicks() const;

    /// Finds the hazards up to `lastTick`. Call it before any of the following. Throws OverBudget.
    void lookAhead(Tick lastTick, const Progress& progress);
    Hazards& hazards() { return *m_hazards; }

    IntervalSearch search(const SearchRules& rules) { return {*m_lattice, *m_hazards, m_motion, rules}; }
    std::optional<Plan> plan(const SearchRules& rules) { return search(rules).run(m_progress); }

    /// The plan as a person would walk it, if that or the plan itself holds up in the real step and across the margin.
    /// It may end after the span.
    std::optional<SneakWay> prove(const Plan& plan, Tick margin);

    /// How far a search that found nothing got.
    SneakReach reachOf(const IntervalSearch& search);

private:
    bool holdsAcrossMargin(std::span<const Vec2> places, Tick margin) const;
    Obstacle obstacle() const;

    std::shared_ptr<const Stage> m_stage;
    Assumptions m_assumed;
    double m_clearance;
    AnalysisCache m_cache;
    const Progress& m_progress;
    std::shared_ptr<const Lattice> m_lattice;
    PlayerMotion m_motion;
    std::optional<Hazards> m_hazards;
};

} // namespace patrol
