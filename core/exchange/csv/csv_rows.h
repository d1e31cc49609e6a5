#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace patrol {

struct CsvRow {
    std::size_t line = 0;           ///< Where it starts.
    std::vector<std::string> cells; ///< Without their quotes, and without the empty ones at the row's end.
    std::size_t width = 0;          ///< With the empty cells at its end.
    bool hasOpenQuote = false;      ///< It ran to the end of the text.
};

/// Splits text into rows, one at a time.
class CsvRows {
public:
    CsvRows(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    char separator() const { return m_separator; }
    /// Passes over blank rows. False at the end.
    bool next(CsvRow& row);

private:
    std::string nextCell(CsvRow& row);

    std::string_view m_rest;
    char m_separator;
    std::size_t m_line = 1;
};

} // namespace patrol
