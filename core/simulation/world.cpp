#include "core/simulation/world.h"

#include "core/simulation/guards/guard_tick.h"
#include "core/simulation/mission/mission_tick.h"
#include "core/simulation/stage_plan.h"
#include "core/simulation/world_state.h"

namespace patrol {

namespace {

WorldState openingState(std::shared_ptr<const Stage> shared, Seed seed, PlayerPresence presence)
{
    const Stage& stage = *shared;
    const bool hasPlayer = presence == PlayerPresence::Present && stage.level().player;
    return {.stage = std::move(shared),
            .seed = seed,
            .player = hasPlayer ? std::optional(PlayerState(stage, seed)) : std::nullopt,
            .guards = GuardFactory(stage, seed),
            .vehicles = Vehicles(stage.plan().vehicles(), seed),
            .items = Items(stage),
            .doorControl = DoorControl(stage)};
}

void stepVehicles(WorldState& world)
{
    using Kind = VehiclesPlan::Mark::Kind;
    const std::vector<VehiclesPlan::Mark>& marks = world.stage->plan().vehicles().marks;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (marks[index].kind == Kind::Guard)
            world.vehicles.placeMark(index, world.guards.onDuty()[marks[index].guard].walker);
        else if (marks[index].kind == Kind::Player && world.player)
            world.vehicles.placeMark(index, world.player->body());
    }
    std::vector<Body> before;
    if (!world.stage->level().doors.empty())
        before.assign(world.vehicles.bodies().begin(), world.vehicles.bodies().end());
    world.vehicles.step();
    stopVehiclesAtDoors(world, before);
}

void stepGuards(WorldState& world)
{
    WorldState::RunStatus& status = world.status;
    GuardTick guards(*world.stage, world.fixtures, status.tick, world.player ? &*world.player : nullptr, world.events);
    guards.run(world.guards.onDuty());
    if (!guards.sensedPlayer())
        return;
    if (!status.lastNoticed || status.tick - *status.lastNoticed > world.stage->level().tickRate)
        ++status.timesNoticed;
    status.lastNoticed = status.tick;
}

RoutePhase routePhaseOf(const GuardState& guard)
{
    const RouteFollower& follower = guard.routeFollower;
    if (!guard.onRound() || !follower.route())
        return RoutePhase::OffRoute;
    if (guard.delayLeft > 0)
        return RoutePhase::Delayed;
    if (follower.walking())
        return RoutePhase::Walking;
    if (follower.held())
        return RoutePhase::Meeting;
    return follower.staying() && follower.waitLeft() == 0 ? RoutePhase::Finished : RoutePhase::Waiting;
}

void keepScore(WorldState& world)
{
    WorldState::RunStatus& status = world.status;
    for (const Event& event : world.events) {
        status.score += event.points;
        status.outwitted += event.firstDrop ? 1 : 0;
        if (event.type == EventType::Catch)
            status.outcome = Outcome::Caught;
    }

    const std::optional<Goal>& goal = world.stage->level().goal;
    if (status.outcome != Outcome::Running || !goal || !world.player || world.items.requiredLeft() > 0)
        return;
    const Body& player = world.player->body();
    if (distance(player.position, goal->position) <= goal->radius) {
        status.outcome = Outcome::Escaped;
        world.events.push_back({.type = EventType::Escape,
                                .tick = status.tick,
                                .place = player.position,
                                .facing = player.facing,
                                .playerPlace = player.position});
    }
}

} // namespace

World::World(std::shared_ptr<const Stage> stage, Seed seed, PlayerPresence presence)
    : m_state(std::make_unique<WorldState>(openingState(std::move(stage), seed, presence)))
{
    beginMission(*m_state);
}

World::World(const World& other) : m_state(std::make_unique<WorldState>(*other.m_state)) {}

World& World::operator=(const World& other)
{
    if (!m_state)
        m_state = std::make_unique<WorldState>(*other.m_state);
    else if (this != &other)
        *m_state = *other.m_state;
    return *this;
}

World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

std::span<const Event> World::step(std::optional<Vec2> input, std::optional<Vec2> throwAt)
{
    TickInput whole{.direction = input};
    if (throwAt)
        whole.throws.push_back(*throwAt);
    return runTick(whole);
}

std::span<const Event> World::step(const TickInput& input)
{
    requireValid(input, stage().level());
    return runTick(input);
}

std::span<const Event> World::stepWithNoise(Vec2 place, double range, const std::vector<bool>& guardsOff)
{
    const std::span<GuardState> guards = m_state->guards.onDuty();
    std::vector<bool> wereOff;
    for (std::size_t index = 0; index < std::min(guards.size(), guardsOff.size()); ++index)
        wereOff.push_back(std::exchange(guards[index].switchedOff, guardsOff[index]));
    const Event noise{.type = EventType::Noise, .tick = tick() + 1, .place = place, .range = range};
    const std::span<const Event> events = runTick({}, &noise);
    for (std::size_t index = 0; index < wereOff.size(); ++index)
        guards[index].switchedOff = wereOff[index];
    return events;
}

