#pragma once

#include "core/model/senses.h"
#include "core/perception/vision.h"

namespace patrol {

/// What a guard senses with at one moment, before walls and zones. A range of 0 senses nothing.
struct Sensor {
    ViewCone cone; ///< Its eye is the ear too.
    double nearRange = 0;
    double darkRange = 0;
    double hearingRange = 0;
    bool body = false;
    HearingWalls hearingWalls = HearingWalls::Ignore;

    bool operator==(const Sensor&) const = default;
};

/// At the origin. `sawPlayer` is whether it did on the tick before, which widens the cone.
inline Sensor sensorOf(const Senses& senses, bool sawPlayer)
{
    const Sight& sight = senses.sight;
    return {.cone = {.range = sawPlayer ? sight.keepRange.value_or(sight.range) : sight.range,
                     .angle = sawPlayer ? sight.keepAngle.value_or(sight.angle) : sight.angle},
            .nearRange = sight.nearRange,
            .darkRange = darkRangeOf(sight),
            .hearingRange = senses.hearing.range,
            .body = sight.body,
            .hearingWalls = senses.hearing.walls};
}

} // namespace patrol
