#pragma once

#include "core/model/level.h"

#include <functional>
#include <string>

// Entities refer to each other by name.
namespace patrol {

using NameVisitor = std::function<void(std::string&)>;

/// The one list of the places where an entity is named by another. `visit` gets each name that refers into that name
/// space, and may change it.
void forEachReference(Level& level, NameSpace names, const NameVisitor& visit);
/// Those of the references to agents that must name something.
void forEachSteeringTarget(Level& level, const NameVisitor& visit);

void renameReferences(Level& level, NameSpace names, const std::string& oldName, const std::string& newName);

/// Clears references to what the level does not have. Steering that aimed at such a thing is removed. A mission's
/// links stay, since a door that lost its key unasked would stand unlocked with nothing to say so.
void dropDanglingReferences(Level& level);

/// Clears the mission's links to the names, in that name space, for which `isGone` holds.
void dropLinks(Level& level, NameSpace names, const std::function<bool(const std::string&)>& isGone);

} // namespace patrol
