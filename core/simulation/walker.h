#pragma once

#include "core/simulation/course.h"
#include "core/steering/body.h"

namespace patrol {

/// What a walker means to do where its course ends. Only a steered one needs to know beforehand.
enum class Ending : std::uint8_t { PassThrough, Halt };

/// A guard's legs, or the player's. walk(), stand() and settle() each take one tick.
struct Walker : Body {
    Course course;

    /// Along the course, which must be set.
    void walk(const Gait& gait, double speed, Ending ending)
    {
        if (gait.steered)
            steer(gait, speed, ending);
        else
            stride(gait, speed);
    }

    /// A steered walker brakes.
    void stand(const Gait& gait);
    /// Goes to the place, or as near as it can, and there faces `look`.
    void settle(const Gait& gait, double speed, Vec2 place, const std::optional<Vec2>& look);
    /// By one tick's turn at most. `direction` is of length 1.
    void turnToward(Vec2 direction, const Gait& gait);

private:
    void stride(const Gait& gait, double speed);
    void steer(const Gait& gait, double speed, Ending ending);
    bool coast(const Gait& gait, Vec2 newVelocity);
    bool slideOn(const Gait& gait);
};

} // namespace patrol
