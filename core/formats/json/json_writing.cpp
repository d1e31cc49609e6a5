#include "core/formats/json/json_text.h"

#include "core/formats/files/text_encoding.h"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace patrol {

namespace {

void appendJsonNumber(std::string& out, double number)
{
    if (!std::isfinite(number)) {
        out += "null";
        return;
    }
    std::array<char, 32> digits{};
    out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number == 0 ? 0.0 : number));
}

void appendJsonEscaped(std::string& out, char letter)
{
    if (letter == '"' || letter == '\\')
        out.append({'\\', letter});
    else if (letter == '\n')
        out += "\\n";
    else if (letter == '\t')
        out += "\\t";
    else if (static_cast<unsigned char>(letter) < ' ')
        out += fmt::format("\\u{:04x}", static_cast<int>(letter));
    else
        out += letter;
}

/// A byte that is not UTF-8, as in an old file name, becomes U+FFFD, so that the result is always JSON.
void appendJsonString(std::string& out, std::string_view text)
{
    out += '"';
    while (true) {
        const std::size_t valid = validUtf8Length(text);
        for (const char letter : text.substr(0, valid))
            appendJsonEscaped(out, letter);
        if (valid == text.size())
            break;
        out += "\xef\xbf\xbd";
        text.remove_prefix(valid + 1);
    }
    out += '"';
}

bool isJsonContainer(const Json& value)
{
    return value.isArray() || value.isObject();
}

/// Every number counts as the same width, so that changing one never changes the layout.
bool fitsIn(const Json& value, std::ptrdiff_t& room)
{
    constexpr std::ptrdiff_t widthOfAValue = 6;
    room -= widthOfAValue + std::ssize(value.text());
    const auto itemFits = [&room](const Json& item) { return !isJsonContainer(item) && fitsIn(item, room); };
    const auto memberFits = [&room](const JsonMember& member) {
        room -= std::ssize(member.key);
        return fitsIn(member.value, room);
    };
    return room >= 0 && std::ranges::all_of(value.items(), itemFits) &&
           std::ranges::all_of(value.members(), memberFits);
}

bool staysOnOneLine(const Json& value)
{
    std::ptrdiff_t room = 200;
    return (value.isArray() && std::ranges::all_of(value.items(), &Json::isNumber)) || fitsIn(value, room);
}

class JsonWriter {
public:
    void write(const Json& value, bool spread)
    {
        if (value.isArray())
            writeAll(value.items(), "[]", spread);
        else if (value.isObject())
            writeAll(value.members(), "{}", spread);
        else if (value.isString())
            appendJsonString(m_out, value.text());
        else if (const Json::LongNumber* number = value.longNumber())
            m_out += number->digits;
        else if (value.isNumber())
            appendJsonNumber(m_out, value.number());
        else if (value.isBool())
            m_out += value.flag() ? "true" : "false";
        else
            m_out += "null";
    }

    std::string take() { return std::move(m_out); }

private:
    template <typename Entry>
    void writeAll(const std::vector<Entry>& entries, std::string_view brackets, bool spread)
    {
        m_out += brackets.front();
        ++m_depth;
        for (const Entry& entry : entries) {
            if (&entry != entries.data())
                m_out += spread ? "," : ", ";
            if (spread)
                startLine();
            writeEntry(entry, spread);
        }
        --m_depth;
        if (spread && !entries.empty())
            startLine();
        m_out += brackets.back();
    }

    void writeEntry(const Json& item, bool maySpread) { write(item, maySpread && !staysOnOneLine(item)); }

    void writeEntry(const JsonMember& member, bool maySpread)
    {
        appendJsonString(m_out, member.key);
        m_out += ": ";
        writeEntry(member.value, maySpread);
    }

    void startLine() { m_out.append(1, '\n').append(2 * m_depth, ' '); }

    std::string m_out;
    std::size_t m_depth = 0;
};

} // namespace

std::string compactJson(const Json& value)
{
    JsonWriter writer;
    writer.write(value, false);
    return writer.take();
}

std::string prettyJson(const Json& value)
{
    JsonWriter writer;
    writer.write(value, true);
    return writer.take() + '\n';
}

} // namespace patrol
