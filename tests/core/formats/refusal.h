#pragma once

#include "core/base/diagnostic.h"

#include <QString>

namespace patrol::test {

/// The message of the FileError that `attempt` throws, or "accepted".
template <typename Attempt>
QString refusalOf(const Attempt& attempt)
{
    try {
        attempt();
        return "accepted";
    } catch (const FileError& error) {
        return error.what();
    }
}

} // namespace patrol::test
