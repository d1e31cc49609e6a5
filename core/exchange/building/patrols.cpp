#include "core/exchange/building/patrols.h"

#include "core/exchange/building/route_finder.h"
#include "core/exchange/building/waypoint_markers.h"
#include "core/model/lookup.h"
#include "core/model/name_pool.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace patrol {

namespace {

struct GuardDraft {
    Guard guard;
    std::optional<std::size_t> route;
    std::optional<AssignedObject> source;
};

/// The built-in sentry is narrow enough for a corridor of one tile.
Guard walkingSentry()
{
    Guard guard;
    guard.behaviour = "sentry";
    guard.speed = 2;
    return guard;
}

struct NameClaim {
    std::string* name = nullptr;
    bool isOwn = false;
};

/// Names that we wrote are kept first, then the map's, and only then are new ones made up.
void settleNames(std::vector<NameClaim> claims, NamePool pool, const std::string& stem)
{
    std::ranges::stable_partition(claims, &NameClaim::isOwn);
    std::vector<std::string*> unsettled;
    for (const NameClaim& claim : claims) {
        if (claim.name->empty() || pool.contains(*claim.name))
            unsettled.push_back(claim.name);
        else
            pool.take(*claim.name);
    }
    for (std::string* name : unsettled)
        *name = name->empty() ? pool.takeNumbered(stem) : pool.take(*name);
}

class PatrolBuilder {
public:
    PatrolBuilder(Level& level, const MapRemarks& remarks) : m_level(level), m_remarks(remarks) {}

    void build(const PatrolObjects& assigned)
    {
        draftRoutes(assigned);
        for (const AssignedObject& source : assigned.guards)
            draftGuard(source);

        RouteFinder finder(m_routes, m_remarks);
        for (GuardDraft& draft : m_guards) {
            if (!draft.route)
                draft.route = finder.routeOf(*draft.source);
        }
        staffRoutesIfUnlinked();
        nameAll();

        if (const auto route = assigned.player ? finder.referredToBy(*assigned.player->object) : std::nullopt)
            m_level.player->route = m_routes[*route].route.name;
        for (GuardDraft& draft : m_guards)
            m_level.guards.push_back(finished(std::move(draft)));
        for (RouteDraft& draft : m_routes)
            m_level.routes.push_back(std::move(draft.route));
    }

private:
    void draftRoutes(const PatrolObjects& assigned)
    {
        std::vector<AssignedObject> markers;
        for (const AssignedObject& source : assigned.routes) {
            if (isWaypointMarker(*source.object))
                markers.push_back(source);
            else
                m_routes.push_back(routeAlong(source, m_remarks));
        }
        MarkedRoutes marked = routesThrough(markers, assigned.guards);
        std::ranges::move(marked.others, std::back_inserter(m_routes));
        m_listedRoutes = std::move(marked.listed);
    }

    void draftGuard(const AssignedObject& source)
    {
        const MapObject& object = *source.object;
        GuardDraft draft{.guard = walkingSentry(), .source = source};
        draft.guard.name = object.name;
        takeProperties(draft.guard, source, m_remarks);
        if (object.isLine()) {
            draft.route = m_routes.size();
            m_routes.push_back(routeAlong(source, m_remarks));
            m_routes.back().route.extras = {};
        } else {
            draft.guard.position = object.shape.centre();
            if (auto listed = m_listedRoutes.extract(&object)) {
                draft.route = m_routes.size();
                m_routes.push_back(std::move(listed.mapped()));
            }
        }
        m_guards.push_back(std::move(draft));
    }

    void staffRoutesIfUnlinked()
    {
        const auto isLinked = [](const GuardDraft& draft) { return draft.route && !draft.source->isOwn; };
        if (std::ranges::any_of(m_guards, isLinked))
            return;
        for (std::size_t index = 0; index < m_routes.size(); ++index) {
            if (!m_routes[index].sources.front().isOwn)
                m_guards.push_back({.guard = walkingSentry(), .route = index});
        }
    }

    void nameAll()
    {
        std::vector<NameClaim> claims;
        for (RouteDraft& draft : m_routes)
            claims.push_back({&draft.route.name, draft.sources.front().isOwn});
        settleNames(std::exchange(claims, {}), {}, "Route");
        for (GuardDraft& draft : m_guards)
            claims.push_back({&draft.guard.name, draft.source && draft.source->isOwn});
        settleNames(std::move(claims), NamePool::ofAgents(m_level), "Patrol");
    }

    /// Our own layer may have been edited in Tiled since we wrote it.
    Guard finished(GuardDraft draft) const
    {
        Guard& guard = draft.guard;
        if (draft.source && findBehaviour(m_level, guard.behaviour) == nullptr) {
            m_remarks.add(*draft.source,
                          localise("There is no behaviour \"{0}\", so it is a sentry.", guard.behaviour));
            guard.behaviour = walkingSentry().behaviour;
        }
        if (!draft.route)
            return std::move(guard);

        const Route& route = m_routes[*draft.route].route;
        guard.route = route.name;
        guard.start = std::min(guard.start, static_cast<int>(route.points.size()) - 1);
        if (draft.source && draft.source->isOwn && guard.position) {
            constexpr double tiledRounding = 0.01;
            const bool isPlaceless = Json(draft.source->object->properties)[own::placeless].flag();
            if (isPlaceless &&
                distance(*guard.position, route.points[static_cast<std::size_t>(guard.start)].at) < tiledRounding)
                guard.position.reset();
        }
        return std::move(guard);
    }

    Level& m_level;
    const MapRemarks& m_remarks;
    std::vector<RouteDraft> m_routes;
    std::map<const MapObject*, RouteDraft> m_listedRoutes;
    std::vector<GuardDraft> m_guards;
};

} // namespace

void addPatrols(Level& level, const PatrolObjects& assigned, const MapRemarks& remarks)
{
    PatrolBuilder(level, remarks).build(assigned);
}

} // namespace patrol
