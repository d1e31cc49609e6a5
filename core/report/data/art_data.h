#pragma once

#include "core/report/data/packing.h"

namespace patrol {

/// The art of the level's map, and then its floor plan: a list of `Art` in page/types.js. Only the images that are
/// drawn go in, and only if they really are images, since a map can name any file and a report gets passed on.
Json artData(const Level& level, const PageSpace& space, std::vector<std::string>& leftOut);

} // namespace patrol
