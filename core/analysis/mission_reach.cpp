#include "core/analysis/mission_reach.h"

#include "core/analysis/scope.h"
#include "core/model/lookup.h"
#include "core/perception/environment.h"

#include <algorithm>

namespace patrol {

namespace {

/// Calls `visit` with each door that a way passes through, in order and perhaps twice.
template <typename Visitor>
void forEachDoorOn(const Path& way, const DoorIndex& doors, double radius, const Visitor& visit)
{
    const double touch = std::max(0.99 * radius, 1e-9);
    for (std::size_t corner = 1; corner < way.points.size(); ++corner) {
        const Segment stretch{way.points[corner - 1], way.points[corner]};
        std::vector<std::size_t> met;
        doors.forEachNear(stretch, touch, [&](std::size_t door) {
            if (doors.distanceTo(door, stretch) < touch)
                met.push_back(door);
        });
        std::ranges::stable_sort(met, {}, [&](std::size_t door) { return doors.distanceTo(door, stretch.from); });
        std::ranges::for_each(met, visit);
    }
}

std::vector<Segment> legsWalkedBy(const Guard& guard, const Route& route)
{
    const std::vector<Waypoint>& points = route.points;
    std::vector<Segment> legs;
    if (guard.position)
        legs.push_back({*guard.position, points[static_cast<std::size_t>(guard.start) % points.size()].at});
    if (route.mode == RouteMode::Loop || route.mode == RouteMode::Random)
        legs.push_back({points.back().at, points.front().at});
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (index > 0)
            legs.push_back({points[index - 1].at, points[index].at});
        for (const Branch& branch : points[index].next)
            legs.push_back({points[index].at, points[static_cast<std::size_t>(branch.to)].at});
    }
    return legs;
}

void unlockDoorsOnRounds(const Stage& stage, const Progress& progress, std::vector<bool>& locked)
{
    const Level& level = stage.level();
    for (const Guard& guard : level.guards) {
        const Route* route = findByName(level.routes, guard.route);
        const Behaviour* behaviour = findBehaviour(level, guard.behaviour);
        if (!route || !behaviour || std::ranges::count(behaviour->states, Action::Patrol, &State::action) == 0)
            continue;
        const Navigator& navigator = stage.terrain().navigator(behaviour->radius);
        for (const Segment& leg : legsWalkedBy(guard, *route)) {
            progress.throwIfCancelled();
            forEachDoorOn(navigator.approach(leg.from, leg.to), stage.environment().doors(), behaviour->radius,
                          [&](std::size_t door) { locked[door] = false; });
        }
    }
}

bool endsWithin(const Path& way, Vec2 place, double within)
{
    constexpr double rounding = 1e-6;
    return distance(way.points.back(), place) <= within + rounding;
}

} // namespace

MissionReach::MissionReach(std::shared_ptr<const Stage> stage, const Progress& progress,
                           std::optional<std::size_t> unlocked)
    : m_stage(std::move(stage)), m_amongWalls(m_stage->terrain().navigator(m_stage->level().player->radius)),
      m_start(playerStart(m_stage).value_or(m_stage->level().player->position)), m_taken(m_stage->level().items.size())
{
    for (const Door& door : m_stage->level().doors)
        m_locked.push_back(!door.key.empty() && door.blocks != Blocks::Sight);
    if (unlocked)
        m_locked[*unlocked] = false;
    if (std::ranges::count(m_locked, true) > 0)
        unlockDoorsOnRounds(*m_stage, progress, m_locked);

    meshLockedDoors();
    while (takeWhatIsInReach(progress)) {
        if (unlockDoors())
            meshLockedDoors();
    }
}

bool MissionReach::canReach(Vec2 place, double within) const
{
    return navigator().connected(m_start, place) || endsWithin(approach(place), place, within);
}

Path MissionReach::approach(Vec2 place) const
{
    return navigator().approach(m_start, place);
}

std::optional<std::size_t> MissionReach::doorBefore(Vec2 place, double within) const
{
    std::optional<std::size_t> first;
    if (const Path way = m_amongWalls.approach(m_start, place); endsWithin(way, place, within)) {
        forEachDoorOn(way, m_stage->environment().doors(), m_stage->level().player->radius, [&](std::size_t door) {
            if (!first && m_locked[door])
                first = door;
        });
    }
    return first;
}

void MissionReach::meshLockedDoors()
{
    const Level& level = m_stage->level();
    m_amongDoors.reset();
    if (std::ranges::count(m_locked, true) == 0)
        return;
    std::vector<Wall> walls = level.walls;
    for (std::size_t door = 0; door < m_locked.size(); ++door) {
        if (m_locked[door])
            walls.push_back(m_stage->environment().doors().wallOf(door));
    }
    m_amongDoors = std::make_unique<Navigator>(walls, level.bounds, level.player->radius);
}

bool MissionReach::takeWhatIsInReach(const Progress& progress)
{
    const std::vector<Item>& items = m_stage->level().items;
    const auto isHeld = [&](const std::string& name) {
        const Item* item = findByName(items, name);
        return item && m_taken[static_cast<std::size_t>(item - items.data())];
    };
    const std::size_t before = m_order.size();
    for (std::size_t index = 0; index < items.size(); ++index) {
        progress.throwIfCancelled();
        const Item& item = items[index];
        if (!m_taken[index] && std::ranges::all_of(item.after, isHeld) && canReach(item.position, item.radius)) {
            m_taken[index] = true;
            m_order.push_back(index);
        }
    }
    return m_order.size() > before;
}

bool MissionReach::unlockDoors()
{
    const Level& level = m_stage->level();
    bool unlockedAny = false;
    for (std::size_t door = 0; door < m_locked.size(); ++door) {
        const Item* key = m_locked[door] ? findByName(level.items, level.doors[door].key) : nullptr;
        if (key && m_taken[static_cast<std::size_t>(key - level.items.data())]) {
            m_locked[door] = false;
            unlockedAny = true;
        }
    }
    return unlockedAny;
}

} // namespace patrol
