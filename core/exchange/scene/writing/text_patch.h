#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace patrol {

/// Changes to parts of a text, which leave every other byte as it is. Parts are named by views into that text.
class TextPatch {
public:
    explicit TextPatch(std::string_view text) : m_text(text) {}

    /// A "\n" in `with` is written as the text's own line ending. Insertions at one place keep their order.
    void replace(std::string_view part, std::string_view with);
    void insertBefore(std::string_view part, std::string_view with) { replace(part.substr(0, 0), with); }
    void insertAfter(std::string_view part, std::string_view with) { replace(part.substr(part.size()), with); }
    void erase(std::string_view part) { replace(part, {}); }

    bool isEmpty() const { return m_splices.empty(); }
    /// A change that begins inside a part that is replaced is dropped with it.
    std::string applied() const;

    /// The whole lines that `part` is on, with the line break before them and not the one after.
    std::string_view breakAndLinesOf(std::string_view part) const;

private:
    struct Splice {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string with;
    };

    std::string_view m_text;
    std::vector<Splice> m_splices;
};

/// From the start of one view to the end of a later one into the same text.
inline std::string_view spanning(std::string_view first, std::string_view last)
{
    return {first.data(), static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}

/// As the engines write a number: the fewest digits that give the same 32-bit float.
std::string floatText(double number);
/// `before` itself if it says `number` to within the rounding of the arithmetic that gave it.
std::string floatText(double number, std::string_view before);

} // namespace patrol
