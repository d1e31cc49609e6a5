#pragma once

#include <fmt/core.h>

#include <string>

namespace patrol {

/// Maps an English message to the user's language. It may be called from any thread.
using Translator = std::string (*)(const char* english);

/// Process-wide, like the locale: the editor sets it once at start-up. Without one, messages are in English.
void setTranslator(Translator translator);

/// Marks text in a table for xgettext. Pass it through localise() where it is shown.
constexpr const char* translatable(const char* english)
{
    return english;
}

std::string localiseWith(const char* english, fmt::format_args arguments);

/// A message for people. Number the placeholders ({0}, {1:.1f}), so that a translation can reorder them.
template <typename... Arguments>
std::string localise(const char* english, const Arguments&... arguments)
{
    return localiseWith(english, fmt::make_format_args(arguments...));
}

} // namespace patrol
