#pragma once

#include "ui/widgets/forms/field_form.h"

namespace patrol::ui {

FormRules<Steering> steeringRules(const Document& document);

/// Gives an entry of the selected vehicles what its type needs to aim at, and clears what the type ignores.
void aimSteering(Steering& steering, const Document& document);

/// What the type makes a vehicle do, in a sentence.
QString steeringHelp(SteeringType type);

} // namespace patrol::ui
