#pragma once

#include "core/simulation/replay/timeline.h"

#include <memory>

namespace patrol::ui {

/// All that decides how a run goes.
struct RunSetup {
    std::shared_ptr<const Stage> stage;
    Replay replay;
    PlayerPresence presence = PlayerPresence::Present;
};

/// A timeline that remembers what it was set up with.
struct Run {
    explicit Run(const RunSetup& setup)
        : stage(setup.stage), presence(setup.presence), timeline(setup.stage, setup.replay, setup.presence)
    {
    }

    const World& world() const { return timeline.world(); }
    bool hasReached(Tick tick) const { return world().tick() >= tick || world().outcome() != Outcome::Running; }
    RunSetup setup() const { return {stage, timeline.replay(), presence}; }

    /// Whether a run set up so is the same at every tick. How much of it is recorded makes no difference.
    bool playsLike(const RunSetup& other) const
    {
        Replay replay = timeline.replay();
        replay.ticks = other.replay.ticks;
        return stage == other.stage && presence == other.presence && replay == other.replay;
    }

    std::shared_ptr<const Stage> stage;
    PlayerPresence presence;
    Timeline timeline;
};

} // namespace patrol::ui
