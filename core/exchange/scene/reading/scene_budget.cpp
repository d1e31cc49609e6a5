#include "core/exchange/scene/reading/scene_budget.h"

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace patrol {

void SceneBudget::requireNodes(std::size_t count) const
{
    if (count > mostNodes)
        throw FileError({m_file, {}, localise("With its instances, the scene is over the limit of 500,000 objects.")});
}

void SceneBudget::requireDepth(std::size_t depth) const
{
    constexpr std::size_t deepest = 200;
    if (depth > deepest)
        throw FileError({m_file, {}, localise("The scene is nested more than {0} deep.", deepest)});
}

void SceneBudget::spend(std::size_t bytes)
{
    constexpr std::size_t mostBytes = 6 * limits::fileBytes;
    m_bytes += bytes;
    if (m_bytes > mostBytes) {
        throw FileError(
            {m_file, {}, localise("With its instances, the scene is over the limit of {0} MB.", mostBytes >> 20)});
    }
}

} // namespace patrol
