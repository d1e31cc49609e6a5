#include "core/exchange/unity/plain_yaml.h"

#include "core/exchange/scene/writing/text_patch.h"

#include <array>
#include <charconv>

namespace patrol {

namespace {

/// Whether a byte is a part of an unquoted value wherever it stands.
constexpr auto isOrdinaryByte = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = '!'; byte < table.size(); ++byte)
        table[byte] =
            std::string_view("\"#&'*,:?[]{}!|>%@`\x7f").find(static_cast<char>(byte)) == std::string_view::npos;
    return table;
}();

/// Each of its steps returns false at whatever it does not know.
class PlainYamlReader {
public:
    explicit PlainYamlReader(std::string_view body) : m_body(body) { m_pending.reserve(32); }

    std::optional<YamlValue> read(SceneBudget& budget)
    {
        YamlValue root;
        if (!nextLine() || m_indent != 0 || !map(root, 0, 0) || m_at < m_body.size() || root.items.empty())
            return std::nullopt;
        budget.spend(m_count * sizeof(YamlValue));
        return std::move(root.items.front());
    }

private:
    char peek(std::size_t ahead = 0) const { return m_at + ahead < m_body.size() ? m_body[m_at + ahead] : '\0'; }
    bool isOrdinary() const { return isOrdinaryByte[static_cast<unsigned char>(peek())]; }
    bool isAtLineEnd() const { return peek() == '\n' || (peek() == '\r' && peek(1) == '\n') || m_at == m_body.size(); }
    bool isAtItem() const { return peek() == '-' && peek(1) == ' '; }

    bool take(char wanted)
    {
        const bool isNext = peek() == wanted;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    std::size_t skipSpaces()
    {
        const std::size_t begin = m_at;
        while (peek() == ' ')
            ++m_at;
        return m_at - begin;
    }

    bool nextLine()
    {
        skipSpaces();
        if (!isAtLineEnd())
            return false;
        take('\r');
        take('\n');
        m_indent = skipSpaces();
        return true;
    }

    std::string_view word()
    {
        const std::size_t begin = m_at;
        while (isOrdinary())
            ++m_at;
        return m_body.substr(begin, m_at - begin);
    }

    bool key(std::string_view& name)
    {
        name = word();
        return !name.empty() && name.front() != '-' && take(':') && (peek() == ' ' || isAtLineEnd());
    }

    /// Outside braces it may have blanks and brackets in it, as in "Guard (1)" and "points.Array.data[0]".
    bool scalar(YamlValue& value)
    {
        const std::size_t begin = m_at;
        if (const std::string_view first = word(); first.empty() || first == "-")
            return false;
        std::size_t end = m_at;
        while (isOrdinary() || peek() == ' ' || peek() == '[' || peek() == ']' || peek() == ',')
            end = m_body[m_at++] == ' ' ? end : m_at;
        value.source = m_body.substr(begin, end - begin);
        return true;
    }

    void close(YamlValue& collection, std::size_t first)
    {
        m_count += m_pending.size() - first;
        fillCollection(collection, std::span(m_pending).subspan(first));
        m_pending.resize(first);
    }

    /// A long one is wrapped after a comma.
    bool braces(YamlValue& value)
    {
        const std::size_t begin = m_at++;
        const std::size_t first = m_pending.size();
        do {
            if (skipSpaces(); isAtLineEnd() && (!nextLine() || m_indent == 0))
                return false;
            YamlValue& item = m_pending.emplace_back();
            if (!key(item.key) || !take(' ') || (item.source = word()).empty() || item.source == "-")
                return false;
        } while (take(','));
        value.kind = YamlValue::Kind::Map;
        value.source = m_body.substr(begin, m_at + 1 - begin);
        close(value, first);
        return take('}');
    }

    bool restOfLine(YamlValue& value)
    {
        if (peek() != '[' || peek(1) != ']')
            return (peek() == '{' ? braces(value) : scalar(value)) && nextLine();
        value.kind = YamlValue::Kind::List;
        value.source = m_body.substr(m_at, 2);
        m_at += 2;
        return nextLine();
    }

    bool valueAfterKey(YamlValue& value, std::size_t indent, std::size_t depth)
    {
        value.source = m_body.substr(m_at, 0);
        if (skipSpaces(); !isAtLineEnd())
            return restOfLine(value);
        nextLine();
        if (isAtItem())
            return m_indent < indent || (m_indent == indent && list(value, indent, depth + 1));
        return m_indent <= indent || map(value, m_indent, depth + 1);
    }

    bool map(YamlValue& value, std::size_t indent, std::size_t depth)
    {
        constexpr std::size_t deepest = 16;
        const std::size_t first = m_pending.size();
        do {
            YamlValue item;
            if (depth > deepest || !key(item.key) || !valueAfterKey(item, indent, depth))
                return false;
            m_pending.push_back(std::move(item));
        } while (m_indent == indent && m_at < m_body.size());
        value.kind = YamlValue::Kind::Map;
        value.source = spanning(m_pending[first].key, m_pending.back().source);
        close(value, first);
        return m_indent < indent || m_at == m_body.size();
    }

    bool list(YamlValue& value, std::size_t indent, std::size_t depth)
    {
        const std::string_view dash = m_body.substr(m_at, 1);
        const std::size_t first = m_pending.size();
        while (m_indent == indent && isAtItem()) {
            const std::size_t start = m_at += 2;
            std::string_view name;
            const bool isMap = key(name);
            m_at = start;
            YamlValue item;
            if (!(isMap ? map(item, indent + 2, depth + 1) : restOfLine(item)))
                return false;
            m_pending.push_back(std::move(item));
        }
        value.kind = YamlValue::Kind::List;
        value.source = spanning(dash, m_pending.back().source);
        close(value, first);
        return m_indent <= indent;
    }

    std::string_view m_body;
    std::size_t m_at = 0;
    std::size_t m_indent = 0; ///< Of the line that m_at is on.
    std::size_t m_count = 0;
    std::vector<YamlValue> m_pending; ///< The items of the collections that are still open.
};

} // namespace

std::optional<YamlValue> readPlainYaml(std::string_view body, SceneBudget& budget)
{
    // The budget is only spent at the end, so what is read before then must be small.
    constexpr std::size_t mostBytes = 4'000'000;
    return body.size() > mostBytes ? std::nullopt : PlainYamlReader(body).read(budget);
}

void fillCollection(YamlValue& collection, std::span<YamlValue> items)
{
    if (collection.kind != YamlValue::Kind::Map || items.empty() || items.front().key != "fileID")
        return collection.items.assign(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
    const std::string_view digits = items.front().source;
    collection.kind = YamlValue::Kind::Reference;
    std::from_chars(digits.data(), digits.data() + digits.size(), collection.fileId);
    collection.guid = items.size() > 1 && items[1].key == "guid" ? items[1].source : std::string_view();
}

} // namespace patrol
