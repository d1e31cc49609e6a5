#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace patrol {

/// A text file's bytes without their byte order mark, converted to UTF-8 if they were UTF-16, with a mark or
/// without. Other bytes pass unchecked. Throws FileError for broken UTF-16 and for UTF-32.
std::string decodeText(std::string_view bytes, const std::string& file);
/// The same without a copy where none is needed. The result points into `bytes` or into `storage`.
std::string_view decodeText(std::string_view bytes, const std::string& file, std::string& storage);

/// How many bytes at the start of `text` are well-formed UTF-8: all of them, if it is UTF-8.
std::size_t validUtf8Length(std::string_view text);

/// "line 12", as a Diagnostic's place.
std::string lineAt(std::string_view text, std::size_t offset);

/// A file's own text for a message: in quotes, cut short if it is long, and without control characters.
std::string quotedExcerpt(std::string_view text);

} // namespace patrol
