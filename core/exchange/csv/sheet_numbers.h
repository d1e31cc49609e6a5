#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace patrol {

/// Reads the numbers of one sheet. "1,250" alone could be either of two numbers, so it learns from all of them first
/// which sign is the decimal one.
class SheetNumbers {
public:
    explicit SheetNumbers(char separator) : m_separator(separator) {}

    void learnFrom(std::string_view cell);
    bool hasDecimalPoints() const { return m_hasDecimalPoints; }

    struct Reading {
        std::optional<double> number;
        std::string problem; ///< If there is no number.
    };
    Reading read(std::string_view cell) const;

private:
    char m_separator;
    bool m_hasDecimalPoints = false;
    bool m_hasDecimalCommas = false;
};

} // namespace patrol
