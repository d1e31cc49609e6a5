#include "core/design/design.h"

#include "core/analysis/coverage/coverage.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/design/annealing.h"
#include "core/model/built_in_behaviours.h"
#include "core/model/lookup.h"
#include "core/tuning/tuning.h"

#include <algorithm>
#include <cmath>

namespace patrol {
namespace {

/// Layouts are annealed this many at a time, however many threads there are.
constexpr std::size_t chainsPerRound = 4;

/// The model's cells are coarse, so the real leeway tends to be this much greater.
constexpr double usualLeewayError = 0.15;

const Behaviour& walkerFor(const DesignRequest& request, const Level& level)
{
    const int wanted = request.guards + request.cameras;
    if (request.guards < 0 || request.cameras < 0 || wanted < 1 || wanted > mostGuardsDesigned)
        throw AnalysisError(localise("Ask for 1 to {0} guards and cameras in all.", mostGuardsDesigned));
    if (level.guards.size() + level.vehicles.size() + static_cast<std::size_t>(wanted) > limits::agents)
        throw AnalysisError(localise("The level would pass the limit of {0} guards and vehicles.", limits::agents));
    const Behaviour* behaviour = findBehaviour(level, request.behaviour);
    if (!behaviour)
        throw AnalysisError(localise("There is no behaviour named \"{0}\".", request.behaviour));
    if (request.guards > 0 && behaviour->states.front().action != Action::Patrol)
        throw AnalysisError(localise("The behaviour \"{0}\" does not walk a route.", request.behaviour));
    return *behaviour;
}

/// A design, and the layout that it came from.
struct Attempt {
    Design design;
    PatrolLayout layout;
    double miss = 0; ///< 0 if it is met.
    double cost = 0;
};

class Designer {
public:
    Designer(const std::shared_ptr<const Stage>& stage, const DesignRequest& request, const Progress& progress)
        : m_request(request), m_progress(progress), m_quietly{progress.stop},
          m_site(stage, walkerFor(request, stage->level()), *findBehaviour(stage->level(), "securityCamera"),
                 request.area),
          m_graph(m_site), m_pool(gatherPatrols(m_site, m_graph, poolOrder(), progress.part(0, poolShare))),
          m_errorsBefore(countErrors(stage, m_quietly, m_cache)),
          m_aim{std::max(0.0, request.leeway.seconds - usualLeewayError), request.coverage.value_or(0)}
    {
        findObstacle();
    }

    std::vector<Design> run(const std::function<void(const std::vector<Design>&)>& improved)
    {
        const std::size_t rounds =
            m_obstacle ? 1 : static_cast<std::size_t>(1 + triesFactor(m_request.effort)) + m_request.results / 2;
        for (std::size_t round = 0; round < rounds && !isDone(); ++round) {
            const std::vector<ScoredLayout> finalists = annealRound(round);
            // A wide miss is better mended by another round, with the aim corrected.
            const std::size_t verified = std::min(finalists.size(), m_request.results + 1);
            for (std::size_t index = 0; index < verified && !isDone(); ++index) {
                const double share =
                    (static_cast<double>(round) + static_cast<double>(index + 1) / static_cast<double>(verified + 1)) /
                    static_cast<double>(rounds);
                const double found = static_cast<double>(metCount()) / static_cast<double>(m_request.results);
                m_progress.report(poolShare + (1 - poolShare) * std::max(share, found));
                if (keep(finish(finalists[index])) && improved)
                    improved(designs());
            }
            correctAim(finalists.front());
        }
        return designs();
    }

private:
    static constexpr double poolShare = 0.15;

    PoolOrder poolOrder() const
    {
        const auto sizeFor = [&](int wanted, int least) {
            return static_cast<std::size_t>(wanted > 0 ? (least + 12 * wanted) * triesFactor(m_request.effort) : 0);
        };
        return {sizeFor(m_request.guards, 80), sizeFor(m_request.cameras, 40), m_request.seed, m_request.jobs};
    }

    bool canBeRated() const { return !m_site.objectives.empty(); }

