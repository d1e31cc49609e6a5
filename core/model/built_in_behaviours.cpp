#include "core/model/built_in_behaviours.h"

#include <algorithm>
#include <array>

namespace patrol {

namespace {

constexpr const char* red = "#e5484d";
constexpr const char* orange = "#ff8b3d";
constexpr const char* green = "#30a46c";
constexpr const char* yellow = "#d9a800";
constexpr const char* blue = "#3e8ef7";
constexpr const char* violet = "#9a6ee8";

using enum Condition;

Behaviour classic()
{
    Behaviour behaviour;
    behaviour.name = "classic";
    behaviour.states = {
        {.name = "patrolling", .action = Action::Patrol, .colour = red, .transitions = {{Sees, 0, "chasing"}}},
        {.name = "chasing", .action = Action::Seek, .colour = orange, .transitions = {{Unseen, 0, "outwitted"}}},
        {.name = "outwitted", .action = Action::Patrol, .colour = green},
    };
    return behaviour;
}

Behaviour hunter()
{
    Behaviour behaviour;
    behaviour.name = "hunter";
    behaviour.sight = {.range = 12, .angle = 200, .keepRange = 16, .keepAngle = 360};
    behaviour.motion = {.type = MotionType::Steered, .maxForce = 30};
    behaviour.states = {
        {.name = "prowling", .action = Action::Patrol, .colour = violet, .transitions = {{Sees, 0, "hunting"}}},
        {.name = "hunting",
         .action = Action::Pursue,
         .speed = 1.4,
         .colour = orange,
         .transitions = {{Done, 0, "prowling"}, {Unseen, 3, "prowling"}}},
    };
    return behaviour;
}

Behaviour sentry()
{
    Behaviour behaviour;
    behaviour.name = "sentry";
    behaviour.reach = 0.1; // So that it keeps to the route as drawn, and looks from the very spot.
    behaviour.catchDistance = 0.8;
    behaviour.sight = {.range = 7, .angle = 80, .keepRange = 9, .keepAngle = 140};
    behaviour.hearing = {.range = 3};
    behaviour.motion = {.turnRate = 270};
    behaviour.states = {
        {.name = "patrolling",
         .action = Action::Patrol,
         .colour = blue,
         .transitions = {{Sees, 0, "suspicious"}, {Hears, 0, "suspicious"}, {Alarm, 0, "investigating"}}},
        {.name = "suspicious",
         .action = Action::Watch,
         .colour = yellow,
         .transitions = {{Sees, 0.5, "chasing"}, {Alarm, 0, "investigating"}, {Unseen, 1, "investigating"}}},
        {.name = "chasing",
         .action = Action::Seek,
         .speed = 1.8,
         .colour = red,
         .alarm = 12,
         .transitions = {{Done, 0, "searching"}, {Unseen, 4, "searching"}}},
        {.name = "investigating",
         .action = Action::Investigate,
         .speed = 1.3,
         .colour = orange,
         .transitions = {{Sees, 0, "chasing"}, {Done, 0, "searching"}}},
        {.name = "searching",
         .action = Action::Search,
         .colour = violet,
         .transitions = {{Sees, 0, "chasing"},
                         {Hears, 0, "investigating"},
                         {Alarm, 0, "investigating"},
                         {Always, 6, "patrolling"}}},
    };
    return behaviour;
}

Behaviour camera()
{
    Behaviour behaviour;
    behaviour.name = "camera";
    behaviour.catchDistance = 0;
    behaviour.sight = {.range = 8, .angle = 45, .keepRange = 9, .keepAngle = 60};
    behaviour.motion = {.turnRate = 90};
    behaviour.states = {
        {.name = "sweeping",
         .action = Action::Sweep,
         .colour = blue,
         .arc = 90,
         .period = 8,
         .transitions = {{Sees, 0.3, "alarmed"}}},
        {.name = "alarmed",
         .action = Action::Watch,
         .colour = red,
         .alarm = 20,
         .transitions = {{Unseen, 2, "sweeping"}}},
    };
    return behaviour;
}

Transition onceCertain(const char* go)
{
    return {.when = Suspicion, .go = go, .over = 1};
}

Behaviour watchman()
{
    Behaviour behaviour;
    behaviour.name = "watchman";
    behaviour.reach = 0.1;
    behaviour.catchDistance = 0.8;
    behaviour.sight = {.range = 7, .angle = 80, .keepRange = 9, .keepAngle = 140, .nearRange = 0.8, .body = true};
    behaviour.hearing = {.range = 3, .walls = HearingWalls::Around};
    behaviour.motion = {.turnRate = 360};
    behaviour.suspicion = {.nearSeconds = 0.2, .farSeconds = 1.2, .fadeSeconds = 5};
    behaviour.keepApart = true;
    behaviour.states = {
        {.name = "patrolling",
         .action = Action::Patrol,
         .colour = blue,
         .transitions = {{Sees, 0, "suspicious"}, {Hears, 0, "suspicious"}, {Alarm, 0, "investigating"}}},
        {.name = "suspicious",
         .action = Action::Watch,
         .colour = yellow,
         .transitions = {onceCertain("chasing"), {Alarm, 0, "investigating"}, {Unseen, 1, "investigating"}}},
        // New guards walk at half the player's speed, so this outruns the player by a quarter.
        {.name = "chasing",
         .action = Action::Seek,
         .speed = 2.5,
         .colour = red,
         .alarm = 12,
         .transitions = {{Done, 0, "searching"},
                         {Unseen, 4, "searching"},
                         {Blocked, 1, "giving up"},
                         {.when = Strayed, .heldFor = 1, .go = "giving up", .beyond = 20}}},
        {.name = "investigating",
         .action = Action::Investigate,
         .speed = 1.3,
         .colour = orange,
         .transitions = {onceCertain("chasing"), {Done, 0, "searching"}, {Always, 15, "returning"}}},
        {.name = "searching",
         .action = Action::Search,
         .colour = violet,
         .transitions = {{Sees, 0, "suspicious"},
                         {Hears, 0, "investigating"},
                         {Alarm, 0, "investigating"},
                         {Always, 6, "patrolling"}}},
        {.name = "giving up", .action = Action::Watch, .colour = yellow, .transitions = {{Always, 1.5, "returning"}}},
        // It minds only a player who follows it closely, or it would turn straight back to the chase that it gave up.
        {.name = "returning",
         .action = Action::Patrol,
         .colour = green,
         .transitions = {{Sees, 1, "chasing"}, {Always, 5, "patrolling"}},
         .sight = {.range = 2, .keepRange = 2}},
    };
    return behaviour;
}

Behaviour securityCamera()
{
    Behaviour behaviour;
    behaviour.name = "securityCamera";
    behaviour.catchDistance = 0;
    behaviour.sight = {.range = 8, .angle = 45, .keepRange = 9, .keepAngle = 60, .body = true};
    behaviour.motion = {.turnRate = 90};
    behaviour.suspicion = {.nearSeconds = 0.4, .farSeconds = 1.2, .fadeSeconds = 3};
    behaviour.states = {
        {.name = "sweeping",
         .action = Action::Sweep,
         .colour = blue,
         .arc = 90,
         .period = 8,
         .transitions = {{Sees, 0, "tracking"}}},
        {.name = "tracking",
         .action = Action::Watch,
         .colour = yellow,
         .transitions = {onceCertain("alarmed"), {.when = Suspicion, .go = "sweeping", .under = 0}}},
        // Entering it again repeats the alarm, with where the player is now.
        {.name = "alarmed",
         .action = Action::Watch,
         .colour = red,
         .alarm = 20,
         .transitions = {{Sees, 3, "alarmed"}, {Unseen, 1, "tracking"}}},
    };
    return behaviour;
}

} // namespace

std::span<const Behaviour> builtInBehaviours()
{
    static const std::array all{classic(), hunter(), sentry(), camera(), watchman(), securityCamera()};
    return all;
}

const Behaviour* findBuiltInBehaviour(std::string_view name)
{
    const auto all = builtInBehaviours();
    const auto found = std::ranges::find(all, name, &Behaviour::name);
    return found == all.end() ? nullptr : &*found;
}

} // namespace patrol
