#pragma once

#include "core/model/level.h"
#include "core/simulation/stage.h"

#include <memory>
#include <vector>

// Small levels whose answers can be worked out by hand, and random ones.
namespace patrol::test {

/// No walls or guards. The player walks 4 units a second, and the goal's radius is 0.5.
Level crossing(const Rect& bounds, Vec2 start, Vec2 goal);

/// A guard of its own behaviour, who stands still and never reacts. The reference holds until the next is added.
Behaviour& addWatcher(Level& level, Vec2 place, double heading, double range, double angle);
/// A sentry who walks to and fro, or round, through these places.
Guard& addSentry(Level& level, const std::vector<Vec2>& places, RouteMode mode = RouteMode::PingPong);
void addBlock(Level& level, const Rect& area, Blocks blocks = Blocks::Both);
void addLine(Level& level, Vec2 from, Vec2 to, Blocks blocks = Blocks::Both);

/// 24 by 16, with walls of every kind and guards of every built-in behaviour, from one corner to the other.
Level randomHeist(Seed seed);

/// The same with version 2's senses, timing, doors, zones and lights. It has no items, so no door is locked.
Level randomModernHeist(Seed seed);

/// The same with a key to its door, loot to bring back to the start and a switch. Some have a timer or a noise.
Level randomMission(Seed seed);

/// The reference holds until the next is added.
Item& addItem(Level& level, const std::string& name, Vec2 place);

/// A guard of its own behaviour, who sees all round for `on` seconds and then nothing for `off`, for ever.
void addBlinker(Level& level, Vec2 place, double range, double on, double off);

/// A corridor that takes 1.5 s to cross while its camera is off, and a chaser who is shut away.
Level corridorWatchedButFor(double off);

/// From tests/core/analysis/samples, by its name without the extensions.
Level analysisSample(std::string_view name);

std::shared_ptr<const Stage> staged(Level level);

} // namespace patrol::test
