#include "core/editing/sight_edits.h"

#include "core/editing/transform_edits.h"

#include <algorithm>

namespace patrol {

void setSightRange(Sight& sight, double range)
{
    if (sight.keepRange)
        sight.keepRange = std::max(tidied(*sight.keepRange + range - sight.range), range);
    sight.range = range;
}

void setSightAngle(Sight& sight, double angle)
{
    if (sight.keepAngle)
        sight.keepAngle = std::clamp(tidied(*sight.keepAngle + angle - sight.angle), angle, 360.0);
    sight.angle = angle;
}

} // namespace patrol
