#pragma once

#include "core/analysis/scope.h"
#include "core/simulation/replay/replay.h"

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace patrol {

enum class BotKind : std::uint8_t { Rush, Cautious, Evader };

/// In the order of BotKind.
constexpr std::array<std::string_view, 3> botNames{"rush", "cautious", "evader"};
constexpr int mostTrialRuns = 1'000'000;

struct TrialPlan {
    int runs = 100;
    double seconds = 300; ///< A run that lasts this long has timed out.
    BotKind bot = BotKind::Rush;
    std::optional<Seed> firstSeed; ///< The level's, unless given. Each run takes the next.
    unsigned jobs = 0;             ///< Threads; 0 for one a core. The result does not depend on it.
};

/// It depends on the level, the bot, the span and its own seed alone, so batches can be split and joined.
struct TrialRun {
    Seed seed = 0;
    Outcome outcome = Outcome::Running; ///< Still running means that it timed out.
    Tick ticks = 0;
    Vec2 end; ///< Where the player was at the end.
    std::optional<GuardIndex> caughtBy;
    std::vector<GuardIndex> discoveredBy; ///< In order, once for each discovery.

    bool operator==(const TrialRun&) const = default;
};

struct Trials {
    Assumptions assumed; ///< Its seed is the first run's.
    BotKind bot = BotKind::Rush;
    std::vector<TrialRun> runs;
};

/// Throws AnalysisError for a level with no player.
Trials runTrials(const std::shared_ptr<const Stage>& stage, const TrialPlan& plan, const Progress& progress = {});

/// Plays the run with that seed again, and records it.
Replay replayOfTrial(const std::shared_ptr<const Stage>& stage, BotKind bot, Seed seed, Tick ticks,
                     const Progress& progress = {});

/// "caught", "escaped" or "timeout".
std::string_view trialOutcomeName(Outcome outcome);

} // namespace patrol
