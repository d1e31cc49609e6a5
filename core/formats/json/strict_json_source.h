#pragma once

#include "core/formats/json/json_scanning.h"

#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>

namespace patrol {

/// Feeds JSON as people write it to a strict parser, a character at a time and without a copy. Each run of white
/// space and comments comes out as one space, and so does a trailing comma. A string comes out without its start, up
/// to the first escape, because the parser is slow over text and keeps several copies of it.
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
    /// The start of the last string.
    std::string_view withheldText() const { return m_withheld; }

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
        } else if (const std::size_t past = pastJsonBlank(m_text, m_offset); past > m_offset) {
            m_current = ' ';
            m_nextOffset = past;
            noteComment();
        } else if (m_current == ',' && isTrailingComma()) {
            m_current = ' ';
        } else {
            if (m_current == '"')
                enterString();
            m_afterValue = m_current != '[' && m_current != '{' && m_current != ',';
            m_digitCount = '0' <= m_current && m_current <= '9' ? m_digitCount + 1 : 0;
            // The parser would take a zero byte for the end, and would copy an endless number many times over.
            if (m_current == '\0' || m_digitCount > mostDigits)
                m_current = '?';
        }
    }

    void enterString()
    {
        const std::size_t start = m_nextOffset;
        m_nextOffset = pastPlainJsonText(m_text, start);
        m_withheld = m_text.substr(start, m_nextOffset - start);
        m_inString = true;
    }

    bool isTrailingComma() const
    {
        const std::size_t next = pastJsonBlank(m_text, m_nextOffset);
        return m_afterValue && next < m_text.size() && (m_text[next] == ']' || m_text[next] == '}');
    }

    void noteComment()
    {
        const std::size_t slash = m_text.substr(0, m_nextOffset).find('/', m_offset);
        if (slash != std::string_view::npos && !m_firstComment)
            m_firstComment = slash;
    }

    std::string_view m_text;
    std::string_view m_withheld;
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
