#include "core/report/data/scenery_data.h"

#include "core/base/text.h"
#include "core/editing/mission_edits.h"
#include "core/geometry/polygon.h"
#include "core/model/lookup.h"
#include "core/simulation/routes/route_walk.h"

#include <algorithm>
#include <array>

namespace patrol {

namespace {

class SceneryWriter {
public:
    SceneryWriter(const Stage& stage, const PageSpace& space, std::vector<std::string>& leftOut)
        : m_stage(stage), m_level(stage.level()), m_space(space), m_leftOut(leftOut)
    {
    }

    Json write(const Progress& progress)
    {
        Json json = Json::Object{{"unit", m_space.scale()}, {"bounds", m_space.area(m_level.bounds)}};
        if (m_level.player)
            json.set("start", disc(m_level.player->position, m_level.player->radius));
        if (m_level.goal)
            json.set("goal", disc(m_level.goal->position, m_level.goal->radius));
        json.set("walls", walls());
        json.set("doors", listOf(m_level.doors, translatable("Only {0} of the {1} doors are drawn."),
                                 [&](const Door& one) { return door(one); }));
        json.set("zones", listOf(m_level.zones, translatable("Only {0} of the {1} zones are drawn."),
                                 [&](const Zone& one) { return zone(one); }));
        json.set("lights", listOf(m_level.lights, translatable("Only {0} of the {1} lights are drawn."),
                                  [&](const Light& one) { return disc(one.position, one.radius); }));
        json.set("items", listOf(m_level.items, translatable("Only {0} of the {1} items are drawn."),
                                 [&](const Item& one) { return item(one); }));
        const std::vector<double> radii = routeRadii(m_level);
        json.set("routes",
                 listOf(m_level.routes, translatable("Only {0} of the {1} routes are drawn."), [&](const Route& one) {
                     progress.throwIfCancelled();
                     return route(one, radii[static_cast<std::size_t>(&one - m_level.routes.data())]);
                 }));
        return json;
    }

private:
    static constexpr std::size_t mostPointsOfKind = 300'000;

    template <typename T>
    static std::size_t pointsOf(const T& entity)
    {
        if constexpr (requires { entity.points; })
            return entity.points.size();
        else
            return 1;
    }

    /// The first of them, as many as fit.
    template <typename T>
    std::span<const T> fitting(const std::vector<T>& all, std::size_t most, const char* apology)
    {
        std::size_t count = 0;
        for (std::size_t points = 0; count < std::min(all.size(), most); ++count) {
            points += pointsOf(all[count]);
            if (points > mostPointsOfKind)
                break;
        }
        if (count < all.size())
            m_leftOut.push_back(localise(apology, count, all.size()));
        return std::span(all).first(count);
    }

    template <typename T, typename Write>
    Json listOf(const std::vector<T>& all, const char* apology, const Write& write)
    {
        Json::Array list;
        for (const T& entity : fitting(all, mostFeaturesReported, apology))
            list.push_back(write(entity));
        return list;
    }

    Json disc(Vec2 centre, double radius) const
    {
        return Json::Object{{"at", m_space.place(centre)}, {"radius", radius * m_space.scale()}};
    }

    /// One shape for each look.
    Json walls()
    {
        constexpr std::array looks{"wall", "fence", "curtain"};
        std::array<Outlines, looks.size()> solids;
        std::array<Outlines, looks.size()> lines;
        for (const Wall& wall :
             fitting(m_level.walls, m_level.walls.size(), translatable("Only {0} of the {1} walls are drawn."))) {
            std::vector<Vec2>& outline =
                (wall.closed ? solids : lines).at(static_cast<std::size_t>(wall.blocks)).emplace_back(wall.points);
            // All turn the same way, so that overlaps do not cancel.
            if (wall.closed && signedArea(outline) < 0)
                std::ranges::reverse(outline);
        }
        Json::Array list;
        for (std::size_t look = looks.size(); look-- > 0;) {
            list.emplace_back(Json::Object{{"kind", looks.at(look)},
                                           {"solids", m_space.shape(solids.at(look))},
                                           {"lines", m_space.shape(lines.at(look))}});
        }
        return list;
    }

    Json door(const Door& door) const
    {
        Json json = Json::Object{{"shape", m_space.shape({door.points})}, {"locked", !door.key.empty()}};
        if (const Item* key = door.key.empty() ? nullptr : findByName(m_level.items, door.key))
            json.set("key", key - m_level.items.data());
        return json;
    }

    Json zone(const Zone& zone) const
    {
        constexpr std::array kinds{"safe", "dark", "cover", "noisy", "room"};
        return Json::Object{{"name", zone.name},
                            {"kind", kinds.at(static_cast<std::size_t>(zone.kind))},
                            {"shape", m_space.shape({zone.points})},
                            {"box", m_space.area(Rect::around(zone.points))}};
    }

    Json item(const Item& item) const
    {
        constexpr std::array roles{"key", "loot", "switch", "lure"};
        return Json::Object{{"name", item.name},
                            {"role", roles.at(static_cast<std::size_t>(roleOf(item)))},
                            {"at", m_space.place(item.position)}};
    }

    Json route(const Route& route, double radius) const
    {
        Outlines legs;
        for (WalkedLeg& leg : walkRoute(route, m_stage.terrain(), radius).legs)
            legs.push_back(std::move(leg.path.points));
        std::vector<Vec2> waypoints;
        waypoints.reserve(route.points.size());
        for (const Waypoint& waypoint : route.points)
            waypoints.push_back(waypoint.at);
        return Json::Object{{"shape", m_space.shape(legs)}, {"waypoints", m_space.shape({waypoints})}};
    }

    const Stage& m_stage;
    const Level& m_level;
    const PageSpace& m_space;
    std::vector<std::string>& m_leftOut;
};

} // namespace

Json sceneryData(const Stage& stage, const PageSpace& space, std::vector<std::string>& leftOut,
                 const Progress& progress)
{
    return SceneryWriter(stage, space, leftOut).write(progress);
}

} // namespace patrol
