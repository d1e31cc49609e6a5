#include "core/model/fields/field_binding.h"

#include <array>
#include <limits>

namespace patrol {

namespace {

constexpr binding::Kind aSeed{.type = FieldType::Integer,
                              .most = static_cast<double>(std::numeric_limits<Seed>::max())};
constexpr binding::Kind aTickRate{FieldType::Integer, translatable("ticks/s"), limits::lowestTickRate,
                                  limits::highestTickRate};
constexpr binding::Kind aCoordinate{.unit = binding::lengthUnit, .least = -limits::coordinate};

constexpr std::array zoneChoices{
    Choice{"safe", translatable("Safe")},   Choice{"dark", translatable("Dark")},
    Choice{"cover", translatable("Cover")}, Choice{"noisy", translatable("Noisy")},
    Choice{"room", translatable("Room")},
};

constexpr std::array routeModeChoices{
    Choice{"loop", translatable("Loop")},
    Choice{"pingpong", translatable("To and fro")},
    Choice{"once", translatable("Once")},
    Choice{"random", translatable("Random")},
};

} // namespace

template <>
std::span<const Field<LevelSettings>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<LevelSettings, &LevelSettings::name>("name", translatable("Name"), aText,
                                                   translatable("The level's title.")),
        field<LevelSettings, &LevelSettings::seed>(
            "seed", translatable("Seed"), aSeed,
            translatable("Decides every random choice. The same seed gives the same run.")),
        field<LevelSettings, &LevelSettings::tickRate>("tickRate", translatable("Tick rate"), aTickRate,
                                                       translatable("How many steps a run takes in a second.")),
    };
    return table;
}

template <>
std::span<const Field<Rect>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<Rect, &Rect::x>("x", translatable("Left"), required(aCoordinate),
                              translatable("The least x of the level.")),
        field<Rect, &Rect::y>("y", translatable("Top"), required(aCoordinate),
                              translatable("The least y of the level.")),
        field<Rect, &Rect::width>("width", translatable("Width"), required(positive(aLength)),
                                  translatable("How far the level reaches to the right.")),
        field<Rect, &Rect::height>("height", translatable("Height"), required(positive(aLength)),
                                   translatable("How far the level reaches down.")),
    };
    return table;
}

template <>
std::span<const Field<Backdrop>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<Backdrop, &Backdrop::image>("image", translatable("Image"), required(aText),
                                          translatable("The picture to trace over.")),
        field<Backdrop, &Backdrop::position>("position", translatable("Position"), aPoint,
                                             translatable("Where the picture's top left corner lies.")),
        field<Backdrop, &Backdrop::scale>("scale", translatable("Scale"), positive({.unit = translatable("units/px")}),
                                          translatable("The size of one of its pixels.")),
        field<Backdrop, &Backdrop::opacity>("opacity", translatable("Opacity"), {.most = 1},
                                            translatable("From 0, invisible, to 1, solid.")),
    };
    return table;
}

template <>
std::span<const Field<Source>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<Source, &Source::file>("file", translatable("Source map"), required(aText),
                                     translatable("The map that the level was imported from.")),
    };
    return table;
}

template <>
std::span<const Field<Goal>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<Goal, &Goal::position>("position", translatable("Position"), required(aPoint),
                                     translatable("Where the player must get to.")),
        field<Goal, &Goal::radius>("radius", translatable("Radius"), aLength,
                                   translatable("The player escapes on coming this near.")),
        hiddenField<Goal>(),
        lockedField<Goal>(),
    };
    return table;
}

template <>
std::span<const Field<Wall>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<Wall>(aText),
        field<Wall, &Wall::closed>("closed", translatable("Solid"), aFlag,
                                   translatable("A solid polygon. Otherwise it is a thin line.")),
        choiceField<Wall, &Wall::blocks, blocksChoices>(
            "blocks", translatable("Blocks"), translatable("A fence blocks only movement, and smoke only sight.")),
        field<Wall, &Wall::imported>(
            "imported", translatable("Imported"), aFlag,
            translatable("It came from the source map, so reimporting the walls replaces it.")),
        hiddenField<Wall>(),
        lockedField<Wall>(),
    };
    return table;
}

template <>
std::span<const Field<Zone>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<Zone>(aText),
        since(2, choiceField<Zone, &Zone::kind, zoneChoices>(
                     "kind", translatable("Kind"),
                     translatable("Safe: no guard should see in. Dark: guards see less far. Cover: only near sight "
                                  "finds the player. Noisy: any movement is heard. Room: only a name."))),
        hiddenField<Zone>(),
        lockedField<Zone>(),
    };
    return table;
}

template <>
std::span<const Field<Route>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<Route>(),
        choiceField<Route, &Route::mode, routeModeChoices>(
            "mode", translatable("Mode"), translatable("The order in which its waypoints are visited.")),
        since(2,
              field<Route, &Route::lap>("lap", translatable("Fixed lap"), nullable(positive(aTime)),
                                        translatable("Each lap takes exactly this long, and its guards' walking speed "
                                                     "is fitted to it. If unset, they keep their own speed."))),
        hiddenField<Route>(),
        lockedField<Route>(),
    };
    return table;
}

template <>
std::span<const Field<Waypoint>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<Waypoint, &Waypoint::at>("at", translatable("Position"), required(aPoint),
                                       translatable("Where the waypoint is.")),
        field<Waypoint, &Waypoint::wait>(
            "wait", translatable("Wait"), {FieldType::Wait, timeUnit, 0, vast},
            translatable("How long to stop here. With two times, each stop draws one between them.")),
        field<Waypoint, &Waypoint::looks>(
            "look", translatable("Look"),
            nullable({FieldType::Directions, angleUnit, aDirection.least, aDirection.most}),
            translatable(
                "Which way to face while waiting: 0 is right and 90 is down. Several directions share the wait.")),
        field<Waypoint, &Waypoint::speed>("speed", translatable("Speed factor"), positive(aFactor),
                                          translatable("Multiplies the walker's speed on the leg that ends here.")),
        since(2,
              optionalNameField<Waypoint, &Waypoint::meet>(
                  "meet", translatable("Meeting"), FieldType::Text,
                  translatable("A guard waits here for the other guards whose routes have a meeting of this name."))),
    };
    return table;
}

template <>
std::span<const Field<Branch>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<Branch, &Branch::to>("to", translatable("To waypoint"),
                                   required({.type = FieldType::Integer, .most = limits::points - 1}),
                                   translatable("The waypoint to go to, counted from 0.")),
        field<Branch, &Branch::weight>("weight", translatable("Weight"), {},
                                       translatable("How likely this branch is, against the waypoint's others.")),
    };
    return table;
}

} // namespace patrol
