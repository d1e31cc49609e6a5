#pragma once

#include "core/simulation/world.h"

#include <QString>

#include <functional>
#include <string>
#include <vector>

// Small levels for the simulation's suites, and ways to run them.
namespace patrol::test {

/// `members` is the inside of a level file, without its format and version.
Level sceneLevel(const std::string& members);
World sceneWorld(const std::string& members);
World sceneWorld(Level level);

/// Returns the events of all those ticks.
std::vector<Event> runTicks(World& world, int ticks, std::optional<Vec2> input = std::nullopt);
/// Returns whether the condition came to hold within that many ticks.
bool runUntil(World& world, int mostTicks, const std::function<bool()>& condition,
              std::optional<Vec2> input = std::nullopt);
/// The first guard's next targets, in order. There are fewer if it takes too long.
std::vector<int> nextWaypoints(World& world, std::size_t count);

/// Such as "discover a 25, drop a 74". Changes of state are left out.
QString story(const World& world, const std::vector<Event>& events);
QString stateName(const World& world, std::size_t guard = 0);
double headingOf(const World& world, std::size_t guard = 0);

/// Empty if the two are close, and otherwise both of them, for a failure's message.
QString mismatch(Vec2 actual, Vec2 expected, double tolerance);

} // namespace patrol::test

#define COMPARE_PLACE(...) QCOMPARE(patrol::test::mismatch(__VA_ARGS__), QString())
