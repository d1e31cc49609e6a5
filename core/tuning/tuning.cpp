#include "core/tuning/tuning.h"

#include "core/analysis/checks/checks.h"
#include "core/base/parallel.h"
#include "core/tuning/estimator.h"

#include <algorithm>
#include <cmath>

namespace patrol {
namespace {

/// Proposals are estimated this many at a time, however many threads there are.
constexpr std::size_t proposalsPerWave = 8;

/// A level with some changes, and its real rating.
struct Version {
    std::vector<Adjustment> changes;
    std::shared_ptr<const Stage> stage;
    Rating rating;
};

struct Trial {
    Proposal proposal;
    LeewayEstimate estimate;
};

class Tuner {
public:
    Tuner(const std::shared_ptr<const Stage>& stage, const TuningOptions& options, const Progress& progress,
          AnalysisCache cache)
        : m_options(options), m_progress(progress), m_quietly{progress.stop}, m_cache(std::move(cache)),
          m_random(options.seed, "tuning"),
          m_original{{}, stage, rateLevel(stage, {}, RatingDetail::Leeway, m_quietly, m_cache)}
    {
    }

    const Version& original() const { return m_original; }
    Tuning resultOf(const Version& version) const
    {
        const Rating& rating = version.rating;
        return {version.changes, m_original.rating.leeway, rating.leeway,
                rating.ways.empty() ? std::vector<Vec2>() : rating.ways.front().way.places};
    }

    /// Adds one change at a time, each where the level is then hardest.
    Version approach(LeewayTarget target)
    {
        const int rounds = 2 + 2 * triesFactor(m_options.effort);
        Version current = m_original;
        Version best = current;
        for (int round = 0; round < rounds && !target.isMetBy(best.rating.leeway); ++round) {
            m_progress.report(static_cast<double>(round) / rounds);
            std::optional<Version> next = step(current, target);
            if (!next)
                break;
            current = std::move(*next);
            if (target.missBy(current.rating.leeway) < target.missBy(best.rating.leeway))
                best = current;
        }
        return withoutNeedlessChanges(std::move(best), target);
    }

    /// Single changes that take the leeway noticeably toward the target, each of another parameter.
    void suggest(LeewayTarget target, const std::function<bool(const Version&)>& wantsMoreAfter)
    {
        const std::optional<double> before = m_original.rating.leeway;
        const auto isNoticeable = [&](const std::optional<double>& leeway) {
            const double sign = before < target.seconds ? 1 : -1;
            return leeway &&
                   (!before || sign * (*leeway - *before) >= std::clamp(*before / 10, leewayStep, 0.3) - 1e-9);
        };
        const LeewayEstimator estimator(*m_original.stage, m_original.rating, m_cache, m_progress.stop);
        std::vector<Proposal> proposals = proposalsFor(m_original, target);
        const int waves = mostWaves(4, m_original, target);
        for (int wave = 0; wave < waves && !proposals.empty(); ++wave) {
            m_progress.report(static_cast<double>(wave) / waves);
            std::vector<Trial> trials = takeWave(proposals, m_original, estimator, target);
            std::vector<Parameter> used;
            for (const Trial& trial : trials) {
                const Parameter& parameter = trial.proposal.change.parameter;
                if (!isNoticeable(trial.estimate.leeway) || std::ranges::count(used, parameter) > 0)
                    continue;
                const Version version = with(m_original, trial.proposal.change);
                if (!isNoticeable(version.rating.leeway) || addsErrors(version))
                    continue;
                if (!wantsMoreAfter(version))
                    return;
                used.push_back(parameter);
                std::erase_if(proposals, [&](const Proposal& other) { return other.change.parameter == parameter; });
            }
        }
    }

private:
    /// One change can ease one way, but few tighten every way, so those are looked for further.
    int mostWaves(int usual, const Version& from, LeewayTarget target) const
    {
        const bool looksFurther = from.rating.leeway > target.seconds && m_options.effort != Effort::Quick;
        return (looksFurther ? 10 : usual) * triesFactor(m_options.effort);
    }

    std::shared_ptr<const Stage> staged(const Stage& from, std::span<const Adjustment> changes) const
    {
        auto level = std::make_shared<Level>(from.level());
        applyChanges(changes, *level);
        return std::make_shared<const Stage>(std::move(level), from.sharedTerrain());
    }

    std::vector<Proposal> proposalsFor(const Version& from, LeewayTarget target)
    {
        const auto direction = from.rating.leeway < target.seconds ? TuningDirection::Easier : TuningDirection::Harder;
        return proposeChanges(*from.stage, from.rating, direction, m_options.limits, m_random);
    }

    Version rated(std::vector<Adjustment> changes) const
    {
        auto stage = staged(*m_original.stage, changes);
        return {std::move(changes), stage, rateLevel(stage, {}, RatingDetail::Leeway, m_quietly, m_cache)};
    }

