#include "core/model/fields/field_binding.h"

#include <array>

namespace patrol {

namespace {

constexpr std::array edgeChoices{
    Choice{"wrap", translatable("Wrap")},
    Choice{"bounce", translatable("Bounce")},
};

constexpr std::array steeringChoices{
    Choice{"seek", translatable("Seek")},
    Choice{"flee", translatable("Flee")},
    Choice{"arrive", translatable("Arrive")},
    Choice{"pursue", translatable("Pursue")},
    Choice{"evade", translatable("Evade")},
    Choice{"wander", translatable("Wander")},
    Choice{"followPath", translatable("Follow path")},
    Choice{"avoid", translatable("Avoid walls")},
    Choice{"separation", translatable("Separation")},
    Choice{"alignment", translatable("Alignment")},
    Choice{"cohesion", translatable("Cohesion")},
    Choice{"interpose", translatable("Interpose")},
    Choice{"offsetPursue", translatable("Offset pursue")},
    Choice{"hide", translatable("Hide")},
};

constexpr binding::Kind aTarget{
    .type = FieldType::Target, .unit = binding::lengthUnit, .least = -limits::coordinate, .nullable = true};

/// A setting that was changed stays in view, since it keeps the file at version 2.
bool canThrow(const Player& player)
{
    return player.throws > 0 || player.throwRange != Player().throwRange || player.throwNoise != Player().throwNoise;
}

bool walksRoute(const Guard& guard)
{
    return !guard.route.empty();
}

template <SteeringType... Types>
bool steersBy(const Steering& steering)
{
    return ((steering.type == Types) || ...);
}

} // namespace

template <>
std::span<const Field<Player>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<Player, &Player::position>("position", translatable("Position"), required(aPoint),
                                         translatable("Where the player starts.")),
        field<Player, &Player::speed>("speed", translatable("Speed"), aSpeed, translatable("The player's full speed.")),
        field<Player, &Player::radius>("radius", translatable("Radius"), aLength,
                                       translatable("How far the player's centre keeps from walls.")),
        routeField<Player>(translatable("A route that the player walks until the run's first input.")),
        since(2, field<Player, &Player::throws>("throws", translatable("Throws"),
                                                {.type = FieldType::Integer, .most = 1000},
                                                translatable("How many noises the player can throw in a run."))),
        since(2, field<Player, &Player::throwRange>("throwRange", translatable("Throw range"), aLength,
                                                    translatable("How far a throw can go."), canThrow)),
        since(2, field<Player, &Player::throwNoise>("throwNoise", translatable("Throw noise"), aLength,
                                                    translatable("How far the noise of a throw carries."), canThrow)),
        hiddenField<Player>(),
        lockedField<Player>(),
    };
    return table;
}

template <>
std::span<const Field<Guard>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<Guard>(),
        routeField<Guard>(translatable("The route that it patrols. With none, it keeps to its position.")),
        field<Guard, &Guard::position>("position", translatable("Position"), nullable(aPoint),
                                       translatable("Where it starts. If unset, on its start waypoint.")),
        field<Guard, &Guard::behaviour>("behaviour", translatable("Behaviour"), {FieldType::BehaviourName},
                                        translatable("Its senses, its way of moving and its states.")),
        field<Guard, &Guard::speed>(
            "speed", translatable("Speed"), aSpeed,
            translatable(
                "Its usual speed, unless its route's lap sets the pace. Outwitting it adds this to the score.")),
        field<Guard, &Guard::heading>(
            "heading", translatable("Heading"), nullable(aDirection),
            translatable("Which way it faces at first: 0 is right and 90 is down. If unset, along its first leg.")),
        field<Guard, &Guard::start>("start", translatable("Start waypoint"),
                                    {.type = FieldType::Integer, .most = limits::points - 1},
                                    translatable("The waypoint that it heads for first, counted from 0."), walksRoute),
        field<Guard, &Guard::delay>(
            "delay", translatable("Delay"), aTime,
            translatable("How long it stands before setting off. It senses as usual meanwhile.")),
        field<Guard, &Guard::reverse>("reverse", translatable("Reverse"), aFlag,
                                      translatable("It walks its route backwards."), walksRoute),
        since(2, field<Guard, &Guard::arc>(
                     "arc", translatable("Sweep arc"), nullable(anArc),
                     translatable("The full angle through which it sweeps. If unset, its behaviour's."))),
        since(2, field<Guard, &Guard::period>(
                     "period", translatable("Sweep period"), nullable(positive(aTime)),
                     translatable("The time for one sweep, there and back. If unset, its behaviour's."))),
        hiddenField<Guard>(),
        lockedField<Guard>(),
    };
    return table;
}

