#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// Finds and changes parts of well-formed XML text, and leaves every other byte alone. Comments, character data and
// quoted values cannot fool it. `element` is always the offset of an element's `<`.
namespace patrol {

struct XmlExtent {
    std::size_t contentStart = 0; ///< Past the start tag.
    std::size_t contentEnd = 0;   ///< At the end tag.
    std::size_t end = 0;          ///< Past the end tag. In `<a/>` all three are the same.
};

XmlExtent extentOfXmlElement(std::string_view text, std::size_t element);

std::size_t xmlRootOf(std::string_view text);
/// Those that have one of these names.
std::vector<std::size_t> xmlChildrenOf(std::string_view text, std::size_t element,
                                       std::initializer_list<std::string_view> names);
/// As it is written. Empty if there is none.
std::string_view xmlAttributeOf(std::string_view text, std::size_t element, std::string_view name);
/// The line end and the indent before an element.
std::string_view blanksBefore(std::string_view text, std::size_t element);

/// Indented as its other children are, or else to `depth`.
void addXmlChild(std::string& text, std::size_t element, std::string_view child, unsigned depth, bool asFirst);
void removeXmlElement(std::string& text, std::size_t element);
/// Of an element or of the declaration. The value must be escaped already.
void setXmlAttribute(std::string& text, std::size_t element, std::string_view name, std::string_view value);

/// `text` with the line ends that `model` has.
std::string withLineEndsOf(std::string_view model, std::string_view text);

} // namespace patrol
