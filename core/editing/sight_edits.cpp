#include "core/editing/sight_edits.h"

#include "core/editing/entity_edits.h"
#include "core/editing/geometry/transform_edits.h"
#include "core/model/lookup.h"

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

SightOwner sightOwner(const Guard& guard, const State& state, ConeMeasure measure, bool alone)
{
    const auto key = measure == ConeMeasure::Range ? &SightOverride::range : &SightOverride::angle;
    if (state.sight.*key)
        return SightOwner::State;
    return alone || guard.sight.*key ? SightOwner::Guard : SightOwner::Behaviour;
}

void setCone(Level& level, Guard& guard, std::size_t state, SightOwner owner, ConeMeasure measure, double value)
{
    const auto set = measure == ConeMeasure::Range ? setSightRange : setSightAngle;
    if (owner == SightOwner::Behaviour)
        return set(ownBehaviour(level, guard.behaviour)->sight, value);

    State* ownState = owner == SightOwner::State ? &ownBehaviour(level, guard.behaviour)->states[state] : nullptr;
    const Behaviour& behaviour = *findBehaviour(level, guard.behaviour);
    Sight sight = (ownState ? sensesOf(behaviour, {}, *ownState) : sensesOf(behaviour, guard, {})).sight;
    set(sight, value);
    SightOverride& changes = ownState ? ownState->sight : guard.sight;
    if (measure == ConeMeasure::Range) {
        changes.range = sight.range;
        changes.keepRange = sight.keepRange;
    } else {
        changes.angle = sight.angle;
        changes.keepAngle = sight.keepAngle;
    }
}

} // namespace patrol
