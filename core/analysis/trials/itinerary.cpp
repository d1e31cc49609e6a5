#include "core/analysis/trials/itinerary.h"

#include "core/model/lookup.h"
#include "core/perception/environment.h"
#include "core/simulation/mission/mission_plan.h"
#include "core/simulation/routes/walkable_area.h"

#include <algorithm>
#include <map>
#include <optional>

namespace patrol {

namespace {

using HeldItems = std::vector<bool>;

class ItineraryPlanner {
public:
    ItineraryPlanner(const Stage& stage, Vec2 start, const Progress& progress)
        : m_stage(stage), m_level(stage.level()), m_mission(stage.mission()), m_start(start), m_progress(progress)
    {
    }

    BotItinerary plan(SwitchUse switches)
    {
        HeldItems wanted(m_level.items.size());
        for (std::size_t item = 0; item < wanted.size(); ++item)
            wanted[item] = m_level.items[item].required || std::ranges::count(m_mission.doorKeys, item) > 0;
        Tour best = tourOf(wanted);
        for (std::size_t key = 0; key < wanted.size(); ++key) {
            if (!wanted[key] || m_level.items[key].required)
                continue;
            wanted[key] = false;
            if (Tour without = tourOf(wanted); without.finishes && (!best.finishes || without.length <= best.length))
                best = std::move(without);
            else
                wanted[key] = true;
        }
        if (switches == SwitchUse::WhereTheyHelp)
            addSwitches(best);
        return {std::move(best.items), best.finishes};
    }

private:
    struct Tour {
        std::vector<std::size_t> items;
        std::vector<Path> legs; ///< To each item, and then to the goal if it gets there.
        double length = 0;
        bool finishes = false;
    };

    std::optional<Path> wayTo(Vec2 from, Vec2 to, double within, const HeldItems& held)
    {
        m_progress.throwIfCancelled();
        const std::vector<bool> locked = lockedDoors(m_stage, [&](std::size_t item) -> bool { return held[item]; });
        std::shared_ptr<const Terrain>& terrain = m_terrains[locked];
        if (!terrain)
            terrain = terrainAmong(m_stage, locked);
        const WalkableArea area(*terrain, m_level.player->radius);
        Path way = area.approach(from, area.standingPlace(to));
        return distance(way.points.back(), to) <= within ? std::optional(std::move(way)) : std::nullopt;
    }

    std::optional<Path> wayToItem(Vec2 from, std::size_t item, const HeldItems& held)
    {
        const auto isHeld = [&](std::size_t other) { return other < held.size() && held[other]; };
        if (held[item] || !std::ranges::all_of(m_mission.items[item].after, isHeld))
            return std::nullopt;
        return wayTo(from, m_level.items[item].position, m_level.items[item].radius, held);
    }

    void want(std::size_t item, HeldItems& wanted) const
    {
        if (item >= wanted.size() || wanted[item])
            return;
        wanted[item] = true;
        for (const std::size_t earlier : m_mission.items[item].after)
            want(earlier, wanted);
    }

    HeldItems withPrerequisites(const HeldItems& items) const
    {
        HeldItems all(items.size());
        for (std::size_t item = 0; item < items.size(); ++item) {
            if (items[item])
                want(item, all);
        }
        return all;
    }

    /// Takes all that it can of `wanted`. Taking an item never closes a way, so the nearest first is never a dead end.
    void fetch(const HeldItems& wanted, Vec2& here, HeldItems& held, Tour& tour)
    {
        while (true) {
            std::optional<Path> shortest;
            std::size_t nearest = 0;
            for (std::size_t item = 0; item < wanted.size(); ++item) {
                const bool mayBeNearer = !shortest || distance(here, m_level.items[item].position) < shortest->length;
                auto way = wanted[item] && mayBeNearer ? wayToItem(here, item, held) : std::nullopt;
                if (way && (!shortest || way->length < shortest->length)) {
                    shortest = std::move(way);
                    nearest = item;
                }
            }
            if (!shortest)
                return;
            held[nearest] = true;
            here = shortest->points.back();
            tour.items.push_back(nearest);
            tour.length += shortest->length;
            tour.legs.push_back(std::move(*shortest));
        }
    }

    Tour tourOf(const HeldItems& wanted)
    {
        Tour tour;
        HeldItems held(wanted.size());
        Vec2 here = m_start;
        fetch(withPrerequisites(wanted), here, held, tour);
        const auto required =
            std::ranges::count_if(tour.items, [&](std::size_t item) { return m_level.items[item].required; });
        if (auto way = wayTo(here, m_level.goal->position, m_level.goal->radius, held)) {
            tour.finishes = static_cast<std::size_t>(required) == m_mission.requiredCount;
            tour.length += way->length;
            tour.legs.push_back(std::move(*way));
        }
        return tour;
    }

