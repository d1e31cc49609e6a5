#pragma once

#include "core/exchange/profiles/field_mapping.h"

#include <QCoreApplication>

class QComboBox;
class QLineEdit;

namespace patrol::ui {

/// How the import dialog names fields and units.
class FieldChoices {
    Q_DECLARE_TR_FUNCTIONS(FieldChoices)

public:
    /// "Guard › Sight range", for "guard.sight.range".
    static QString nameOf(std::string_view field);
    /// Adds every field that can be mapped, with its key as the item's data.
    static void addFields(QComboBox& box);
    /// Adds the units that suit the field, with the Unit as the item's data.
    static void addUnits(QComboBox& box, const FieldInfo& field);
    /// The one in which we count the field.
    static Unit ownUnitOf(const FieldInfo& field);
    /// One of our values, with its unit.
    static QString textOf(const Json& value, const FieldInfo& field);

    /// Says what can be typed there as a FieldMapping's scope.
    static void describeScope(QLineEdit& edit);

private:
    static QString nameOf(Unit unit, Quantity quantity);
};

} // namespace patrol::ui
