#include "ui/inspector/steering_rules.h"

#include "ui/inspector/inspector.h"

namespace patrol::ui {

namespace {

bool suitsAPlace(SteeringType type)
{
    return type == SteeringType::Seek || type == SteeringType::Flee || type == SteeringType::Arrive;
}

/// The player, or someone else if the type is only of use against a mover, or else the middle of the level.
Json likelyTarget(const Steering& steering, const Document& document)
{
    for (const std::string& name : namesOnOffer(FieldType::Target, document)) {
        if (steering.target != Target(name) && (name == playerName || !suitsAPlace(steering.type)))
            return name;
    }
    const Vec2 centre = document.level().bounds.centre();
    return Json::Array{centre.x, centre.y};
}

} // namespace

FormRules<Steering> steeringRules(const Document& document)
{
    return {.assign = [&document](Level&, Steering& steering, const Field<Steering>& field, const Json& value) {
        field.set(steering, value);
        if (field.key == "type")
            aimSteering(steering, document);
    }};
}

void aimSteering(Steering& steering, const Document& document)
{
    const std::vector<Route>& routes = document.level().routes;
    const Steering fresh;
    for (const Field<Steering>& field : fieldsOf<Steering>()) {
        if (!field.applies(steering))
            field.set(steering, field.get(fresh));
        else if (!field.get(steering).isNull())
            continue;
        else if (field.type == FieldType::Target)
            field.set(steering, likelyTarget(steering, document));
        else if (field.type == FieldType::RouteName && !routes.empty())
            field.set(steering, routes.front().name);
    }
}

QString steeringHelp(SteeringType type)
{
    switch (type) {
    case SteeringType::Seek:
        return Inspector::tr("Heads straight for the target at full speed.");
    case SteeringType::Flee:
        return Inspector::tr("Heads straight away from the target.");
    case SteeringType::Arrive:
        return Inspector::tr("Slows within the radius, and stops on the target.");
    case SteeringType::Pursue:
        return Inspector::tr("Heads for where the target will be.");
    case SteeringType::Evade:
        return Inspector::tr("Heads away from where the target will be.");
    case SteeringType::Wander:
        return Inspector::tr("Follows a point that drifts round a circle ahead.");
    case SteeringType::FollowPath:
        return Inspector::tr("Takes the route's waypoints in order, without waiting.");
    case SteeringType::Avoid:
        return Inspector::tr("Turns from the walls ahead. Weigh it above the rest.");
    case SteeringType::Separation:
        return Inspector::tr("Moves away from the vehicles within the radius.");
    case SteeringType::Alignment:
        return Inspector::tr("Goes the same way as the vehicles within the radius.");
    case SteeringType::Cohesion:
        return Inspector::tr("Heads for the middle of the vehicles within the radius.");
    case SteeringType::Interpose:
        return Inspector::tr("Keeps midway between two targets.");
    case SteeringType::OffsetPursue:
        return Inspector::tr("Keeps station on the target: x ahead of it, and y to its right.");
    case SteeringType::Hide:
        break;
    }
    return Inspector::tr("Keeps a wall between itself and the target.");
}

} // namespace patrol::ui
