#pragma once

#include "core/editing/fragment.h"
#include "core/formats/level/level_file.h"

namespace patrol::test {

/// What pasting gets after the selection has been copied as text.
inline Level throughClipboard(const Level& level, const Selection& selection)
{
    Level fragment = extractFragment(level, selection);
    addStandIns(fragment);
    fragment = parseLevel(levelText(fragment)).level;
    removeStandIns(fragment);
    return fragment;
}

} // namespace patrol::test
