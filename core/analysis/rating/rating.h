#pragma once

#include "core/analysis/sneak/sneak.h"

#include <optional>
#include <string>
#include <vector>

// How forgiving a level is to a person. docs/rating.md defines the terms. All times here are seconds.
namespace patrol {

constexpr double defaultRatingSeconds = 120;
constexpr double leewayStep = 0.05;
constexpr double greatestLeeway = 10;
constexpr std::size_t mostDistinctWays = 5;
constexpr int mostSeedsRated = 1000;

enum class Grade : std::uint8_t { Impossible, FramePerfect, Tight, Fair, Generous, Unguarded };

// The grades' thresholds are a convention.
constexpr double leastTightLeeway = 0.2;
constexpr double leastFairLeeway = 0.6;
constexpr double leastGenerousLeeway = 1.5;

/// Of a level that has a way, and needs timing.
Grade gradeOf(double leeway);

/// The setting off that one leg allows.
struct DepartureWindow {
    double opens = 0;
    double closes = 0;
    std::optional<double> repeatsEvery;
};

/// A stretch of a way that is walked without a stop, from one place where it is safe to wait to the next.
struct Leg {
    std::vector<Vec2> points; ///< Its corners, and both its ends.
    double departs = 0;
    double arrives = 0;
    bool creeps = false;
    std::optional<DepartureWindow> window; ///< None if it is safe at any time.
};

struct RatedWay {
    double leeway = 0;
    double seconds = 0;
    SneakWay way; ///< Proved, with its replay. It has no `tightest`.
    std::vector<Leg> legs;
};

/// Where the most forgiving way fails when a little more margin is asked of it.
struct Bottleneck {
    Vec2 place;
    double seconds = 0;
    std::vector<GuardIndex> guards;
};

/// How long the quickest way with some margin takes.
struct TimeAtMargin {
    double margin = 0;
    double seconds = 0;
};

struct RatingOptions {
    Scope scope{.seconds = defaultRatingSeconds};
    std::optional<double> clearance; ///< Without one, the player's radius.

    bool operator==(const RatingOptions&) const = default;
};

enum class RatingDetail : std::uint8_t {
    Leeway,  ///< The leeway, the most forgiving way and its bottleneck. Quick enough to follow a drag.
    Verdict, ///< Also, where there is no way, whether that is only for want of clearance.
    Full,    ///< Also the other ways, the times and the idle guards.
};

struct Rating {
    Assumptions assumed;
    double clearance = 0;
    RatingDetail detail = RatingDetail::Leeway;
    std::optional<double> leeway; ///< None if there is no way.
    Grade grade = Grade::Impossible;
    std::vector<RatedWay> ways; ///< The most forgiving first.
    std::optional<Bottleneck> bottleneck;
    std::optional<SneakReach> reach;      ///< With no way: how far the player gets, and what closes the way.
    bool passableWithNoClearance = false; ///< With no way: a perfect player still gets through.
    std::vector<TimeAtMargin> times;
    std::vector<GuardIndex> idleGuards; ///< Those who make no difference.
};

/// Throws AnalysisError for a level that lacks a player or a goal, or that would take too much memory.
Rating rateLevel(const std::shared_ptr<const Stage>& stage, const RatingOptions& options = {},
                 RatingDetail detail = RatingDetail::Full, const Progress& progress = {},
                 const AnalysisCache& cache = {});

/// The leeway of one level under several seeds.
struct SeedRatings {
    struct Entry {
        Seed seed = 0;
        std::optional<double> leeway;
    };

    std::vector<Entry> seeds;
    // A seed with no way counts as below every other, and gives none.
    std::optional<double> median;
    std::optional<double> worst;
    double shareWithNoWay = 0;
};

/// Rates `count` seeds, counting up from that of the options or the level.
SeedRatings rateSeeds(const std::shared_ptr<const Stage>& stage, const RatingOptions& options, int count,
                      const Progress& progress = {}, const AnalysisCache& cache = {});

/// Whether the guards' rounds differ from seed to seed.
bool seedMatters(const Level& level);

} // namespace patrol
