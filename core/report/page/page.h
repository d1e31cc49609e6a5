#pragma once

#include "core/base/json.h"

#include <string>
#include <string_view>
#include <vector>

namespace patrol {

/// What is in the page as plain text, for link previews and viewers that run no script.
struct PageHeading {
    std::string title;
    std::string language;
    std::vector<std::string> summary;
};

/// `data` is `Report` in types.js, but for its `words`.
std::string pageHtml(const PageHeading& heading, Json data);

/// page.html with its style and scripts. The build makes it, by embed.cmake.
std::string_view pageTemplate();

} // namespace patrol
