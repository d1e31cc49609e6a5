#pragma once

#include <filesystem>
#include <string_view>

namespace patrol::test {

/// A file of the checkout, such as "resources/examples/dodge.patrol.json".
std::filesystem::path sourcePath(std::string_view relative);

/// One of the built programs, such as "patrol".
std::filesystem::path programPath(std::string_view name);

} // namespace patrol::test
