#pragma once

#include "core/analysis/rating/rating.h"
#include "core/analysis/sneak/solver.h"

namespace patrol {

/// A margin, counted in leewayStep.
using MarginSteps = int;
constexpr MarginSteps mostMarginSteps = 200;

constexpr double secondsOf(MarginSteps steps)
{
    return steps * greatestLeeway / mostMarginSteps;
}

struct PlanAtMargin {
    MarginSteps margin = 0;
    Plan plan;
};

struct WayAtMargin : PlanAtMargin {
    SneakWay way;
};

/// A solver that has looked far enough ahead for any margin, and the questions that a rating puts to it.
class LeewaySearch {
public:
    LeewaySearch(const std::shared_ptr<const Stage>& stage, const RatingOptions& options, const AnalysisCache& cache,
                 const Progress& progress);

    /// For another thread.
    LeewaySearch(const LeewaySearch& other) : m_clearance(other.m_clearance), m_solver(other.m_solver) {}

    Solver& solver() { return m_solver; }
    double clearance() const { return m_clearance; }
    SearchRules rulesAt(MarginSteps margin, const std::vector<bool>* closed = nullptr) const;

    /// The earliest plan with the greatest margin up to `most`. A good `guess` saves searches, and changes nothing
    /// else.
    std::optional<PlanAtMargin> widestPlan(std::optional<MarginSteps> guess, MarginSteps most = mostMarginSteps,
                                           const std::vector<bool>* closed = nullptr);
    /// The plan's way, or if the real step refutes it, one with as little less margin as may be.
    std::optional<WayAtMargin> prove(const PlanAtMargin& widest, const std::vector<bool>* closed = nullptr);
    /// A search at that margin that has been run and found nothing.
    IntervalSearch& failedSearch(MarginSteps margin);
    /// A way over ground that is safe throughout the span, with no timer and no lure.
    std::optional<WayAtMargin> untimedWay();

private:
    /// What is known so far of the greatest margin.
    struct Bracket {
        const std::vector<bool>* closed = nullptr;
        MarginSteps failed = mostMarginSteps + 1;
        bool withLures = false;
        std::optional<PlanAtMargin> widest;
        bool isEarliest = true; ///< The widest plan comes from a search of the whole level.

        MarginSteps found() const { return widest ? widest->margin : -1; }
        bool isOpen() const { return failed - found() > 1; }
    };

    bool probe(Bracket& bracket, MarginSteps margin);
    bool hasJustFailed(MarginSteps margin, const std::vector<bool>* closed) const;
    void climb(Bracket& bracket);
    void widenAlongPlan(Bracket& bracket);
    std::optional<WayAtMargin> wayFor(MarginSteps margin, const std::optional<Plan>& plan, Tick marginTicks);

    double m_clearance;
    Solver m_solver;
    std::optional<std::pair<MarginSteps, IntervalSearch>> m_lastFailure;
};

} // namespace patrol
