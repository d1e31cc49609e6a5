#include "ui/inspector/entity_rules.h"

#include "core/base/text.h"
#include "core/editing/entity_edits.h"
#include "core/editing/shapes.h"
#include "core/model/lookup.h"
#include "core/model/new_guards.h"
#include "ui/inspector/inspector.h"

#include <array>

namespace patrol::ui {

void assignField(Level& /*level*/, Wall& wall, const Field<Wall>& field, const Json& value)
{
    field.set(wall, value);
    if (wall.points.size() < fewestPoints(wall))
        throw Refusal(Inspector::tr("A solid wall needs at least three points."));
}

void assignField(Level& level, Guard& guard, const Field<Guard>& field, const Json& value)
{
    const Vec2 start = startOf(guard, findByName(level.routes, guard.route));
    // A post is not wanted once there is a route to start on.
    if (field.key == "route" && guard.route.empty() && !value.isNull()) {
        guard.position.reset();
        guard.heading.reset();
    }
    field.set(guard, value);

    const Route* route = findByName(level.routes, guard.route);
    const int lastWaypoint = route ? static_cast<int>(route->points.size()) - 1 : 0;
    if (field.key == "start" && guard.start > lastWaypoint)
        throw Refusal(Inspector::tr("The route's waypoints are numbered from 0 to %1.").arg(lastWaypoint));
    guard.start = std::min(guard.start, lastWaypoint);
    // Turned round at the beginning of a one-way route, it would have nowhere to go.
    if (field.key == "reverse" && route && route->mode == RouteMode::Once &&
        guard.start == (guard.reverse ? 0 : lastWaypoint))
        guard.start = lastWaypoint - guard.start;

    if (!route && !guard.position) {
        if (field.key == "position")
            throw Refusal(Inspector::tr("A guard with no route needs a position."));
        guard.position = start;
    }
}

Json impliedForGuard(const Level& level, const Guard& guard, const Field<Guard>& field)
{
    if (field.key == "arc" || field.key == "period") {
        const std::vector<State>& states = findBehaviour(level, guard.behaviour)->states;
        const auto sweep = std::ranges::find(states, Action::Sweep, &State::action);
        return sweep == states.end() ? Json() : Json(field.key == "arc" ? sweep->arc : sweep->period);
    }
    const Vec2 start = startOf(guard, findByName(level.routes, guard.route));
    return field.key == "position" ? Json(Json::Array{start.x, start.y}) : Json();
}

bool mattersToGuard(const Level& level, const Guard& guard, const Field<Guard>& field)
{
    if (field.key == "speed")
        return !neverWalks(*findBehaviour(level, guard.behaviour));
    if ((field.key != "arc" && field.key != "period") || !field.get(guard).isNull())
        return true;
    return std::ranges::count(findBehaviour(level, guard.behaviour)->states, Action::Sweep, &State::action) > 0;
}

void assignName(Level& level, EntityId id, const std::string& name)
{
    if (const auto problem = renameProblem(level, id, name))
        throw Refusal(*problem);
    renameEntity(level, id, name);
}

FormRules<Vec2> cornerRules()
{
    static const std::array fields = [] {
        Field<Vec2> place{*std::ranges::find(fieldsOf<Waypoint>(), "at", &FieldInfo::key)};
        place.help = translatable("Where the point is.");
        place.get = [](const Vec2& point) { return Json(Json::Array{point.x, point.y}); };
        place.set = [](Vec2& point, const Json& value) {
            point = {value.items().at(0).number(), value.items().at(1).number()};
        };
        return std::array{place};
    }();
    return {.fields = fields};
}

} // namespace patrol::ui
