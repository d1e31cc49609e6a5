#pragma once

#include "core/exchange/roles/evidence/evidence.h"

namespace patrol {

/// The role of each of a map's objects and tiles. Words give a first verdict. References, properties, pictures, company
/// and places then overrule it wherever they weigh more.
Verdicts weighEvidence(const ObjectIndex& objects, const RoleAssignment& roles, const ImportOptions& options);

/// Whether it refers to something in another map, or has a property that names one.
bool leadsToAnotherMap(const ForeignMap& map, const MapObject& object);

// Its steps, in order. Those that read the vocabulary are only for maps whose objects are all there for the game.

/// Takes the role from what only mentions one, as "enemy limit" and "coin spawn" do.
void dropFalseRoles(Evidence& evidence);
/// On a layer where nearly all walls or guards have one class or name, the game likely asks for that.
void dropOddOnesOut(Evidence& evidence);
void weighOwnProperties(Evidence& evidence);
/// By the vocabulary, pictures and a fighter's properties.
void findActors(Evidence& evidence);
void findMarkersNamedAfterGuards(Evidence& evidence);
void spareBystanders(Evidence& evidence);
void findRoutes(Evidence& evidence);
void spareThingsAmongWalls(Evidence& evidence);
/// By their company, or else as the only things that could be guards.
void findUnknownGuards(Evidence& evidence);
/// The guards, the player or the goal, if no object is.
void findAmongTiles(Evidence& evidence, Role role);
void doubtMixedGuards(Evidence& evidence);
/// Adds those that only the vocabulary or their look speaks for, and drops those that the actors stand in.
void weighWalls(Evidence& evidence, const RoleAssignment& roles);
void findWayOut(Evidence& evidence);
void findWayIn(Evidence& evidence);

} // namespace patrol
