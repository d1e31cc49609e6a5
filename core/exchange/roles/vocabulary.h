#pragma once

#include <string_view>

// Words that games use beside the plain English ones for roles. All but inEnglish() take a whole label, and are weak
// evidence: they count only where nothing else speaks.
namespace patrol {

/// Our word for a role, if this one in lower case means the same in another language. Otherwise itself.
std::string_view inEnglish(std::string_view word);

/// Whether it ends in a usual kind of enemy: "red slime" and "bat_spawn_2" do, "boss room" does not.
bool namesCreature(std::string_view label);

/// Whether it ends in a thing that is neither an actor nor a wall, such as a coin.
bool namesProp(std::string_view label);

/// Whether it speaks of a way to leave the map other than a door, such as stairs.
bool namesWayOut(std::string_view label);

bool namesWayIn(std::string_view label);

/// Whether a layer's property of this name exempts it from colliding.
bool deniesCollision(std::string_view property);

/// Whether a layer of collisions with this name is for something other than the player.
bool collidesWithOthers(std::string_view label);

/// Whether a layer of this name is drawn under or over the actors, and stops nobody.
bool namesBackdrop(std::string_view label);

} // namespace patrol
