#pragma once

#include "ui/widgets/field_form.h"

// What else an edit of one field must do, or refuse, to keep the level valid.
namespace patrol::ui {

/// Names go through renameEntity(), so that references follow. The outline looks after hiding and locking.
template <typename Kind>
FormRules<Kind> entityRules();

/// A corner of a wall or a zone is a bare point, with no table of its own.
FormRules<Vec2> cornerRules();

} // namespace patrol::ui
