#include "core/formats/files/csv.h"

namespace patrol {

namespace {

/// Text that starts with marks and then a formula is marked once more, so that taking one mark off is always right.
bool needsFormulaMark(std::string_view text)
{
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
}

} // namespace

std::string csvText(std::string_view text)
{
    const std::string_view mark = needsFormulaMark(text) ? "'" : "";
    if (text.find_first_of(",;\t|\"\r\n") == std::string_view::npos && !text.starts_with(' ') && !text.ends_with(' '))
        return std::string(mark).append(text);

    std::string cell = "\"";
    cell += mark;
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::string textFromCsv(std::string_view cell)
{
    return std::string(cell.starts_with('\'') && needsFormulaMark(cell) ? cell.substr(1) : cell);
}

} // namespace patrol