    /// A second change to one parameter joins the first.
    Version with(const Version& version, const Adjustment& change) const
    {
        std::vector<Adjustment> changes = version.changes;
        const auto earlier = std::ranges::find(changes, change.parameter, &Adjustment::parameter);
        if (earlier == changes.end())
            changes.push_back(change);
        else
            earlier->to = change.to;
        std::erase_if(changes, [](const Adjustment& kept) { return kept.from == kept.to; });
        return rated(std::move(changes));
    }

    bool addsErrors(const Version& version)
    {
        const std::size_t errors = countErrors(version.stage, m_quietly, m_cache);
        if (errors > 0 && !m_originalErrors)
            m_originalErrors = countErrors(m_original.stage, m_quietly, m_cache);
        return errors > m_originalErrors.value_or(0);
    }

    /// Bisects a change that takes the leeway past the target. `leewayWith` is an estimate, or the real thing.
    template <typename Measure>
    void cutDown(const Adjustment& change, const Version& from, std::optional<double> leeway, LeewayTarget target,
                 int mostTries, const Measure& leewayWith) const
    {
        const bool wasBelow = from.rating.leeway < target.seconds;
        const auto overshoots = [&] { return (leeway < target.seconds) != wasBelow; };
        if (!overshoots())
            return;
        double enough = 1;
        double tooLittle = 0;
        for (int tried = 0; tried < mostTries && !target.isMetBy(leeway); ++tried) {
            const double share = (enough + tooLittle) / 2;
            const auto part = partOf(change, share, from.stage->level());
            if (!part)
                return;
            leeway = leewayWith(*part);
            (overshoots() ? enough : tooLittle) = share;
        }
    }

    std::optional<Trial> tryOut(const Proposal& proposal, const Version& from, const LeewayEstimator& estimator,
                                LeewayTarget target) const
    {
        const auto stage = staged(*from.stage, {&proposal.change, 1});
        if (!looksNatural(proposal.change, *from.stage, *stage))
            return std::nullopt;
        Trial best{proposal, estimator.estimate(stage->level())};
        const Adjustment& whole = proposal.change;
        cutDown(whole, from, best.estimate.leeway, target, 2, [&](const Adjustment& part) {
            const auto partly = staged(*from.stage, {&part, 1});
            const LeewayEstimate estimate = estimator.estimate(partly->level());
            if (target.missBy(estimate.leeway) <= target.missBy(best.estimate.leeway) &&
                looksNatural(part, *from.stage, *partly))
                best = {{part, proposal.size * (part.to - part.from) / (whole.to - whole.from)}, estimate};
            return estimate.leeway;
        });
        return best;
    }

    /// Estimates the first few proposals, and removes them. The trials nearest the target come first, and of those
    /// that meet it, the smallest.
    std::vector<Trial> takeWave(std::vector<Proposal>& proposals, const Version& from, const LeewayEstimator& estimator,
                                LeewayTarget target) const
    {
        std::vector<std::optional<Trial>> tried(std::min(proposalsPerWave, proposals.size()));
        forEachInParallel(tried.size(), m_options.jobs,
                          [&](std::size_t index) { tried[index] = tryOut(proposals[index], from, estimator, target); });
        proposals.erase(proposals.begin(), proposals.begin() + std::ssize(tried));
        std::vector<Trial> trials;
        for (const std::optional<Trial>& trial : tried) {
            if (trial)
                trials.push_back(*trial);
        }
        std::ranges::stable_sort(trials, {}, [&](const Trial& trial) {
            return std::pair(std::max(target.missBy(trial.estimate.leeway), target.tolerance()), trial.proposal.size);
        });
        return trials;
    }

    /// The real rating of the change, or of as much of it as comes nearest the target.
    Version verify(const Adjustment& change, const Version& from, LeewayTarget target) const
    {
        Version best = with(from, change);
        cutDown(change, from, best.rating.leeway, target, 3, [&](const Adjustment& part) {
            Version version = with(from, part);
            const std::optional<double> leeway = version.rating.leeway;
            if (target.missBy(leeway) <= target.missBy(best.rating.leeway) &&
                looksNatural(part, *from.stage, *version.stage))
                best = std::move(version);
            return leeway;
        });
        return best;
    }

