#include "tests/core/simulation/scenes.h"

#include "core/formats/level/level_file.h"
#include "core/geometry/angle.h"

#include <QStringList>

#include <array>

namespace patrol::test {

Level sceneLevel(const std::string& members)
{
    return parseLevel(R"({"format": "patrol-level", "version": 2, )" + members + "}").level;
}

World sceneWorld(const std::string& members)
{
    return sceneWorld(sceneLevel(members));
}

World sceneWorld(Level level)
{
    const Seed seed = level.seed;
    return {makeStage(std::move(level)), seed};
}

std::vector<Event> runTicks(World& world, int ticks, std::optional<Vec2> input)
{
    std::vector<Event> all;
    for (int tick = 0; tick < ticks; ++tick) {
        const auto events = world.step(input);
        all.insert(all.end(), events.begin(), events.end());
    }
    return all;
}

bool runUntil(World& world, int mostTicks, const std::function<bool()>& condition, std::optional<Vec2> input)
{
    for (int tick = 0; tick < mostTicks && !condition(); ++tick)
        world.step(input);
    return condition();
}

std::vector<int> nextWaypoints(World& world, std::size_t count)
{
    std::vector<int> targets;
    while (targets.size() < count) {
        const std::uint32_t before = world.guard(0).waypoint;
        if (!runUntil(world, 3000, [&] { return world.guard(0).waypoint != before; }))
            break;
        targets.push_back(static_cast<int>(world.guard(0).waypoint));
    }
    return targets;
}

QString story(const World& world, const std::vector<Event>& events)
{
    constexpr std::array words{"discover", "catch", "drop", "alarm", "escape", "", "take", "noise", "open", "close"};
    QStringList parts;
    for (const Event& event : events) {
        if (event.type == EventType::StateChange)
            continue;
        const Level& level = world.stage().level();
        std::string who(event.guard ? world.guard(*event.guard).name : playerName);
        if (event.item || event.door)
            who = event.item ? level.items[*event.item].name : level.doors[event.door.value()].name;
        parts << QString("%1 %2 %3").arg(words.at(static_cast<std::size_t>(event.type)), who.c_str()).arg(event.tick);
    }
    return parts.join(", ");
}

QString stateName(const World& world, std::size_t guard)
{
    const GuardView view = world.guard(guard);
    return QString::fromStdString(view.behaviour->states[view.state].name);
}

double headingOf(const World& world, std::size_t guard)
{
    return angleOf(world.guard(guard).cone.facing);
}

QString mismatch(Vec2 actual, Vec2 expected, double tolerance)
{
    if (distance(actual, expected) <= tolerance)
        return {};
    return QString("(%1, %2) is not near (%3, %4)").arg(actual.x).arg(actual.y).arg(expected.x).arg(expected.y);
}

} // namespace patrol::test
