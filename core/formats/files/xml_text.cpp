#include "core/formats/files/xml_text.h"

#include <algorithm>
#include <array>

namespace patrol {

std::string fitForXml(std::string text)
{
    std::ranges::replace_if(
        text,
        [](char letter) {
            return static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\r' && letter != '\t';
        },
        ' ');
    for (const std::string_view nonCharacter : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = text.find(nonCharacter); at != std::string::npos; at = text.find(nonCharacter, at))
            text.replace(at, nonCharacter.size(), " ");
    }
    return text;
}

std::string escapedForXml(std::string_view text)
{
    constexpr std::string_view special = "&<>\"'\n\r\t";
    constexpr std::array<std::string_view, 8> escapes{"&amp;",  "&lt;",  "&gt;",  "&quot;",
                                                      "&apos;", "&#10;", "&#13;", "&#9;"};
    std::string escaped;
    for (const char& letter : fitForXml(std::string(text))) {
        const std::size_t index = special.find(letter);
        escaped += index == std::string_view::npos ? std::string_view(&letter, 1) : escapes.at(index);
    }
    return escaped;
}

} // namespace patrol
