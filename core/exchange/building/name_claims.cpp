#include "core/exchange/building/name_claims.h"

#include <algorithm>

namespace patrol {

void settleNames(std::vector<NameClaim> claims, NamePool pool)
{
    std::ranges::stable_partition(claims, &NameClaim::isOwn);
    std::vector<NameClaim> unsettled;
    for (const NameClaim& claim : claims) {
        if (claim.name->empty() || pool.contains(*claim.name))
            unsettled.push_back(claim);
        else
            pool.take(*claim.name);
    }
    for (const NameClaim& claim : unsettled)
        *claim.name = claim.name->empty() ? pool.takeNumbered(claim.stem) : pool.take(*claim.name);
}

} // namespace patrol
