#include "core/api/c/views.h"

#include "core/perception/environment.h"
#include "core/simulation/mission/mission_plan.h"

#include <charconv>

namespace patrol::c {

namespace {

template <auto... Values>
constexpr bool countUpFromZero()
{
    int expected = 0;
    return ((static_cast<int>(Values) == expected++) && ...);
}

// The header's constants are these values, and can never change.
static_assert(countUpFromZero<Outcome::Running, Outcome::Caught, Outcome::Escaped>());
static_assert(
    countUpFromZero<EventType::Discover, EventType::Catch, EventType::Drop, EventType::Alarm, EventType::Escape,
                    EventType::StateChange, EventType::Take, EventType::Noise, EventType::Open, EventType::Close>());
static_assert(countUpFromZero<EventCause::None, EventCause::Sight, EventCause::Footsteps, EventCause::Noise,
                              EventCause::Alarm, EventCause::Unseen, EventCause::Done, EventCause::Time,
                              EventCause::Suspicion, EventCause::Strayed, EventCause::Blocked>());
static_assert(countUpFromZero<Action::Patrol, Action::Stand, Action::Sweep, Action::Watch, Action::Seek, Action::Pursue,
                              Action::Investigate, Action::Search, Action::Flee>());

template <typename List>
std::int32_t countOf(const List& list)
{
    return static_cast<std::int32_t>(list.size());
}

std::int32_t indexOrNone(std::optional<std::uint32_t> index)
{
    return index ? static_cast<std::int32_t>(*index) : PATROL_NONE;
}

/// From "#rrggbb".
std::uint32_t colourNumber(std::string_view colour)
{
    std::uint32_t number = 0;
    std::from_chars(colour.data() + 1, colour.data() + colour.size(), number, 16);
    return number;
}

} // namespace

void describe(patrol_level& out, const Session& session)
{
    const Level& level = session.level();
    out.bounds_min = toC(level.bounds.least());
    out.bounds_max = toC(level.bounds.greatest());
    if (level.goal) {
        out.goal = toC(level.goal->position);
        out.goal_radius = level.goal->radius;
    }
    out.tick_rate = level.tickRate;
    out.guard_count = countOf(level.guards);
    out.vehicle_count = countOf(level.vehicles);
    out.item_count = countOf(level.items);
    out.door_count = countOf(level.doors);
    out.light_count = countOf(level.lights);
    out.wall_count = countOf(level.walls);
    out.warning_count = countOf(session.warnings());
    out.has_player = level.player.has_value();
    out.has_goal = level.goal.has_value();
}

void describe(patrol_status& out, const Run& run)
{
    const World& world = run.session.world();
    out.tick = world.tick();
    out.score = world.score();
    out.outcome = static_cast<patrol_outcome>(world.outcome());
    out.event_count = countOf(run.events);
    out.required_left = static_cast<std::int32_t>(world.requiredLeft());
    out.throws_left = world.throwsLeft();
    out.times_noticed = world.timesNoticed();
    out.recording = run.session.isRecording();
}

void describe(patrol_player& out, const World& world)
{
    const std::optional<PlayerView> player = world.player();
    if (!player)
        throw std::logic_error("The level has no player.");
    const Environment& environment = world.stage().environment();
    out.pose = {toC(player->position), toC(player->velocity), toC(player->facing)};
    out.radius = world.stage().level().player->radius;
    out.speed = world.stage().level().player->speed;
    out.in_dark = environment.inDark(player->position, world.fixtures());
    out.in_cover = environment.inCover(player->position);
    out.in_noisy_zone = environment.inNoisyZone(player->position);
}

void describe(patrol_event& out, const Event& event)
{
    out.tick = event.tick;
    out.points = event.points;
    out.place = toC(event.place);
    out.player_place = toC(event.playerPlace);
    out.range = event.range;
    out.type = static_cast<patrol_event_type>(event.type);
    out.cause = static_cast<patrol_cause>(event.cause);
    out.guard = indexOrNone(event.guard);
    out.from_state = event.guard ? static_cast<std::int32_t>(event.fromState) : PATROL_NONE;
    out.to_state = event.guard ? static_cast<std::int32_t>(event.toState) : PATROL_NONE;
    out.item = indexOrNone(event.item);
    out.door = indexOrNone(event.door);
}

void describe(patrol_guard& out, const World& world, std::size_t index)
{
    const GuardView guard = world.guard(index);
    const State& state = guard.behaviour->states[guard.state];
    out.pose = {toC(guard.position), toC(guard.velocity), toC(guard.cone.facing)};
    out.last_known = toC(guard.lastKnown.value_or(Vec2{}));
    out.destination = toC(guard.destination.value_or(Vec2{}));
    out.radius = guard.behaviour->radius;
    out.suspicion = guard.suspicion;
    out.sight_range = guard.cone.range;
    out.sight_angle = guard.cone.angle;
    out.near_range = guard.sensor.nearRange;
    out.dark_range = guard.sensor.darkRange;
    out.hearing_range = guard.sensor.hearingRange;
    out.state = static_cast<std::int32_t>(guard.state);
    out.state_count = countOf(guard.behaviour->states);
    out.action = static_cast<patrol_action>(state.action);
    out.colour = colourNumber(state.colour);
    out.sees_player = guard.seesPlayer;
    out.hears_player = guard.hearsPlayer;
    out.switched_off = guard.switchedOff;
    out.has_last_known = guard.lastKnown.has_value();
    out.has_destination = guard.destination.has_value();
}

void describe(patrol_item& out, const World& world, std::size_t index)
{
    const Item& item = world.stage().level().items[index];
    const ItemView view = world.item(index);
    out.position = toC(item.position);
    out.radius = item.radius;
    out.seconds_left = world.stage().toSeconds(view.ticksLeft);
    out.required = item.required;
    out.taken = view.taken;
    out.available = view.available;
}

void describe(patrol_door& out, const World& world, std::size_t index)
{
    const Door& door = world.stage().level().doors[index];
    const std::optional<std::uint32_t> key = world.stage().mission().doorKeys[index];
    const bool keyExists = key && *key != MissionPlan::noItem;
    out.position = toC(Rect::around(door.points).centre());
    out.key = indexOrNone(keyExists ? key : std::nullopt);
    out.open = world.fixtures().doorOpen[index];
    out.locked = key && !(keyExists && world.item(*key).taken);
    out.blocks_movement = door.blocks != Blocks::Sight;
    out.blocks_sight = door.blocks != Blocks::Movement;
}

void describe(patrol_light& out, const World& world, std::size_t index)
{
    const Light& light = world.stage().level().lights[index];
    out.position = toC(light.position);
    out.radius = light.radius;
    out.on = world.fixtures().lightOn[index];
}

void describe(patrol_wall& out, const World& world, std::size_t index)
{
    const Wall& wall = world.stage().level().walls[index];
    out.closed = wall.closed;
    out.blocks_movement = wall.blocks != Blocks::Sight;
    out.blocks_sight = wall.blocks != Blocks::Movement;
}

std::vector<Vec2> outlineOf(const World& world, patrol_kind kind, std::int32_t index)
{
    const Level& level = world.stage().level();
    const Environment& environment = world.stage().environment();
    switch (kind) {
    case PATROL_KIND_WALL:
        return level.walls[checkedIndex(index, level.walls.size(), "wall")].points;
    case PATROL_KIND_DOOR:
        return level.doors[checkedIndex(index, level.doors.size(), "door")].points;
    case PATROL_KIND_GUARD:
        return environment.visibleRegion(world.guard(checkedIndex(index, world.guardCount(), "guard")).cone,
                                         world.fixtures());
    case PATROL_KIND_LIGHT:
        return environment.litRegion(checkedIndex(index, level.lights.size(), "light"), world.fixtures());
    default:
        throw std::invalid_argument("Only a guard, a door, a light and a wall have an outline.");
    }
}

} // namespace patrol::c
