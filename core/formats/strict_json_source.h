#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>

namespace patrol {

/// Feeds JSON as people write it to a strict parser, a character at a time and without a copy. Each run of white
/// space and comments comes out as one space, and so does a trailing comma.
class StrictJsonSource {
public:
    /// All iterators share their source's position. The one without a source is the end.
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        StrictJsonSource* source = nullptr;

        char operator*() const { return source->current(); }
        Iterator& operator++()
        {
            source->advance();
            return *this;
        }
        bool operator==(const Iterator& other) const { return atEnd() == other.atEnd(); }
        bool atEnd() const { return !source || source->atEnd(); }
    };

    explicit StrictJsonSource(std::string_view text) : m_text(text) { measure(); }

    Iterator begin() { return {this}; }
    static Iterator end() { return {}; }

    bool atEnd() const { return m_offset == m_text.size(); }
    /// Where the character that the parser took last stands in the text.
    std::size_t lastOffset() const { return m_lastOffset; }
    std::optional<std::size_t> firstComment() const { return m_firstComment; }

private:
    static constexpr std::size_t mostDigits = 2000;

    char current() const { return m_current; }

    void advance()
    {
        m_lastOffset = m_offset;
        m_offset = m_nextOffset;
        measure();
    }

    /// Works out the character at m_offset and where the one after it starts.
    void measure()
    {
        if (atEnd())
            return;
        m_current = m_text[m_offset];
        m_nextOffset = m_offset + 1;
        if (m_inString) {
            m_inString = m_escaped || m_current != '"';
            m_escaped = !m_escaped && m_current == '\\';
        } else if (const std::size_t past = pastBlank(m_offset); past > m_offset) {
            m_current = ' ';
            m_nextOffset = past;
        } else if (m_current == ',' && isTrailingComma()) {
            m_current = ' ';
        } else {
            m_inString = m_current == '"';
            m_afterValue = m_current != '[' && m_current != '{' && m_current != ',';
            m_digitCount = '0' <= m_current && m_current <= '9' ? m_digitCount + 1 : 0;
            // The parser would take a zero byte for the end, and would copy an endless number many times over.
            if (m_current == '\0' || m_digitCount > mostDigits)
                m_current = '?';
        }
    }

    bool isTrailingComma()
    {
        const std::size_t next = pastBlank(m_nextOffset);
        return m_afterValue && next < m_text.size() && (m_text[next] == ']' || m_text[next] == '}');
    }

    std::size_t pastBlank(std::size_t offset)
    {
        while (offset < m_text.size()) {
            const char letter = m_text[offset];
            if (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t')
                ++offset;
            else if (const std::size_t length = letter == '/' ? commentLength(offset) : 0; length > 0)
                offset += length;
            else
                break;
        }
        return offset;
    }

    std::size_t commentLength(std::size_t offset)
    {
        const std::string_view rest = m_text.substr(offset);
        std::size_t length = 0;
        if (rest.starts_with("//"))
            length = std::min(rest.find_first_of("\r\n"), rest.size());
        else if (const std::size_t close = rest.find("*/", 2);
                 rest.starts_with("/*") && close != std::string_view::npos)
            length = close + 2;
        if (length > 0 && !m_firstComment)
            m_firstComment = offset;
        return length;
    }

    std::string_view m_text;
    std::size_t m_lastOffset = 0;
    std::size_t m_offset = 0;
    std::size_t m_nextOffset = 0;
    std::size_t m_digitCount = 0;
    std::optional<std::size_t> m_firstComment;
    char m_current = ' ';
    bool m_inString = false;
    bool m_escaped = false;
    bool m_afterValue = false;
};

} // namespace patrol
