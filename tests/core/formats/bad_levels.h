#pragma once

#include <array>
#include <string>
#include <string_view>

namespace patrol::test {

/// A level with these members after its header.
inline std::string levelWith(std::string_view members, int version = 1)
{
    return R"({"format": "patrol-level", "version": )" + std::to_string(version) + ", " + std::string(members) + '}';
}

struct BadLevel {
    const char* members;
    const char* refusal; ///< How the message starts.
};

/// Wrong in a way that a schema can express too.
constexpr auto malformedLevels = std::to_array<BadLevel>({
    {R"("tickRate": 0)", "tickRate: 0 is outside the limits of 1 to 1000"},
    {R"("tickRate": 1001)", "tickRate: 1001 is outside the limits of 1 to 1000"},
    {R"("tickRate": 59.5)", "tickRate: This must be a whole number"},
    {R"("tickRate": "60")", "tickRate: This must be a number, without quotes"},
    {R"("seed": -1)", "seed: This must be a whole number from 0"},
    {R"("seed": 18446744073709551616)", "seed: This must be a whole number from 0"},
    {R"("name": 3)", "name: This must be text"},
    {R"("bounds": {"x": 0, "y": 0, "width": 0, "height": 1})", "bounds.width: This must be more than 0"},
    {R"("bounds": {"x": 0, "y": 0, "width": 1})", "bounds.height: This is missing"},
    {R"("player": {"positon": [0, 0]})", "player.position: This is missing. Is \"positon\""},
    {R"("player": {"position": [0, 10000001]})", "player.position: 10000001 is beyond the limit of 10,000,000"},
    {R"("player": {"position": [0, 0, 0]})", "player.position: This must be a point"},
    {R"("player": {"position": [0, 0], "speed": -1})", "player.speed: This must be at least 0"},
    {R"("goal": [1, 2])", "goal: This must be an object"},
    {R"("walls": {})", "walls: This must be a list"},
    {R"("walls": [{}])", "walls[0].points: This is missing"},
    {R"("walls": [{"points": [[0, 0], [1, 1]]}])", "walls[0].points: A solid wall needs three"},
    {R"("walls": [{"points": [[0, 0]], "closed": false}])", "walls[0].points: A thin wall needs two"},
    {R"("walls": [{"closed": 1, "points": []}])", "walls[0].closed: This must be true or false"},
    {R"("zones": [{"points": [[0, 0], [1, 1]]}])", "zones[0].points: A zone needs three"},
    {R"("routes": [{"name": "a", "points": []}])", "routes[0].points: A route needs"},
    {R"("routes": [{"name": "", "points": [[0, 0]]}])", "routes[0].name: This must not be empty"},
    {R"("routes": [{"name": "a", "mode": "Loop", "points": [[0, 0]]}])",
     "routes[0].mode: This must be one of \"loop\""},
    {R"("routes": [{"name": "a", "points": [[0, 0], {"at": [0, 0], "wait": -1}]}])", "routes[0].points[1].wait: "},
    {R"("behaviours": [{"name": "a", "states": []}])", "behaviours[0].states: A behaviour needs"},
    {R"("behaviours": [{"name": "a", "sight": {"angle": 361}}])", "behaviours[0].sight.angle: 361 is outside"},
    {R"("behaviours": [{"name": "a", "states": [{"name": "s", "colour": "red"}]}])", "behaviours[0].states[0].colour"},
    {R"("guards": [{"name": "a"}])", "guards[0]: A guard needs"},
    {R"("guards": [{"name": "a", "route": null}])", "guards[0]: A guard needs"},
    {R"("guards": [{"name": "player", "position": [0, 0]}])", "guards[0].name: The name \"player\""},
    {R"("vehicles": [{"name": "a", "position": [0, 0], "mass": 0}])", "vehicles[0].mass: This must be at least"},
    {R"("vehicles": [{"name": "a", "position": [0, 0], "steering": [{}]}])", "vehicles[0].steering[0].type: "},
    {R"("routes": [{"name": "a", "points": [{"at": [0, 0], "look": [0, 90]}]}])",
     "routes[0].points[0].look: This needs version 2"},
    {R"("behaviours": [{"name": "a", "states": [{"name": "s", "on": [{"when": "blocked", "go": "s"}]}]}])",
     "behaviours[0].states[0].on[0].when: This needs version 2"},
    {R"("properties": [])", "properties: This must be an object"},
});

/// Well formed, but at odds with themselves.
constexpr auto inconsistentLevels = std::to_array<BadLevel>({
    {R"("guards": [{"name": "a", "route": "b"}])", "guards[0].route: There is no route named \"b\""},
    {R"("player": {"position": [0, 0], "route": "b"})", "player.route: There is no route"},
    {R"("guards": [{"name": "a", "position": [0, 0], "behaviour": "b"}])", "guards[0].behaviour: There is no"},
    {R"("routes": [{"name": "a", "points": [[0, 0]]}], "guards": [{"name": "a", "route": "a", "start": 1}])",
     "guards[0].start: There is no waypoint 1"},
    {R"("routes": [{"name": "a", "points": [[0, 0]]}, {"name": "a", "points": [[0, 0]]}])",
     "routes[1].name: The name \"a\" is a duplicate: routes[0]"},
    {R"("guards": [{"name": "a", "position": [0, 0]}], "vehicles": [{"name": "a", "position": [0, 0]}])",
     "vehicles[0].name: The name \"a\" is a duplicate: guards[0]"},
    {R"("routes": [{"name": "a", "points": [{"at": [0, 0], "wait": [2, 1]}]}])", "routes[0].points[0].wait: The short"},
    {R"("behaviours": [{"name": "a", "states": [{"name": "s"}, {"name": "s"}]}])", "behaviours[0].states[1].name: "},
    {R"("behaviours": [{"name": "a", "states": [{"name": "s", "on": [{"go": "t"}]}]}])",
     "behaviours[0].states[0].on[0].go: This behaviour has no state named \"t\""},
    {R"("vehicles": [{"name": "a", "position": [0, 0], "steering": [{"type": "seek", "target": "b"}]}])",
     "vehicles[0].steering[0].target: There is no guard or vehicle"},
    {R"("vehicles": [{"name": "a", "position": [0, 0], "steering": [{"type": "seek", "target": "player"}]}])",
     "vehicles[0].steering[0].target: The level has no player"},
});

/// As malformedLevels, in version 2.
constexpr auto malformedVersion2Levels = std::to_array<BadLevel>({
    {R"("behaviours": [{"name": "a", "suspicion": {}}])", "behaviours[0].suspicion.near: This is missing"},
    {R"("behaviours": [{"name": "a", "suspicion": {"near": 0, "far": 0, "fade": 0}}])",
     "behaviours[0].suspicion.far: This must be more than 0"},
    {R"("behaviours": [{"name": "a", "hearing": {"walls": true}}])",
     "behaviours[0].hearing.walls: This must be one of"},
    {R"("behaviours": [{"name": "a", "states": [{"name": "s", "on": [{"when": "suspicion", "go": "s"}]}]}])",
     "behaviours[0].states[0].on[0]: A transition on suspicion needs"},
    {R"("behaviours": [{"name": "a", "states": [{"name": "s", "on": [{"when": "strayed", "go": "s"}]}]}])",
     "behaviours[0].states[0].on[0]: A transition on straying needs"},
    {R"("behaviours": [{"name": "a", "states": [{"name": "s", "on": [{"over": 50, "go": "s"}]}]}])",
     "behaviours[0].states[0].on[0].over: 50 is outside the limits of 0 to 1"},
    {R"("guards": [{"name": "a", "position": [0, 0], "sight": {"near": -1}}])",
     "guards[0].sight.near: This must be at"},
    {R"("routes": [{"name": "a", "lap": 0, "points": [[0, 0]]}])", "routes[0].lap: This must be more than 0"},
    {R"("routes": [{"name": "a", "points": [{"at": [0, 0], "look": []}]}])",
     "routes[0].points[0].look: This must be a"},
    {R"("routes": [{"name": "a", "points": [{"at": [0, 0], "next": [1]}]}])", "routes[0].points[0].next[0]: This must"},
    {R"("routes": [{"name": "a", "points": [{"at": [0, 0], "next": [{"to": -1}]}]}])",
     "routes[0].points[0].next[0].to: "},
    {R"("zones": [{"kind": "shade", "points": [[0, 0], [1, 0], [1, 1]]}])", "zones[0].kind: This must be one of"},
    {R"("player": {"position": [0, 0], "throws": 1.5})", "player.throws: This must be a whole number"},
    {R"("items": [{"position": [0, 0]}])", "items[0].name: This is missing"},
    {R"("items": [{"name": "a", "position": [0, 0], "after": "b"}])", "items[0].after: This must be a list of names"},
    {R"("items": [{"name": "a", "position": [0, 0], "noise": 8}])", "items[0].noise: This must be an object"},
    {R"("doors": [{"points": [[0, 0]]}])", "doors[0].points: A door needs two points"},
    {R"("lights": [{"name": "player", "position": [0, 0]}])", "lights[0].name: The name \"player\""},
});

/// As inconsistentLevels, in version 2.
constexpr auto inconsistentVersion2Levels = std::to_array<BadLevel>({
    {R"("routes": [{"name": "a", "points": [[0, 0], {"at": [1, 0], "next": [{"to": 0}, {"to": 2}]}]}])",
     "routes[0].points[1].next[1].to: There is no waypoint 2"},
    {R"("routes": [{"name": "a", "points": [{"at": [0, 0], "next": [{"to": 0, "weight": 0}]}]}])",
     "routes[0].points[0].next: The weights are all 0"},
    {R"("items": [{"name": "a", "position": [0, 0]}, {"name": "a", "position": [0, 0]}])",
     "items[1].name: The name \"a\" is a duplicate: items[0]"},
    {R"("guards": [{"name": "a", "position": [0, 0]}], "lights": [{"name": "a", "position": [0, 0]}])",
     "lights[0].name: The name \"a\" is a duplicate: guards[0]"},
    {R"("lights": [{"name": "b", "position": [0, 0]}],
        "vehicles": [{"name": "a", "position": [0, 0], "steering": [{"type": "seek", "target": "b"}]}])",
     "vehicles[0].steering[0].target: There is no guard or vehicle"},
});

} // namespace patrol::test
