#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace patrol {

/// Something wrong with a file.
struct Diagnostic {
    std::string file;
    std::string place; ///< "line 12" or "guards[3].route"; empty when it is about the whole file.
    std::string cause;

    /// "file: place: cause", without the parts that are empty.
    std::string text() const;
};

using Warnings = std::vector<Diagnostic>;

/// Thrown when a file cannot be read, used or written.
class FileError : public std::runtime_error {
public:
    explicit FileError(Diagnostic diagnostic);

    const Diagnostic& diagnostic() const { return m_diagnostic; }

private:
    Diagnostic m_diagnostic;
};

} // namespace patrol
