#pragma once

#include "core/base/progress.h"
#include "core/simulation/world.h"

#include <memory>

namespace patrol {

/// A run to be shown, from its start.
struct Clip {
    std::shared_ptr<const Stage> stage;
    Replay replay;
    PlayerPresence presence = PlayerPresence::Present;
    Tick ticks = 0; ///< The run may end sooner.

    World start() const;
    bool isOver(const World& world) const { return world.tick() >= ticks || world.outcome() != Outcome::Running; }
};

/// The whole recording. One that does not say how long it is gets at least a minute, as `patrol simulate` gives it.
Clip clipOfReplay(std::shared_ptr<const Stage> stage, Replay replay);

/// The guards alone, until all their laps and sweeps come round together, so that it loops without a jump. If that
/// takes over a minute, it is the longest lap, up to two minutes.
Clip clipOfLap(std::shared_ptr<const Stage> stage, std::optional<Seed> seed = {}, const Progress& progress = {});

} // namespace patrol
