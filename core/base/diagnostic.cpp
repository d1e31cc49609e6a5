#include "core/base/diagnostic.h"

#include <utility>

namespace patrol {

std::string Diagnostic::text() const
{
    std::string joined;
    for (const std::string* part : {&file, &place}) {
        if (!part->empty())
            joined += *part + ": ";
    }
    return joined + cause;
}

FileError::FileError(Diagnostic diagnostic) : std::runtime_error(diagnostic.text()), m_diagnostic(std::move(diagnostic))
{
}

} // namespace patrol
