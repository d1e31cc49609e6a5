#pragma once

#include "core/exchange/roles/object_index.h"
#include "core/exchange/roles/role_assignment.h"

#include <vector>

namespace patrol {

/// The role of each of the index's objects. Words give a first verdict. References, properties and places then
/// overrule it wherever they weigh more.
std::vector<Verdict> weighEvidence(const ObjectIndex& objects, const RoleAssignment& roles,
                                   const ImportOptions& options);

} // namespace patrol
