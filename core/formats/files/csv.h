#pragma once

#include <string>
#include <string_view>

namespace patrol {

/// A user's text as one cell: quoted where needed, and marked so that a spreadsheet does not run it as a formula.
std::string csvText(std::string_view text);

/// The text that csvText() was given, from a cell whose quotes have been taken off.
std::string textFromCsv(std::string_view cell);

} // namespace patrol