    /// What no choice of patrols can mend.
    void findObstacle()
    {
        if (!canBeRated()) {
            m_obstacle = localise(
                "Without a player and a goal there is no leeway to aim for. The patrols only cover the floor.");
            return;
        }
        const Rating rating = rateLevel(m_site.stage, {}, RatingDetail::Leeway, m_quietly, m_cache);
        if (rating.reach && rating.reach->obstacle == Obstacle::Walls)
            m_obstacle = localise("Even with no guards, the player cannot get to the goal.");
        else if (rating.reach && rating.reach->obstacle == Obstacle::Time)
            m_obstacle = localise("Even with no guards, the goal is more than {0:g} s away.", defaultRatingSeconds);
        else if (!rating.leeway)
            m_obstacle = localise("The guards that are kept already leave no way through. Tune or remove them.");
        else if (*rating.leeway < m_request.leeway.seconds && !m_request.leeway.isMetBy(rating.leeway))
            m_obstacle =
                localise("The guards that are kept already hold the leeway to {0:g} s, and more cannot raise it.",
                         *rating.leeway);
    }

    /// The best first.
    std::vector<ScoredLayout> annealRound(std::size_t round) const
    {
        const std::size_t walkers = std::min(static_cast<std::size_t>(m_request.guards), m_pool.walkers.size());
        const std::size_t cameras = std::min(static_cast<std::size_t>(m_request.cameras), m_pool.cameras.size());
        const int steps = (400 + 80 * static_cast<int>(walkers + cameras)) * triesFactor(m_request.effort);
        std::vector<ScoredLayout> layouts(chainsPerRound);
        forEachInParallel(layouts.size(), m_request.jobs, [&](std::size_t chain) {
            LayoutSearch search(m_graph, m_pool, Random(m_request.seed, fmt::format("layout {} {}", round, chain)));
            layouts[chain] = search.anneal(search.randomLayout(walkers, cameras), m_aim, steps, 1, m_quietly);
        });
        std::ranges::stable_sort(layouts, {}, &ScoredLayout::cost);
        return layouts;
    }

    std::shared_ptr<const Stage> staged(Level level) const
    {
        return std::make_shared<const Stage>(std::make_shared<const Level>(std::move(level)),
                                             m_site.stage->sharedTerrain());
    }

    /// Builds the layout, and tunes away what the model got wrong.
    Attempt finish(const ScoredLayout& scored)
    {
        Level level = m_site.level();
        for (const Placement& placement : scored.layout)
            addPlannedPatrol(level, placement.candidate->plan, std::round(placement.phase * slotSeconds * 10) / 10,
                             *m_site.stage);
        auto stage = staged(level);
        Design design{.added = scored.layout.size()};
        const auto measure = [&] {
            if (canBeRated())
                design.rating = rateLevel(stage, {}, RatingDetail::Leeway, m_quietly, m_cache);
            design.covered = measureCoverage(stage, {}, CoverageDetail::Totals, m_quietly, m_cache).covered;
        };
        measure();
        if (design.leeway() && scored.leeway >= 0)
            m_leewayErrors.push_back(*design.leeway() - scored.leeway);
        m_seenError = design.covered - scored.seen;

        const LeewayTarget target = m_request.leeway;
        const bool isNear = !design.leeway() || target.missBy(design.leeway()) < 0.6 + target.seconds / 2;
        if (!m_obstacle && !target.isMetBy(design.leeway()) && isNear &&
            design.covered >= m_request.coverage.value_or(0)) {
            const TuningOptions options{{.keepsLaps = true, .firstGuard = m_site.level().guards.size()},
                                        Effort::Quick,
                                        m_request.seed,
                                        m_request.jobs};
            applyChanges(tuneLevel(stage, target, options, m_quietly, m_cache).changes, level);
            stage = staged(level);
            measure();
        }
        design.level = std::move(level);
        const double miss = findShortfalls(design, stage);
        return {std::move(design), scored.layout, miss, scored.cost};
    }

