#include "core/exchange/tiled/xml_splicing.h"

#include "core/exchange/scanning.h"

#include <fmt/core.h>

#include <algorithm>

namespace patrol {

namespace {

std::size_t pastNext(std::string_view text, std::string_view sought, std::size_t from)
{
    const std::size_t found = text.find(sought, from);
    return found == std::string_view::npos ? text.size() : found + sought.size();
}

/// Past the tag, comment or instruction that starts at `start`.
std::size_t pastMarkup(std::string_view text, std::size_t start)
{
    const std::string_view rest = text.substr(start);
    if (rest.starts_with("<!--"))
        return pastNext(text, "-->", start + 4);
    if (rest.starts_with("<![CDATA["))
        return pastNext(text, "]]>", start);
    if (rest.starts_with("<?"))
        return pastNext(text, "?>", start);
    std::size_t at = text.find_first_of("\"'>", start);
    while (at < text.size() && text[at] != '>')
        at = text.find_first_of("\"'>", pastNext(text, text.substr(at, 1), at + 1));
    return at < text.size() ? at + 1 : text.size();
}

} // namespace

XmlExtent extentOfXmlElement(std::string_view text, std::size_t element)
{
    const std::size_t contentStart = pastMarkup(text, element);
    XmlExtent extent{contentStart, contentStart, contentStart};
    for (int depth = text[contentStart - 2] == '/' ? 0 : 1; depth > 0 && extent.end < text.size();) {
        extent.contentEnd = std::min(text.find('<', extent.end), text.size());
        extent.end = pastMarkup(text, extent.contentEnd);
        const std::string_view markup = text.substr(extent.contentEnd, extent.end - extent.contentEnd);
        if (markup.starts_with("</"))
            --depth;
        else if (!markup.starts_with("<!") && !markup.starts_with("<?") && !markup.ends_with("/>"))
            ++depth;
    }
    return extent;
}

void setXmlAttribute(std::string& text, std::size_t element, std::string_view name, std::string_view value)
{
    const std::string_view tag = std::string_view(text).substr(element, pastMarkup(text, element) - element);
    std::size_t at = tag.find_first_of(" \t\r\n/>");
    for (std::size_t equals = tag.find('=', at); equals != std::string_view::npos; equals = tag.find('=', at)) {
        const std::size_t quote = tag.find_first_of("\"'", equals);
        if (quote == std::string_view::npos)
            break;
        const std::size_t end = pastNext(tag, tag.substr(quote, 1), quote + 1);
        if (withoutBlanks(tag.substr(at, equals - at)) == name) {
            text.replace(element + quote + 1, end - quote - 2, value);
            return;
        }
        at = end;
    }
    text.insert(element + at, fmt::format(" {}=\"{}\"", name, value));
}

std::string withLineEndsOf(std::string_view model, std::string_view text)
{
    const bool isWindows = mentions(model, "\r\n");
    std::string converted;
    for (const char letter : text)
        converted.append(isWindows && letter == '\n' ? "\r" : "").push_back(letter);
    return converted;
}

} // namespace patrol
