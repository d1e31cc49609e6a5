#pragma once

#include "core/base/progress.h"
#include "core/simulation/replay/keyframes.h"
#include "core/simulation/world.h"

#include <memory>
#include <span>
#include <vector>

namespace patrol {

/// A run that is recorded as it is played, and can be wound to any tick in bounded memory. It can be copied and moved.
class Timeline {
public:
    explicit Timeline(std::shared_ptr<const Stage> stage, Replay replay = {},
                      PlayerPresence presence = PlayerPresence::Present);

    const World& world() const { return m_world; }
    const Replay& replay() const { return m_replay; }

    /// Runs the next tick as it was recorded. Past the recording's end, the last input holds.
    std::span<const Event> advance();
    /// Takes over: forgets what was recorded after this moment, and records and runs the next tick with this input.
    /// With nothing for an input, the last one holds, or the player goes on along its route.
    std::span<const Event> record(std::optional<Vec2> input, std::optional<Vec2> throwAt = std::nullopt);
    /// Takes over likewise, and records the next tick with this input, but stays at this one.
    void recordAhead(std::optional<Vec2> input);
    /// Takes over likewise, and adds guards to this run only, at once. Their ticks are set here.
    void addGuards(std::vector<AddedGuard> guards);

    /// Goes to the tick, or to the run's end if that comes first. The state is the same as after playing through.
    void seek(Tick tick, const Progress& progress = {});
    /// The part of a seek that runs no tick: goes to the latest known state that is not after this tick.
    void skipToward(Tick tick);
    /// Takes the keyframes of another timeline of the very same run, if they reach further.
    void adoptKeyframes(const Timeline& twin);
    /// Forgets the whole recording and goes back to the start. Added guards return to the guard factory.
    void reset();

private:
    void takeOver();

    Replay m_replay;
    World m_world;
    Keyframes m_keyframes;
};

} // namespace patrol
