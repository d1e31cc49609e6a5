#pragma once

#include "core/simulation/routes/path_follower.h"
#include "core/steering/body.h"

namespace patrol {

/// What a walker means to do where its path ends. Only a steered one needs to know beforehand.
enum class Ending : std::uint8_t { PassThrough, Halt };

/// A guard's legs, or the player's. walk(), stand() and settle() each take one tick.
struct Walker : Body {
    /// Anything shorter has no direction worth turning to.
    static constexpr double negligible = 1e-9;

    PathFollower pathFollower;

    /// Along the path, which must be set.
    void walk(const Locomotion& locomotion, double speed, Ending ending)
    {
        if (locomotion.steered)
            steer(locomotion, speed, ending);
        else
            stride(locomotion, speed);
    }

    /// A steered walker brakes.
    void stand(const Locomotion& locomotion);
    /// Goes to the place, or as near as it can, and there faces `look`.
    void settle(const Locomotion& locomotion, double speed, Vec2 place, const std::optional<Vec2>& look);
    /// By one tick's turn at most. `direction` is of length 1.
    void turnToward(Vec2 direction, const Locomotion& locomotion);

    void transfer(StateArchive& archive);

private:
    void stride(const Locomotion& locomotion, double speed);
    void steer(const Locomotion& locomotion, double speed, Ending ending);
    bool coast(const Locomotion& locomotion, Vec2 newVelocity);
    bool slideOn(const Locomotion& locomotion);
};

} // namespace patrol