std::span<const Event> World::runTick(const TickInput& input, const Event* noise)
{
    WorldState& world = *m_state;
    world.events.clear();
    if (outcome() != Outcome::Running)
        return {};
    ++world.status.tick;
    if (world.player) {
        if (input.move)
            world.player->moveTo(*input.move);
        else
            world.player->step(input.direction, world.fixtures);
        takeAndThrow(world, input);
    }
    if (!input.noises.empty())
        makeNoises(world, input.noises);
    if (noise)
        world.events.push_back(*noise);
    stepGuards(world);
    stepVehicles(world);
    runDoorsAndTimers(world);
    keepScore(world);
    holdPlayerUntil(world.status.playerEntry);
    return world.events;
}

std::span<const Event> World::step(const Replay& replay)
{
    admitGuards(replay);
    const std::span<const Event> events = runTick(replay.tickInputAt(tick() + 1, stage().level()));
    admitGuards(replay);
    return events;
}

void World::admitGuards(const Replay& replay)
{
    holdPlayerUntil(replay.playerEntry);
    GuardFactory& guards = m_state->guards;
    const std::vector<AddedGuard>& orders = replay.addedGuards;
    while (outcome() == Outcome::Running && guards.addedCount() < orders.size() &&
           orders[guards.addedCount()].tick <= tick() + 1)
        guards.add(orders[guards.addedCount()]);
}

void World::holdPlayerUntil(Tick entry)
{
    WorldState& world = *m_state;
    world.status.playerEntry = entry;
    if (tick() < entry ? world.player.has_value() : world.waitingPlayer.has_value())
        std::swap(world.player, world.waitingPlayer);
}

void World::reset()
{
    WorldState& world = *m_state;
    world.status = {};
    holdPlayerUntil(0);
    if (world.player)
        world.player = PlayerState(stage(), world.seed);
    world.guards.reset();
    world.vehicles = Vehicles(stage().plan().vehicles(), world.seed);
    beginMission(world);
}

void World::transfer(StateArchive& archive)
{
    transferState(*m_state, archive);
}

const Stage& World::stage() const
{
    return *m_state->stage;
}

Seed World::seed() const
{
    return m_state->seed;
}

Tick World::tick() const
{
    return m_state->status.tick;
}

Outcome World::outcome() const
{
    return m_state->status.outcome;
}

std::int64_t World::score() const
{
    return m_state->status.score;
}

int World::outwitted() const
{
    return m_state->status.outwitted;
}

std::optional<PlayerView> World::player() const
{
    if (!m_state->player)
        return std::nullopt;
    const Body& body = m_state->player->body();
    return PlayerView{body.position, body.velocity, body.facing};
}

std::size_t World::guardCount() const
{
    return m_state->guards.onDuty().size();
}

GuardView World::guard(std::size_t index) const
{
    const GuardState& guard = m_state->guards.onDuty()[index];
    const Walker& walker = guard.walker;
    const std::vector<Guard>& own = stage().level().guards;
    const bool underWay = walker.pathFollower.isSet() && !walker.pathFollower.endsAt(walker.position);
    const Sensor sensor = guard.sensor();
    return {.id = index < own.size() ? own[index].id : noEntity,
            .name = m_state->guards.nameOf(index),
            .behaviour = &guard.plan->behaviour,
            .state = guard.state->index,
            .position = walker.position,
            .velocity = walker.velocity,
            .cone = sensor.cone,
            .seesPlayer = guard.sees,
            .hearsPlayer = guard.hears,
            .lastKnown = guard.lastKnown,
            .destination = underWay ? std::optional(walker.pathFollower.goal()) : std::nullopt,
            .waypoint = guard.routeFollower.cursor().index,
            .routePhase = routePhaseOf(guard),
            .sensor = sensor,
            .suspicion = guard.suspicion,
            .switchedOff = guard.switchedOff};
}

std::size_t World::vehicleCount() const
{
    return m_state->vehicles.bodies().size();
}

VehicleView World::vehicle(std::size_t index) const
{
    const Body& body = m_state->vehicles.bodies()[index];
    const Vehicles::SteeringOutput& output = m_state->vehicles.outputs()[index];
    return {body.position, body.velocity, body.facing, output.force, output.aim};
}

ItemView World::item(std::size_t index) const
{
    const Items::Status& status = m_state->items.statuses()[index];
    return {status.taken, m_state->items.available(index), status.ticksLeft};
}

std::size_t World::requiredLeft() const
{
    return m_state->items.requiredLeft();
}

int World::throwsLeft() const
{
    return stage().level().player ? stage().level().player->throws - m_state->status.thrown : 0;
}

const Fixtures& World::fixtures() const
{
    return m_state->fixtures;
}

int World::timesNoticed() const
{
    return m_state->status.timesNoticed;
}

std::uint64_t World::hash() const
{
    return hashOf(*m_state);
}

std::size_t World::footprint() const
{
    constexpr std::size_t vehicleBytes = sizeof(Body) + sizeof(Vehicles::SteeringOutput) + sizeof(NeighbourGrid::Entry);
    return sizeof(WorldState) + m_state->guards.onDuty().size_bytes() + vehicleCount() * vehicleBytes +
           m_state->vehicles.memories().size_bytes() + m_state->items.statuses().size_bytes();
}

} // namespace patrol