    /// The version with one more change that comes nearest the target.
    std::optional<Version> step(const Version& from, LeewayTarget target)
    {
        const LeewayEstimator estimator(*from.stage, from.rating, m_cache, m_progress.stop);
        std::vector<Proposal> proposals = proposalsFor(from, target);
        const double miss = target.missBy(from.rating.leeway);
        const auto gains = [&](const std::optional<double>& leeway) {
            return target.missBy(leeway) < miss - 1e-9 || (leeway && !from.rating.leeway);
        };

        std::vector<Trial> others;
        const auto makesHeadway = [&](const Trial& trial) {
            return target.missBy(trial.estimate.leeway) < 0.75 * miss;
        };
        const int fewestWaves = 2 * triesFactor(m_options.effort);
        for (int wave = 0; wave < mostWaves(2, from, target) && !proposals.empty(); ++wave) {
            if (wave >= fewestWaves && std::ranges::any_of(others, makesHeadway))
                break;
            int verified = 0;
            for (const Trial& trial : takeWave(proposals, from, estimator, target)) {
                if (!target.isMetBy(trial.estimate.leeway) || ++verified > 2) {
                    others.push_back(trial);
                } else if (Version version = verify(trial.proposal.change, from, target);
                           target.isMetBy(version.rating.leeway) && !addsErrors(version)) {
                    return version;
                } else {
                    others.push_back({trial.proposal, {version.rating.leeway, trial.estimate.ease}});
                }
            }
        }

        // Where several ways are equally forgiving, no one change may tell. One that slows the best of them, or lets
        // the player get further, is then a step toward those that do.
        const double easier = from.rating.leeway < target.seconds ? 1 : -1;
        const LeewayEstimate& base = estimator.ofRatedLevel();
        std::erase_if(others, [&](const Trial& trial) {
            const bool isLevel = std::abs(target.missBy(trial.estimate.leeway) - miss) < 1e-6;
            return !gains(trial.estimate.leeway) && !(isLevel && easier * (trial.estimate.ease - base.ease) > 0.5);
        });
        std::ranges::stable_sort(others, {}, [&](const Trial& trial) {
            return std::tuple(!trial.estimate.leeway, target.missBy(trial.estimate.leeway),
                              -easier * trial.estimate.ease);
        });
        for (const Trial& trial : std::span(others).first(std::min<std::size_t>(others.size(), 3))) {
            Version version = verify(trial.proposal.change, from, target);
            const bool isNoWorse = gains(version.rating.leeway) || version.rating.leeway == from.rating.leeway;
            if (isNoWorse && !addsErrors(version))
                return version;
        }
        return std::nullopt;
    }

    /// Drops each change that the rest do as well without, and halves each that half of will do.
    Version withoutNeedlessChanges(Version version, LeewayTarget target)
    {
        const auto adopt = [&](std::vector<Adjustment> changes) {
            Version smaller = rated(std::move(changes));
            const bool isAsGood = target.isMetBy(smaller.rating.leeway) ||
                                  target.missBy(smaller.rating.leeway) <= target.missBy(version.rating.leeway);
            if (!isAsGood || addsErrors(smaller))
                return false;
            version = std::move(smaller);
            return true;
        };
        for (std::size_t index = version.changes.size(); m_options.effort != Effort::Quick && index-- > 0;) {
            std::vector<Adjustment> fewer = version.changes;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
            if (!fewer.empty() && adopt(fewer))
                continue;
            while (const auto half = partOf(version.changes[index], 0.5, m_original.stage->level())) {
                std::vector<Adjustment> smaller = version.changes;
                smaller[index] = *half;
                if (!looksNatural(*half, *m_original.stage, *staged(*m_original.stage, smaller)) || !adopt(smaller))
                    break;
            }
        }
        return version;
    }

    TuningOptions m_options;
    const Progress& m_progress;
    Progress m_quietly;
    AnalysisCache m_cache;
    Random m_random;
    Version m_original;
    std::optional<std::size_t> m_originalErrors;
};

/// About a grade away.
LeewayTarget nextTarget(const std::optional<double>& leeway, TuningDirection direction)
{
    if (direction == TuningDirection::Harder)
        return {*leeway / 2};
    return {leeway ? std::min(*leeway * 1.6 + 0.3, greatestLeeway) : leastFairLeeway};
}

} // namespace

Tuning tuneLevel(const std::shared_ptr<const Stage>& stage, LeewayTarget target, const TuningOptions& options,
                 const Progress& progress, const AnalysisCache& cache)
{
    Tuner tuner(stage, options, progress, cache);
    return tuner.resultOf(tuner.approach(target));
}

std::vector<Tuning> suggestTunings(const std::shared_ptr<const Stage>& stage, TuningDirection direction,
                                   const TuningOptions& options, const Progress& progress, const AnalysisCache& cache,
                                   const std::function<void(const Tuning&)>& found)
{
    constexpr std::size_t mostSuggestions = 5;
    Tuner tuner(stage, options, progress, cache);
    const std::optional<double> before = tuner.original().rating.leeway;
    const bool isEasier = direction == TuningDirection::Easier;
    if (isEasier ? before == greatestLeeway : before.value_or(0) == 0)
        return {};

    std::vector<Tuning> suggestions;
    const auto offer = [&](Tuning tuning) {
        suggestions.push_back(std::move(tuning));
        if (found)
            found(suggestions.back());
        return suggestions.size() < mostSuggestions;
    };
    const LeewayTarget target = nextTarget(before, direction);
    tuner.suggest(target, [&](const Version& version) { return offer(tuner.resultOf(version)); });
    if (!suggestions.empty())
        return suggestions;
    if (auto removal = isEasier ? findRemoval(stage, options.limits, progress, cache) : std::nullopt)
        offer(std::move(*removal));
    const Version version = tuner.approach(target);
    if (version.rating.leeway && (isEasier ? version.rating.leeway > before : version.rating.leeway < before))
        offer(tuner.resultOf(version));
    return suggestions;
}

} // namespace patrol
