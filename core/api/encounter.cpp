#include "core/api/patrol/encounter.h"

#include "core/formats/level/level_file.h"
#include "core/geometry/angle.h"
#include "core/perception/environment.h"
#include "core/simulation/event_signals.h"
#include "core/simulation/world.h"

#include <utility>

namespace patrol {
inline namespace v1 {

namespace {

Point pointOf(Vec2 v)
{
    return {v.x, v.y};
}

Actor actorOf(std::string_view name, Vec2 position, Vec2 velocity, Vec2 facing)
{
    return {name, pointOf(position), pointOf(velocity), angleOf(facing)};
}

Incident incidentOf(const Event& event, const World& world)
{
    Incident incident{.tick = event.tick,
                      .guard = event.guard,
                      .place = pointOf(event.place),
                      .playerPlace = pointOf(event.playerPlace),
                      .points = event.points};
    if (event.guard) {
        const GuardView guard = world.guard(*event.guard);
        incident.guardName = guard.name;
        incident.fromState = guard.behaviour->states[event.fromState].name;
        incident.toState = guard.behaviour->states[event.toState].name;
    }
    return incident;
}

MissionIncident missionIncidentOf(const Event& event, const Level& level)
{
    MissionIncident incident{.tick = event.tick,
                             .item = event.item,
                             .door = event.door,
                             .place = pointOf(event.place),
                             .playerPlace = pointOf(event.playerPlace),
                             .range = event.range};
    if (event.item)
        incident.name = level.items[*event.item].name;
    if (event.door)
        incident.name = level.doors[*event.door].name;
    return incident;
}

LoadedLevel loadOrExplain(const std::function<LoadedLevel()>& load)
{
    try {
        return load();
    } catch (const FileError& error) {
        throw LoadError(error.what());
    }
}

} // namespace

struct Encounter::Run {
    Run(LoadedLevel loaded, std::optional<Seed> seed)
        : stage(makeStage(std::move(loaded.level))), world(stage, seed.value_or(stage->level().seed))
    {
        for (const Diagnostic& warning : loaded.warnings)
            warnings.push_back(warning.text());
    }

    Connection listen(EventType type, Listener listener)
    {
        return events.signalFor(type).connect(
            [this, listener = std::move(listener)](const Event& event) { listener(incidentOf(event, world)); });
    }

    Connection listenToMission(EventType type, MissionListener listener)
    {
        return events.signalFor(type).connect([this, listener = std::move(listener)](const Event& event) {
            listener(missionIncidentOf(event, stage->level()));
        });
    }

    std::shared_ptr<const Stage> stage;
    World world;
    std::optional<Vec2> nextThrow;
    EventSignals events;
    std::vector<std::string> warnings;
};

Encounter Encounter::fromFile(const std::filesystem::path& file, std::optional<std::uint64_t> seed)
{
    return Encounter(std::make_unique<Run>(loadOrExplain([&] { return readLevel(file); }), seed));
}

Encounter Encounter::fromText(std::string_view json, std::optional<std::uint64_t> seed)
{
    return Encounter(std::make_unique<Run>(loadOrExplain([&] { return parseLevel(json); }), seed));
}

Encounter::Encounter(std::unique_ptr<Run> run) : m_run(std::move(run)) {}
Encounter::Encounter(Encounter&&) noexcept = default;
Encounter& Encounter::operator=(Encounter&&) noexcept = default;
Encounter::~Encounter() = default;

const std::vector<std::string>& Encounter::warnings() const
{
    return m_run->warnings;
}

int Encounter::tickRate() const
{
    return m_run->stage->level().tickRate;
}

void Encounter::step(std::optional<Point> input)
{
    const std::optional<Vec2> direction = input ? std::optional(Vec2{input->x, input->y}) : std::nullopt;
    m_run->events.publish(m_run->world.step(direction, std::exchange(m_run->nextThrow, std::nullopt)));
}

void Encounter::throwAt(Point target)
{
    m_run->nextThrow = Vec2{target.x, target.y};
}

void Encounter::reset()
{
    m_run->nextThrow.reset();
    m_run->world.reset();
}

std::int64_t Encounter::tick() const
{
    return m_run->world.tick();
}

Encounter::Status Encounter::status() const
{
    if (m_run->world.outcome() == Outcome::Running)
        return Status::Running;
    return m_run->world.outcome() == Outcome::Caught ? Status::Caught : Status::Escaped;
}

std::int64_t Encounter::score() const
{
    return m_run->world.score();
}

std::uint64_t Encounter::hash() const
{
    return m_run->world.hash();
}

std::optional<Actor> Encounter::player() const
{
    const auto view = m_run->world.player();
    if (!view)
        return std::nullopt;
    return actorOf(playerName, view->position, view->velocity, view->facing);
}

std::size_t Encounter::guardCount() const
{
    return m_run->world.guardCount();
}

GuardActor Encounter::guard(std::size_t index) const
{
    const std::string& name = m_run->stage->level().guards.at(index).name;
    const GuardView view = m_run->world.guard(index);
    const State& state = view.behaviour->states[view.state];
    return {actorOf(name, view.position, view.velocity, view.cone.facing),
            view.behaviour->name,
            state.name,
            state.colour,
            view.cone.range,
            view.cone.angle,
            view.seesPlayer,
            view.hearsPlayer};
}

std::size_t Encounter::vehicleCount() const
{
    return m_run->world.vehicleCount();
}

Actor Encounter::vehicle(std::size_t index) const
{
    const std::string& name = m_run->stage->level().vehicles.at(index).name;
    const VehicleView view = m_run->world.vehicle(index);
    return actorOf(name, view.position, view.velocity, view.facing);
}

GuardSenses Encounter::guardSenses(std::size_t index) const
{
    if (index >= guardCount())
        throw std::out_of_range("Encounter::guardSenses: no guard has this index");
    const GuardView view = m_run->world.guard(index);
    return {view.suspicion, view.sensor.nearRange, view.sensor.darkRange, view.sensor.hearingRange, view.switchedOff};
}

std::size_t Encounter::itemCount() const
{
    return m_run->stage->level().items.size();
}

ItemState Encounter::item(std::size_t index) const
{
    const Item& item = m_run->stage->level().items.at(index);
    const ItemView view = m_run->world.item(index);
    return {item.name,  pointOf(item.position), item.required,
            view.taken, view.available,         m_run->stage->toSeconds(view.ticksLeft)};
}

std::size_t Encounter::doorCount() const
{
    return m_run->stage->level().doors.size();
}

DoorState Encounter::door(std::size_t index) const
{
    return {m_run->stage->level().doors.at(index).name, m_run->world.fixtures().doorOpen[index]};
}

std::size_t Encounter::lightCount() const
{
    return m_run->stage->level().lights.size();
}

LightState Encounter::light(std::size_t index) const
{
    const Light& light = m_run->stage->level().lights.at(index);
    return {light.name, pointOf(light.position), light.radius, m_run->world.fixtures().lightOn[index]};
}

std::size_t Encounter::requiredLeft() const
{
    return m_run->world.requiredLeft();
}

int Encounter::throwsLeft() const
{
    return m_run->world.throwsLeft();
}

int Encounter::timesNoticed() const
{
    return m_run->world.timesNoticed();
}

Encounter::Connection Encounter::onDiscover(Listener listener)
{
    return m_run->listen(EventType::Discover, std::move(listener));
}

Encounter::Connection Encounter::onCatch(Listener listener)
{
    return m_run->listen(EventType::Catch, std::move(listener));
}

Encounter::Connection Encounter::onDrop(Listener listener)
{
    return m_run->listen(EventType::Drop, std::move(listener));
}

Encounter::Connection Encounter::onAlarm(Listener listener)
{
    return m_run->listen(EventType::Alarm, std::move(listener));
}

Encounter::Connection Encounter::onEscape(Listener listener)
{
    return m_run->listen(EventType::Escape, std::move(listener));
}

Encounter::Connection Encounter::onStateChange(Listener listener)
{
    return m_run->listen(EventType::StateChange, std::move(listener));
}

Encounter::Connection Encounter::onTake(MissionListener listener)
{
    return m_run->listenToMission(EventType::Take, std::move(listener));
}

Encounter::Connection Encounter::onNoise(MissionListener listener)
{
    return m_run->listenToMission(EventType::Noise, std::move(listener));
}

Encounter::Connection Encounter::onOpen(MissionListener listener)
{
    return m_run->listenToMission(EventType::Open, std::move(listener));
}

Encounter::Connection Encounter::onClose(MissionListener listener)
{
    return m_run->listenToMission(EventType::Close, std::move(listener));
}

} // namespace v1
} // namespace patrol
