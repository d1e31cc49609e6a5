#include "core/formats/files/text_encoding.h"

#include "core/base/diagnostic.h"
#include "core/base/text.h"

#include <algorithm>
#include <cstdint>

namespace patrol {

namespace {

using namespace std::string_view_literals;

constexpr std::uint32_t firstHighSurrogate = 0xd800;
constexpr std::uint32_t firstLowSurrogate = 0xdc00;
constexpr std::uint32_t pastSurrogates = 0xe000;
constexpr std::uint32_t firstAstralCode = 0x10000;
constexpr std::uint32_t lastUnicode = 0x10ffff;

std::uint32_t byteAt(std::string_view bytes, std::size_t index)
{
    return static_cast<unsigned char>(bytes[index]);
}

std::uint32_t utf8TailLength(std::uint32_t code)
{
    if (code < 0x800)
        return code < 0x80 ? 0 : 1;
    return code < firstAstralCode ? 2 : 3;
}

void appendUtf8(std::string& text, std::uint32_t code)
{
    std::uint32_t tail = utf8TailLength(code);
    const std::uint32_t lead = tail == 0 ? 0 : 0xff80U >> tail;
    text += static_cast<char>(lead | (code >> (6 * tail)));
    while (tail-- > 0)
        text += static_cast<char>(0x80U | ((code >> (6 * tail)) & 0x3fU));
}

/// Of the character that `text` starts with; 0 if it is malformed.
std::size_t utf8CharacterLength(std::string_view text)
{
    const std::uint32_t lead = byteAt(text, 0);
    if (lead < 0x80)
        return 1;
    const std::uint32_t tail = 1U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
    if (lead < 0xc0 || lead >= 0xf8 || text.size() <= tail)
        return 0;
    std::uint32_t code = lead & (0x3fU >> tail);
    for (std::size_t i = 1; i <= tail; ++i) {
        if ((byteAt(text, i) & 0xc0U) != 0x80)
            return 0;
        code = (code << 6U) | (byteAt(text, i) & 0x3fU);
    }
    const bool isSurrogate = firstHighSurrogate <= code && code < pastSurrogates;
    return utf8TailLength(code) == tail && code <= lastUnicode && !isSurrogate ? tail + 1 : 0;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian, const std::string& file)
{
    std::string text;
    text.reserve(bytes.size() / 2);
    const auto require = [&](bool wellFormed) {
        if (!wellFormed)
            throw FileError({file, lineAt(text, text.size()), localise("The UTF-16 text is broken or cut short.")});
    };
    const auto takeUnit = [&] {
        require(bytes.size() >= 2);
        const std::uint32_t unit = (byteAt(bytes, bigEndian ? 0 : 1) << 8U) | byteAt(bytes, bigEndian ? 1 : 0);
        bytes.remove_prefix(2);
        return unit;
    };
    while (!bytes.empty()) {
        std::uint32_t code = takeUnit();
        if (firstHighSurrogate <= code && code < pastSurrogates) {
            const std::uint32_t low = takeUnit();
            require(code < firstLowSurrogate && firstLowSurrogate <= low && low < pastSurrogates);
            code = firstAstralCode + ((code - firstHighSurrogate) << 10U) + (low - firstLowSurrogate);
        }
        appendUtf8(text, code);
    }
    return text;
}

} // namespace

std::string decodeText(std::string_view bytes, const std::string& file)
{
    std::string storage;
    const std::string_view text = decodeText(bytes, file, storage);
    if (storage.empty())
        storage = text;
    return storage;
}

std::string_view decodeText(std::string_view bytes, const std::string& file, std::string& storage)
{
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv))
        throw FileError({file, {}, localise("The text is in UTF-32. Save it as UTF-8.")});
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
        return storage = fromUtf16(bytes.substr(2), bytes[0] == '\xfe', file);
    // Without a mark, UTF-16 shows in the zero half of its first character.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return storage = fromUtf16(bytes, bytes[0] == '\0', file);
    while (bytes.starts_with("\xef\xbb\xbf"))
        bytes.remove_prefix(3);
    return bytes;
}

std::size_t validUtf8Length(std::string_view text)
{
    std::size_t valid = 0;
    while (valid < text.size()) {
        const std::size_t character = byteAt(text, valid) < 0x80 ? 1 : utf8CharacterLength(text.substr(valid));
        if (character == 0)
            break;
        valid += character;
    }
    return valid;
}

std::string lineAt(std::string_view text, std::size_t offset)
{
    const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    return localise("line {0}", 1 + std::ranges::count(text.substr(0, offset), lineEnd));
}

std::string quotedExcerpt(std::string_view text)
{
    constexpr std::size_t longest = 80;
    std::string shown(text.substr(0, validUtf8Length(text.substr(0, longest))));
    std::ranges::replace_if(shown, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return '"' + shown + (shown.size() < text.size() ? "...\"" : "\"");
}

} // namespace patrol
