#pragma once

#include <string>
#include <string_view>

// Finds and changes parts of well-formed XML text, and leaves every other byte alone. Comments, character data and
// quoted values cannot fool it. `element` is always the offset of an element's `<`.
namespace patrol {

struct XmlExtent {
    std::size_t contentStart = 0; ///< Past the start tag.
    std::size_t contentEnd = 0;   ///< At the end tag.
    std::size_t end = 0;          ///< Past the end tag. In `<a/>` all three are the same.
};

XmlExtent extentOfXmlElement(std::string_view text, std::size_t element);

/// Of an element or of the declaration. The value must need no escaping.
void setXmlAttribute(std::string& text, std::size_t element, std::string_view name, std::string_view value);

/// `text` with the line ends that `model` has.
std::string withLineEndsOf(std::string_view model, std::string_view text);

} // namespace patrol
