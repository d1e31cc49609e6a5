#pragma once

#include "core/simulation/guards/guard_state.h"

#include <array>

namespace patrol {

/// Moves steered guards along their routes in the open, exactly as RouteFollower::step would. In a crowd, who turns and
/// who arrives is a coin toss to the processor, so they are sorted into batches that each take one branch.
class Cruisers {
public:
    static bool suits(const GuardState& guard)
    {
        return guard.state->plan->locomotion.unhindered && guard.routeFollower.passingThrough();
    }

    /// It has moved by the time that flush() returns.
    void add(GuardState& guard)
    {
        Batch& batch = m_batches[guard.turning ? 1 : 0];
        batch.guards[batch.count++] = &guard;
        if (batch.count == batchSize)
            move(batch);
    }

    void flush();

private:
    static constexpr std::size_t batchSize = 64;

    struct Batch {
        std::array<GuardState*, batchSize> guards;
        std::size_t count = 0;
    };

    static void move(Batch& batch);

    std::array<Batch, 2> m_batches;
};

} // namespace patrol
