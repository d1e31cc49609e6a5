#pragma once

#include <string>
#include <string_view>

namespace patrol {

/// With a space for each character that XML has no way at all to write.
std::string fitForXml(std::string text);
/// Fit, and safe between tags or in either kind of quotes, in XML or HTML.
std::string escapedForXml(std::string_view text);

} // namespace patrol
