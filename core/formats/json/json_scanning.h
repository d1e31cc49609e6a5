#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

// What the two passes over JSON text share: the survey of its limits, and the parser.
namespace patrol {

/// What is wrong with JSON text, before its line is known.
struct JsonFault {
    std::size_t offset = 0;
    std::string cause;
};

/// Of the comment that `text` starts with; 0 if there is none, or it is never closed.
inline std::size_t jsonCommentLength(std::string_view text)
{
    if (text.starts_with("//")) {
        const auto endsLine = [](char letter) { return letter == '\n' || letter == '\r'; };
        return static_cast<std::size_t>(std::ranges::find_if(text, endsLine) - text.begin());
    }
    const std::size_t close = text.starts_with("/*") ? text.find("*/", 2) : std::string_view::npos;
    return close == std::string_view::npos ? 0 : close + 2;
}

/// Where the white space and comments that start at `offset` end.
inline std::size_t pastJsonBlank(std::string_view text, std::size_t offset)
{
    while (offset < text.size()) {
        const char letter = text[offset];
        if (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t')
            ++offset;
        else if (const std::size_t length = letter == '/' ? jsonCommentLength(text.substr(offset)) : 0; length > 0)
            offset += length;
        else
            break;
    }
    return offset;
}

/// Inside a string, where the characters that stand for themselves end.
inline std::size_t pastPlainJsonText(std::string_view text, std::size_t offset)
{
    const auto isPlain = [](unsigned char letter) { return letter >= ' ' && letter != '"' && letter != '\\'; };
    while (offset < text.size() && isPlain(static_cast<unsigned char>(text[offset])))
        ++offset;
    return offset;
}

} // namespace patrol