template <>
std::span<const Field<Vehicle>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<Vehicle>(),
        field<Vehicle, &Vehicle::position>("position", translatable("Position"), required(aPoint),
                                           translatable("Where it starts.")),
        field<Vehicle, &Vehicle::velocity>("velocity", translatable("Velocity"),
                                           {FieldType::Point, speedUnit, -limits::coordinate},
                                           translatable("How it is moving at the start.")),
        field<Vehicle, &Vehicle::maxSpeed>("maxSpeed", translatable("Max speed"), aSpeed,
                                           translatable("The fastest that it can go.")),
        field<Vehicle, &Vehicle::maxForce>("maxForce", translatable("Max force"), aForce,
                                           translatable("How hard it can speed up, brake and turn.")),
        field<Vehicle, &Vehicle::mass>("mass", translatable("Mass"), aMass,
                                       translatable("More mass makes the same force do less.")),
        choiceField<Vehicle, &Vehicle::edge, edgeChoices>("edge", translatable("At the edge"),
                                                          translatable("What it does at the level's bounds.")),
        since(2, optionalNameField<Vehicle, &Vehicle::group>(
                     "group", translatable("Group"), FieldType::Text,
                     translatable("Alignment and cohesion count only vehicles of the same group."))),
        hiddenField<Vehicle>(),
        lockedField<Vehicle>(),
    };
    return table;
}

template <>
std::span<const Field<Steering>> fieldsOf()
{
    using namespace binding;
    using enum SteeringType;
    static constexpr std::array table{
        choiceField<Steering, &Steering::type, steeringChoices>("type", translatable("Type"),
                                                                translatable("What it tries to do."), true),
        field<Steering, &Steering::weight>("weight", translatable("Weight"), {.least = -limits::coordinate},
                                           translatable("How much this counts against the vehicle's other steering.")),
        field<Steering, &Steering::target>("target", translatable("Target"), aTarget,
                                           translatable("A guard, a vehicle, the player or a fixed place."),
                                           steersBy<Seek, Flee, Arrive, Pursue, Evade, Interpose, OffsetPursue, Hide>),
        field<Steering, &Steering::other>("other", translatable("Second target"), aTarget,
                                          translatable("It gets between the target and this."), steersBy<Interpose>),
        routeField<Steering>(translatable("The route to follow."), steersBy<FollowPath>),
        field<Steering, &Steering::offset>(
            "offset", translatable("Offset"), aPoint,
            translatable("Its place in formation: x ahead of the target, and y to its right."), steersBy<OffsetPursue>),
        field<Steering, &Steering::range>(
            "range", translatable("Range"), nullable(aLength),
            translatable("A target further away than this is ignored. If unset, none is."),
            steersBy<Flee, Evade, Hide>),
        field<Steering, &Steering::radius>("radius", translatable("Radius"), aLength,
                                           translatable("Where arriving slows, the wander circle's size, how near to "
                                                        "pass a waypoint, or how far neighbours count."),
                                           steersBy<Arrive, Wander, FollowPath, Separation, Alignment, Cohesion>),
        field<Steering, &Steering::distance>(
            "distance", translatable("Distance"), aLength,
            translatable("How far ahead it wanders or feels for walls, or how far behind cover it hides."),
            steersBy<Wander, Avoid, Hide>),
        field<Steering, &Steering::jitter>("jitter", translatable("Jitter"), {.unit = turningUnit},
                                           translatable("How fast its aim may move round the wander circle."),
                                           steersBy<Wander>),
    };
    return table;
}

} // namespace patrol
