#pragma once

#include "core/base/json.h"

#include <QString>

namespace patrol::ui {

/// What is valid JSON is taken as that, and anything else as text.
Json typedProperty(const QString& text);
/// Text goes without quotes unless it would then be read as something else.
QString propertyText(const Json& value);

} // namespace patrol::ui
