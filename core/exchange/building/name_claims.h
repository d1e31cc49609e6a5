#pragma once

#include "core/model/name_pool.h"

#include <string>
#include <vector>

namespace patrol {

struct NameClaim {
    std::string* name = nullptr; ///< The map's: maybe empty, maybe not unique.
    const char* stem = "";       ///< Of the name that it gets if it has none.
    bool isOwn = false;
};

/// Makes the names unique. Those that we wrote are kept first, then the map's, and only then are new ones made up.
void settleNames(std::vector<NameClaim> claims, NamePool pool);

} // namespace patrol
