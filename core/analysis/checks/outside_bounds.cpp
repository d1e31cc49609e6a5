#include "core/analysis/checks/rules.h"
#include "core/base/text.h"

namespace patrol {

namespace {

void moveEntityTo(Level& level, EntityId id, Vec2 place)
{
    forEachEntity(level, [&](auto& entity) {
        if constexpr (requires { entity.position = place; }) {
            if (entity.id == id)
                entity.position = place;
        }
    });
}

/// A goal is brought to where the player can get, and anything else to where it fits.
Vec2 placeInside(const Inspection& inspection, const Entity& entity, Vec2 place)
{
    const Level& level = inspection.level();
    const double radius = level.player ? level.player->radius : Behaviour{}.radius;
    if (level.player && level.goal && entity.id == level.goal->id) {
        const Navigator& navigator = inspection.terrain().navigator(radius);
        return level.bounds.clamped(navigator.approach(level.player->position, place).points.back());
    }
    return inspection.terrain().movementWalls().nearestFree(place, radius);
}

} // namespace

Problems checkOutsideBounds(const Inspection& inspection)
{
    constexpr std::string_view rule = "outside-bounds";
    const Level& level = inspection.level();
    const std::string fixLabel = localise("Move it inside the bounds");
    Problems problems;
    const auto check = [&](const Entity& entity, const std::string& subject, Vec2 place, const char* message) {
        if (level.bounds.contains(place))
            return;
        const auto move = [id = entity.id, inside = placeInside(inspection, entity, place)](Level& edited) {
            moveEntityTo(edited, id, inside);
        };
        problems.push_back({.rule = rule,
                            .culprit = entity.id,
                            .subject = subject,
                            .message = localise(message, subject),
                            .place = place,
                            .fix = Fix{fixLabel, move}});
    };

    const char* const startsOutside = translatable("{0} starts outside the bounds.");
    if (level.player)
        check(*level.player, "player", level.player->position, translatable("The player starts outside the bounds."));
    if (level.goal)
        check(*level.goal, "goal", level.goal->position, translatable("The goal is outside the bounds."));
    for (const Guard& guard : level.guards) {
        if (guard.position)
            check(guard, guard.name, *guard.position, startsOutside);
    }
    for (const Vehicle& vehicle : level.vehicles)
        check(vehicle, vehicle.name, vehicle.position, startsOutside);
    for (const Route& route : level.routes) {
        for (std::size_t index = 0; index < route.points.size(); ++index) {
            inspection.progress.throwIfCancelled();
            if (const Vec2 place = route.points[index].at; !level.bounds.contains(place)) {
                problems.push_back(waypointProblem(
                    rule, route, index, localise("Waypoint {0} of {1} is outside the bounds.", index, route.name),
                    fixLabel, nearestOnRound(inspection, route, place)));
            }
        }
    }
    return problems;
}

} // namespace patrol
