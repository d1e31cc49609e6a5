#pragma once

#include "ui/widgets/forms/field_form.h"

// What else an edit of one field must do, or refuse, to keep the level valid.
namespace patrol::ui {

template <typename Kind>
void assignField(Level& /*level*/, Kind& entity, const Field<Kind>& field, const Json& value)
{
    field.set(entity, value);
}

void assignField(Level& level, Wall& wall, const Field<Wall>& field, const Json& value);
void assignField(Level& level, Guard& guard, const Field<Guard>& field, const Json& value);
void assignName(Level& level, EntityId id, const std::string& name);

Json impliedForGuard(const Level& level, const Guard& guard, const Field<Guard>& field);
/// A sweep's settings are offered only to a guard who sweeps, and a speed only to one who walks.
bool mattersToGuard(const Level& level, const Guard& guard, const Field<Guard>& field);

/// Names go through renameEntity(), so that references follow. The outline looks after hiding and locking.
template <typename Kind>
FormRules<Kind> entityRules()
{
    const auto assign = [](Level& level, Kind& entity, const Field<Kind>& field, const Json& value) {
        if (field.key == "name")
            assignName(level, entity.id, value.text());
        else
            assignField(level, entity, field, value);
    };
    FormRules<Kind> rules{.assign = assign, .omitted = {"hidden", "locked"}};
    if constexpr (std::same_as<Kind, Guard>) {
        rules.implied = impliedForGuard;
        rules.matters = mattersToGuard;
    }
    return rules;
}

/// A corner of a wall or a zone is a bare point, with no table of its own.
FormRules<Vec2> cornerRules();

} // namespace patrol::ui
