#pragma once

#include <charconv>
#include <concepts>
#include <string_view>

// std::from_chars for a whole view. libc++ has none for a double, and strtod would follow the user's locale.
namespace patrol {

std::from_chars_result fromChars(std::string_view text, double& value);

std::from_chars_result fromChars(std::string_view text, std::integral auto& value)
{
    return std::from_chars(text.data(), text.data() + text.size(), value);
}

} // namespace patrol
