#include "core/formats/json/json_text.h"

#include "core/base/limits.h"
#include "core/base/number_parsing.h"
#include "core/base/text.h"
#include "core/formats/files/text_encoding.h"
#include "core/formats/json/json_builder.h"
#include "core/formats/json/json_limits.h"
#include "core/formats/json/strict_json_source.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace patrol {

namespace {

/// The digits are kept where writing the double would lose some of them, or turn a real into an integer.
Json realFromDigits(std::string digits)
{
    // The lexer has put the C locale's decimal point in.
    if (const std::size_t point = digits.find_first_not_of("0123456789eE+-"); point != std::string::npos)
        digits[point] = '.';
    double number = 0;
    fromChars(digits, number);
    constexpr std::size_t alwaysExactLength = 16;
    if (number != std::floor(number) && digits.size() <= alwaysExactLength)
        return number;
    return compactJson(number) == digits ? Json(number) : Json(Json::LongNumber{std::move(digits)});
}

/// The receiving end of nlohmann's SAX interface, whose names these are.
class SaxReceiver {
public:
    SaxReceiver(std::string_view text, const StrictJsonSource& source, JsonBuilder& builder)
        : m_text(text), m_source(source), m_builder(builder)
    {
    }

    bool null() { return add({}); }
    bool boolean(bool flag) { return add(flag); }
    bool number_integer(std::int64_t number) { return add(number); }
    bool number_unsigned(std::uint64_t number) { return add(number); }
    bool number_float(double /*rounded*/, const std::string& digits) { return add(realFromDigits(digits)); }
    bool string(const std::string& rest) { return add(wholeString(rest)); }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(true); }
    bool start_array(std::size_t /*size*/) { return open(false); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& rest)
    {
        m_builder.key(wholeString(rest), m_source.lastOffset());
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& error) const
    {
        throw JsonFault{m_source.lastOffset(), causeOf(error.what())};
    }

private:
    std::string wholeString(const std::string& rest) const
    {
        std::string text(m_source.withheldText());
        text += rest;
        return text;
    }

    bool add(Json value)
    {
        m_builder.value(std::move(value));
        return true;
    }

    bool open(bool isObject)
    {
        m_builder.open(isObject);
        return true;
    }

    bool close()
    {
        m_builder.close();
        return true;
    }

    /// The parser's own message is in English only, and speaks of its tokens.
    std::string causeOf(std::string_view message) const
    {
        const std::string_view kind = message.substr(0, message.find('\''));
        const auto says = [kind](std::string_view words) { return kind.find(words) != std::string_view::npos; };
        if (says("number overflow"))
            return localise("A number is far beyond the limit of 10,000,000 for a coordinate or size.");
        if (says("unexpected end of input") || says("missing closing quote"))
            return localise("The JSON ends too early. The file may have been cut short.");
        if (says("control character"))
            return localise("A closing quote is missing, or a tab or line break is not escaped, in {0}.", excerpt());
        if (says("backslash"))
            return localise("A backslash must be written twice, in {0}.", excerpt());
        if (!says("invalid") && (message.ends_with("expected '}'") || message.ends_with("expected ']'")))
            return localise("A comma or a closing bracket is missing, in or just before {0}.", excerpt());
        return localise("This is not valid JSON: {0}.", excerpt());
    }

    /// The part of the line round the place at which the parser stopped.
    std::string excerpt() const
    {
        constexpr std::size_t reach = 35;
        const std::size_t stop = m_source.lastOffset();
        std::size_t from = stop;
        while (from > 0 && m_text[from - 1] != '\n' && (stop - from < reach || (m_text[from] & 0xc0) == 0x80))
            --from;
        const std::string_view rest = m_text.substr(std::min(m_text.find_first_not_of(" \t", from), stop));
        return quotedExcerpt(rest.substr(0, rest.find_first_of("\r\n")));
    }

    std::string_view m_text;
    const StrictJsonSource& m_source;
    JsonBuilder& m_builder;
};

} // namespace

Json parseJson(std::string_view bytes, const std::string& file, Warnings& warnings,
               std::span<const ListLimit> listLimits)
{
    if (bytes.size() > limits::fileBytes)
        throw FileError({file, {}, localise("The file is larger than the limit of {0} MB.", limits::fileBytes >> 20U)});
    std::string storage;
    const std::string_view text = decodeText(bytes, file, storage);
    if (pastJsonBlank(text, 0) == text.size())
        throw FileError({file, {}, localise("The file is empty.")});
    if (const std::size_t valid = validUtf8Length(text); valid < text.size())
        throw FileError({file, lineAt(text, valid), localise("This is not UTF-8 text. Save the file as UTF-8.")});

    StrictJsonSource source(text);
    JsonBuilder builder;
    SaxReceiver receiver(text, source, builder);
    try {
        enforceJsonLimits(text, listLimits);
        nlohmann::json::sax_parse(source.begin(), StrictJsonSource::end(), &receiver);
    } catch (const JsonFault& fault) {
        throw FileError({file, lineAt(text, fault.offset), fault.cause});
    }
    if (const auto comment = source.firstComment())
        warnings.push_back({file, lineAt(text, *comment), localise("The file has comments, which saving will drop.")});
    return builder.takeResult();
}

} // namespace patrol