    /// Returns how bad they are together.
    double findShortfalls(Design& design, const std::shared_ptr<const Stage>& stage) const
    {
        double miss = 0;
        const auto fallShort = [&](double by, std::string why) {
            miss += by;
            design.shortfalls.push_back(std::move(why));
        };
        const LeewayTarget target = m_request.leeway;
        if (!target.isMetBy(design.leeway()))
            fallShort(target.missBy(design.leeway()), m_obstacle.value_or(whyMissed(design.leeway())));
        if (design.covered < m_request.coverage.value_or(0))
            fallShort(10 * (*m_request.coverage - design.covered),
                      localise("The guards see {0:.0f}% of the floor, not {1:.0f}%. More of them could see more.",
                               std::floor(100 * design.covered), 100 * *m_request.coverage));
        if (const auto wanted = static_cast<std::size_t>(m_request.guards + m_request.cameras); design.added < wanted)
            fallShort(
                1,
                localise("There is room for only {0} of the {1}, out of sight of the player's start and of safe zones.",
                         design.added, wanted));
        if (countErrors(stage, m_quietly, m_cache) > m_errorsBefore)
            fallShort(100, localise("The new guards add an error to the level's problems."));
        design.met = design.shortfalls.empty();
        return miss;
    }

    std::string whyMissed(const std::optional<double>& leeway) const
    {
        return leeway > m_request.leeway.seconds
                   ? localise("So few guards leave some way too easy. Ask for more, or for a greater leeway.")
                   : localise("So many guards leave too little room. Ask for fewer, or for a smaller leeway.");
    }

    void correctAim(const ScoredLayout& best)
    {
        if (std::abs(best.leeway - m_aim.leeway) > m_request.leeway.tolerance() || best.seen < m_aim.seen)
            m_aim.tidiness /= 2;
        if (!m_leewayErrors.empty()) {
            std::ranges::sort(m_leewayErrors);
            m_aim.leeway = std::max(0.0, m_request.leeway.seconds - m_leewayErrors[m_leewayErrors.size() / 2]);
        }
        if (m_request.coverage)
            m_aim.seen = *m_request.coverage - m_seenError + 0.01;
    }

    /// Returns whether it is among the best. Of two that share most of their routes, only the better is.
    bool keep(Attempt attempt)
    {
        const auto rankOf = [](const Attempt& ranked) { return std::pair(ranked.miss, ranked.cost); };
        const auto isAlike = [&](const Attempt& other) {
            const auto shared = std::ranges::count_if(attempt.layout, [&](const Placement& placement) {
                return std::ranges::any_of(other.layout, [&](const Placement& theirs) {
                    return theirs.candidate->trodden == placement.candidate->trodden;
                });
            });
            return 3 * shared >= 2 * std::ssize(attempt.layout);
        };
        if (std::ranges::any_of(
                m_kept, [&](const Attempt& other) { return isAlike(other) && rankOf(other) <= rankOf(attempt); }))
            return false;
        std::erase_if(m_kept, isAlike);
        const auto place = std::ranges::upper_bound(m_kept, rankOf(attempt), {}, rankOf);
        if (static_cast<std::size_t>(place - m_kept.begin()) >= m_request.results)
            return false;
        m_kept.insert(place, std::move(attempt));
        if (m_kept.size() > m_request.results)
            m_kept.pop_back();
        return true;
    }

    std::size_t metCount() const
    {
        return static_cast<std::size_t>(
            std::ranges::count_if(m_kept, [](const Attempt& kept) { return kept.design.met; }));
    }

    bool isDone() const { return metCount() >= m_request.results; }

    std::vector<Design> designs() const
    {
        std::vector<Design> result;
        std::ranges::transform(m_kept, std::back_inserter(result), &Attempt::design);
        return result;
    }

    DesignRequest m_request;
    const Progress& m_progress;
    Progress m_quietly;
    AnalysisCache m_cache;
    Site m_site;
    FloorGraph m_graph;
    PatrolPool m_pool;
    std::size_t m_errorsBefore;
    LayoutAim m_aim;
    std::optional<std::string> m_obstacle;
    std::vector<double> m_leewayErrors; ///< What the real figures were, less the model's.
    double m_seenError = 0;
    std::vector<Attempt> m_kept;
};

} // namespace

std::vector<Design> designPatrols(const std::shared_ptr<const Stage>& stage, const DesignRequest& request,
                                  const Progress& progress,
                                  const std::function<void(const std::vector<Design>&)>& improved)
{
    DesignRequest sound = request;
    sound.results = std::max<std::size_t>(sound.results, 1);
    return Designer(stage, sound, progress).run(improved);
}

} // namespace patrol
