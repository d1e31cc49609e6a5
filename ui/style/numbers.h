#pragma once

#include "core/geometry/vec2.h"

#include <QString>

namespace patrol::ui {

/// A number as short as it can be with at most this many decimals.
QString shortNumber(double value, int decimals = 2);

QString placeText(Vec2 place);

} // namespace patrol::ui
