#include "core/simulation/mission/door_control.h"

#include "core/simulation/mission/mission_plan.h"
#include "core/simulation/stage_plan.h"
#include "core/simulation/state_archive.h"

namespace patrol {

namespace {

/// A body that only leans on a door, at its radius, is not in the doorway.
constexpr double inDoorway = 0.99;

Segment lastStepOf(const GuardState& guard)
{
    const Walker& walker = guard.walker;
    return {walker.position - walker.velocity * guard.plan->locomotion.dt, walker.position};
}

} // namespace

DoorControl::DoorControl(const Stage& stage) : m_stage(&stage)
{
    for (const Door& door : stage.level().doors)
        m_longestReach = std::max(m_longestReach, door.reach);
}

OpenDoors DoorControl::update(const Body* player, const Items& items, std::span<const GuardState> guards,
                              const OpenDoors& before)
{
    const DoorIndex& doors = m_stage->environment().doors();
    OpenDoors open(m_stage->level().doors.size());
    if (player)
        openForPlayer(player->position, items, before, open);

    std::vector<Passage> passages;
    for (GuardIndex index = 0; index < guards.size(); ++index) {
        const GuardState& guard = guards[index];
        if (!guard.plan->mobile) // A camera may be mounted over a door.
            continue;
        const double radius = guard.plan->locomotion.area.radius();
        const Segment step = lastStepOf(guard);
        doors.forEachNear(step, std::max(m_longestReach, radius), [&](std::uint32_t door) {
            const bool passing = walksThrough(guard, {index, door});
            if (passing)
                passages.emplace_back(index, door);
            if (passing || doors.distanceTo(door, step) < inDoorway * radius)
                open[door] = true;
        });
    }
    std::ranges::sort(passages);
    passages.erase(std::unique(passages.begin(), passages.end()), passages.end());
    m_passages = std::move(passages);
    return open;
}

void DoorControl::transfer(StateArchive& archive)
{
    archive.list(m_passages, [&](Passage& passage) { archive(passage.first, passage.second); });
    archive.require(std::ranges::is_sorted(m_passages));
}

void DoorControl::openForPlayer(Vec2 place, const Items& items, const OpenDoors& before, OpenDoors& open) const
{
    const DoorIndex& doors = m_stage->environment().doors();
    const double radius = m_stage->plan().playerLocomotion().area.radius();
    const double leastReach = 1.05 * radius; // Or a broad player could never get near enough.
    doors.forEachNear({place, place}, std::max(m_longestReach, leastReach), [&](std::uint32_t index) {
        const Door& door = m_stage->level().doors[index];
        const std::optional<std::uint32_t> key = m_stage->mission().doorKeys[index];
        const double gap = doors.distanceTo(index, place);
        // A game's own body may be slimmer than the level's, and must not open a locked door by leaning on it.
        const bool holdsItOpen = before[index] && gap < inDoorway * radius;
        if (holdsItOpen || ((!key || items.holds(*key)) && gap <= std::max(door.reach, leastReach)))
            open[index] = true;
    });
}

/// From when it comes within reach, on a path that goes through, until it is out of reach or stops.
bool DoorControl::walksThrough(const GuardState& guard, const Passage& passage) const
{
    const DoorIndex& doors = m_stage->environment().doors();
    const Walker& walker = guard.walker;
    const std::uint32_t door = passage.second;
    if (!walker.pathFollower.isSet() || walker.pathFollower.endsAt(walker.position) ||
        doors.distanceTo(door, walker.position) > m_stage->level().doors[door].reach)
        return false;
    const double touch = inDoorway * guard.plan->locomotion.area.radius();
    return std::ranges::binary_search(m_passages, passage) || doors.distanceTo(door, lastStepOf(guard)) < touch ||
           headsThrough(walker, door, touch);
}

bool DoorControl::headsThrough(const Walker& walker, std::uint32_t door, double touch) const
{
    const DoorIndex& doors = m_stage->environment().doors();
    const double reach = m_stage->level().doors[door].reach;
    Segment stretch{walker.position, walker.pathFollower.aim()};
    for (const Vec2 corner : walker.pathFollower.laterCorners()) {
        // A path that leaves the door's reach first is only passing by, for now.
        if (doors.distanceTo(door, stretch) < touch || doors.distanceTo(door, stretch.to) > reach)
            break;
        stretch = {stretch.to, corner};
    }
    return doors.distanceTo(door, stretch) < touch;
}

} // namespace patrol
