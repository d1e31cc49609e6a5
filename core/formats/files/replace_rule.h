#pragma once

#include <filesystem>
#include <string_view>

namespace patrol {

/// The rule for all that we write: an output replaces only an empty file, or a readable one of its own kind.
/// Kinds are told from the content, never the name. Throws FileError, with the cause, if `file` must stay.
/// `output` is what is to be written, or at least its first line.
void requireReplaceable(const std::filesystem::path& file, std::string_view output);

} // namespace patrol
