#include "core/analysis/checks/rules.h"
#include "core/base/text.h"

#include <set>

namespace patrol {

namespace {

std::set<std::string_view> routesInUse(const Level& level)
{
    std::set<std::string_view> names;
    if (level.player)
        names.insert(level.player->route);
    for (const Guard& guard : level.guards)
        names.insert(guard.route);
    for (const Vehicle& vehicle : level.vehicles) {
        for (const Steering& steering : vehicle.steering)
            names.insert(steering.route);
    }
    return names;
}

} // namespace

Problems checkRouteUnused(const Inspection& inspection)
{
    const std::set<std::string_view> used = routesInUse(inspection.level());
    Problems problems;
    for (const Route& route : inspection.level().routes) {
        if (used.contains(route.name))
            continue;
        const auto remove = [id = route.id](Level& level) {
            const std::set<std::string_view> usedNow = routesInUse(level);
            std::erase_if(level.routes,
                          [&](const Route& each) { return each.id == id && !usedNow.contains(each.name); });
        };
        problems.push_back({.rule = "route-unused",
                            .severity = Severity::Warning,
                            .culprit = route.id,
                            .subject = route.name,
                            .message = localise("Nobody walks the route {0}.", route.name),
                            .place = route.points.front().at,
                            .fix = Fix{localise("Delete the route"), remove}});
    }
    return problems;
}

} // namespace patrol
