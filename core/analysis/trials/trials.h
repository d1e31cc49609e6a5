#pragma once

#include "core/analysis/scope.h"
#include "core/simulation/replay/replay.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace patrol {

enum class BotKind : std::uint8_t { Rush, Cautious, Evader, Person };
enum class Skill : std::uint8_t { Novice, Average, Expert };

// In the order of their enumerations.
constexpr std::array<std::string_view, 4> botNames{"rush", "cautious", "evader", "person"};
constexpr std::array<std::string_view, 3> skillNames{"novice", "average", "expert"};
constexpr int mostTrialRuns = 1'000'000;

struct TrialPlan {
    int runs = 100;
    double seconds = 300; ///< A run has timed out this long after its start.
    BotKind bot = BotKind::Rush;
    Skill skill = Skill::Average;      ///< Of a person.
    std::optional<double> startWithin; ///< Seconds. Unless given, whole cycles of the guards: see startRangeFor().
    std::optional<Seed> firstSeed;     ///< The level's, unless given. Each run takes the next.
    unsigned jobs = 0;                 ///< Threads; 0 for one a core. The result does not depend on it.
};

/// It depends on the level, the plan and its own seed alone, so batches can be split and joined.
struct TrialRun {
    Seed seed = 0;
    Outcome outcome = Outcome::Running; ///< Still running means that it timed out.
    Tick start = 0;                     ///< The guards had the level to themselves until the end of this tick.
    Tick ticks = 0;                     ///< The one in which it ended.
    Vec2 end;                           ///< Where the player was at the end.
    std::optional<GuardIndex> caughtBy;
    // In order, and once for each time.
    std::vector<GuardIndex> noticedBy; ///< Began to see, hear or touch the player.
    std::vector<GuardIndex> discoveredBy;
    std::vector<GuardIndex> alarmsBy;

    Tick duration() const { return ticks - start; }
    bool unnoticed() const { return outcome == Outcome::Escaped && noticedBy.empty(); }
    bool operator==(const TrialRun&) const = default;
};

struct Trials {
    Assumptions assumed; ///< Its seed is the first run's.
    TrialPlan plan;      ///< With its range of starts filled in.
    std::vector<TrialRun> runs;
    std::optional<std::string> caveat; ///< What about the level makes the rates mislead, in words.
};

/// Throws AnalysisError for a level with no player.
Trials runTrials(const std::shared_ptr<const Stage>& stage, const TrialPlan& plan, const Progress& progress = {});

/// Plays the plan's run with that seed again, and records it.
Replay replayOfTrial(const std::shared_ptr<const Stage>& stage, const TrialPlan& plan, Seed seed,
                     const Progress& progress = {});

/// "caught", "escaped" or "timeout".
std::string_view trialOutcomeName(Outcome outcome);

} // namespace patrol
