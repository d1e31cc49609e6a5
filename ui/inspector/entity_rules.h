#pragma once

#include "ui/widgets/field_form.h"

// What else an edit of one field must do, or refuse, to keep the level valid.
namespace patrol::ui {

/// Names go through renameEntity(), so that references follow. The outline looks after hiding and locking.
template <typename Kind>
FormRules<Kind> entityRules();

FormRules<Steering> steeringRules();
/// A corner of a wall or a zone is a bare point, with no table of its own.
FormRules<Vec2> cornerRules();

/// Gives a steering entry what its type needs to aim at, if the level has it, and clears what the type ignores.
void aimSteering(Steering& steering, const Level& level);

} // namespace patrol::ui