    /// Whether the leg passes in view of a light, or of a guard's post or waypoints, that the switch turns off.
    bool helpsOn(const Path& leg, std::size_t item) const
    {
        const auto overlooks = [&](Vec2 eye, double range) {
            constexpr int samples = 64;
            for (std::size_t corner = 1; corner < leg.points.size(); ++corner) {
                for (int sample = 0; sample <= samples; ++sample) {
                    const Vec2 place =
                        lerp(leg.points[corner - 1], leg.points[corner], static_cast<double>(sample) / samples);
                    if (distance(eye, place) <= range && !m_stage.terrain().sightWalls().separates(eye, place))
                        return true;
                }
            }
            return false;
        };
        const auto guardOverlooks = [&](GuardIndex index) {
            const Guard& guard = m_level.guards[index];
            const Behaviour* behaviour = findBehaviour(m_level, guard.behaviour);
            const double range = guard.sight.range.value_or(behaviour ? behaviour->sight.range : Sight{}.range);
            if (const Route* route = findByName(m_level.routes, guard.route))
                return std::ranges::any_of(route->points,
                                           [&](const Waypoint& point) { return overlooks(point.at, range); });
            return guard.position && overlooks(*guard.position, range);
        };
        return std::ranges::any_of(m_mission.items[item].guards, guardOverlooks) ||
               std::ranges::any_of(m_mission.items[item].lights, [&](std::size_t light) {
                   return overlooks(m_level.lights[light].position, m_level.lights[light].radius);
               });
    }

    /// A timed switch is thrown again for each leg that it helps on.
    void addSwitches(Tour& tour)
    {
        Tour fuller;
        HeldItems held(m_level.items.size());
        for (std::size_t leg = 0; leg < tour.legs.size(); ++leg) {
            Vec2 here = tour.legs[leg].points.front();
            for (const bool timed : {false, true}) {
                for (std::size_t item = 0; item < held.size(); ++item) {
                    const bool isNext = leg < tour.items.size() && tour.items[leg] == item;
                    const bool justThrown = !fuller.items.empty() && fuller.items.back() == item;
                    if (m_mission.items[item].offTicks.has_value() != timed || isNext || justThrown ||
                        !helpsOn(tour.legs[leg], item))
                        continue;
                    if (timed && held[item]) {
                        fuller.items.push_back(item);
                        continue;
                    }
                    HeldItems wanted(held.size());
                    want(item, wanted);
                    fetch(wanted, here, held, fuller);
                }
            }
            if (leg < tour.items.size() && !held[tour.items[leg]]) {
                fuller.items.push_back(tour.items[leg]);
                held[tour.items[leg]] = true;
            }
        }
        tour.items = std::move(fuller.items);
    }

    const Stage& m_stage;
    const Level& m_level;
    const MissionPlan& m_mission;
    Vec2 m_start;
    const Progress& m_progress;
    std::map<std::vector<bool>, std::shared_ptr<const Terrain>> m_terrains; ///< By locked doors.
};

} // namespace

std::vector<bool> lockedDoors(const Stage& stage, const std::function<bool(std::size_t item)>& holds)
{
    std::vector<bool> locked(stage.level().doors.size());
    for (std::size_t door = 0; door < locked.size(); ++door) {
        const std::optional<std::uint32_t> key = stage.mission().doorKeys[door];
        locked[door] = key && (*key == MissionPlan::noItem || !holds(*key));
    }
    return locked;
}

std::shared_ptr<const Terrain> terrainAmong(const Stage& stage, const std::vector<bool>& locked, std::vector<Wall> more)
{
    if (more.empty() && std::ranges::count(locked, true) == 0)
        return stage.sharedTerrain();
    Level obstacles;
    obstacles.bounds = stage.level().bounds;
    obstacles.walls = std::move(more);
    obstacles.walls.insert(obstacles.walls.end(), stage.level().walls.begin(), stage.level().walls.end());
    for (std::size_t door = 0; door < locked.size(); ++door) {
        if (locked[door])
            obstacles.walls.push_back(stage.environment().doors().wallOf(door));
    }
    return std::make_shared<const Terrain>(obstacles);
}

BotItinerary planBotItinerary(const Stage& stage, Vec2 start, SwitchUse switches, const Progress& progress)
{
    return stage.level().goal ? ItineraryPlanner(stage, start, progress).plan(switches) : BotItinerary{};
}

} // namespace patrol
