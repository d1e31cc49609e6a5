#pragma once

#include "core/base/json.h"

#include <QString>

#include <optional>

namespace patrol::ui {

/// The shortest text that reads back as the same number. It has a decimal point in every locale, as the file has.
QString exactText(const Json& number);
/// For reading at a glance: a long fraction is rounded.
QString briefText(const Json& number);

/// Takes a decimal point or a decimal comma. Nothing for text that is not one finite number, or is ambiguous.
std::optional<Json> typedNumber(const QString& text);

/// Rounded, so that steps of a tenth do not gather binary dust.
Json steppedBy(const Json& number, double amount);

} // namespace patrol::ui
