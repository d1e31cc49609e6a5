#pragma once

#include "core/analysis/exposure/cell_grid.h"
#include "core/analysis/scope.h"
#include "core/simulation/replay/replay.h"

#include <memory>
#include <optional>
#include <vector>

namespace patrol {

constexpr double defaultSneakSeconds = 300;

/// How much room for error a way must leave. docs/rating.md defines both.
struct Tolerance {
    double margin = 0; ///< Seconds.
    double clearance = 0;

    bool operator==(const Tolerance&) const = default;
};

enum class SneakVerdict : std::uint8_t {
    Found,
    None,   ///< There is no way at this cell size within this span.
    GaveUp, ///< The search ran out of memory, or found nothing that held up in a real run. There may be a way.
};

/// The player stands still from the end of tick `from` to the end of tick `to`.
struct Pause {
    Vec2 place;
    Tick from = 0;
    Tick to = 0;
};

/// The moment at which the player is nearest to a place that some guard sees.
struct CloseCall {
    Tick tick = 0;
    GuardIndex guard = 0;
    Vec2 place;
    Vec2 guardPlace;
    double margin = 0; ///< The distance to that place.
};

/// Something that a way does for its mission.
struct MissionStep {
    enum class Kind : std::uint8_t {
        Take,   ///< An item that matters.
        Unlock, ///< It passes a door with its key.
        Follow, ///< It passes a locked door that a guard has opened.
    };

    Kind kind = Kind::Take;
    Tick tick = 0;
    std::uint32_t index = 0; ///< Of the level's item or door.
    Vec2 place;              ///< The player's.
};

/// A way through that was run through the real step: it ends in an escape, and no guard senses or touches the player.
struct SneakWay {
    Replay replay;
    std::vector<Vec2> places; ///< The player's at each tick, from 0 to the escape.
    std::vector<Pause> waits;
    std::vector<MissionStep> steps;
    Tick ticksCreeping = 0;            ///< Those in which it moves within earshot.
    std::optional<CloseCall> tightest; ///< Nothing if no guard sees anything.

    Tick ticks() const { return static_cast<Tick>(places.size()) - 1; }
};

enum class Obstacle : std::uint8_t {
    Guards,
    Walls,   ///< Even with no guards there is no way.
    Time,    ///< Even with no guards the goal is too far for the span.
    Mission, ///< Even with no guards, locked doors or items out of reach close the way.
};

/// How far the player can get unnoticed.
struct SneakReach {
    Obstacle obstacle = Obstacle::Guards;
    CellGrid grid;
    std::vector<bool> reached;
    Vec2 nearest;                             ///< The reached place from which the goal is the shortest walk.
    std::vector<GuardIndex> blockers;         ///< Who watches the border between there and the goal, the most first.
    std::optional<std::uint32_t> missingItem; ///< The one that it needs next. It then stands for the goal above.
};

struct SneakResult {
    Assumptions assumed;
    Tolerance tolerance;
    SneakVerdict verdict = SneakVerdict::GaveUp;
    std::optional<SneakWay> way;     ///< With Found.
    std::optional<SneakReach> reach; ///< With None.
};

/// Searches for the earliest way to the goal on which no guard sees, hears or touches the player. Throws AnalysisError
/// for a level that lacks either, or has too many items to order.
SneakResult findSneakWay(const std::shared_ptr<const Stage>& stage,
                         const Scope& scope = {.seconds = defaultSneakSeconds}, const Progress& progress = {},
                         const AnalysisCache& cache = {}, const Tolerance& tolerance = {});

} // namespace patrol
