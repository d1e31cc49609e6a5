#include "core/model/senses.h"

#include "core/model/level.h"

#include <algorithm>

namespace patrol {

namespace {

/// An inherited keep value widens with the cone. Left narrower, it would lose the player on the tick after each
/// sighting.
void overrideCone(double& usual, std::optional<double>& keep, std::optional<double> newUsual,
                  std::optional<double> newKeep)
{
    usual = newUsual.value_or(usual);
    if (newKeep)
        keep = newKeep;
    else if (keep && newUsual)
        keep = std::max(*keep, usual);
}

void applyOverrides(Senses& senses, const SightOverride& sight, const HearingOverride& hearing)
{
    overrideCone(senses.sight.range, senses.sight.keepRange, sight.range, sight.keepRange);
    overrideCone(senses.sight.angle, senses.sight.keepAngle, sight.angle, sight.keepAngle);
    senses.sight.nearRange = sight.nearRange.value_or(senses.sight.nearRange);
    senses.sight.body = sight.body.value_or(senses.sight.body);
    if (sight.darkRange)
        senses.sight.darkRange = sight.darkRange;
    senses.hearing.range = hearing.range.value_or(senses.hearing.range);
    senses.hearing.walls = hearing.walls.value_or(senses.hearing.walls);
}

} // namespace

Senses sensesOf(const Behaviour& behaviour, const Guard& guard, const State& state)
{
    Senses senses{behaviour.sight, behaviour.hearing};
    senses.sight.extras = senses.hearing.extras = {};
    applyOverrides(senses, guard.sight, guard.hearing);
    applyOverrides(senses, state.sight, state.hearing);
    if (senses.sight.range == 0) {
        senses.sight.keepRange.reset();
        senses.sight.darkRange.reset();
        senses.sight.nearRange = 0;
    }
    return senses;
}

double darkRangeOf(const Sight& sight)
{
    return std::min(sight.darkRange.value_or(sight.range / 3), sight.range);
}

} // namespace patrol
