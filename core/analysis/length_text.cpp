#include "core/analysis/length_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace patrol {

namespace {

int decimalsFor(const Rect& bounds)
{
    const double digits = std::floor(std::log10(std::max(bounds.width, bounds.height)));
    return static_cast<int>(std::clamp(3 - digits, 2.0, 12.0));
}

} // namespace

std::string coordinateText(double coordinate, const Rect& bounds)
{
    return fmt::format("{:.{}f}", coordinate, decimalsFor(bounds));
}

std::string placeText(Vec2 place, const Rect& bounds)
{
    return fmt::format("({}, {})", coordinateText(place.x, bounds), coordinateText(place.y, bounds));
}

std::string marginText(double margin, const Rect& bounds)
{
    const double unit = std::pow(10.0, -decimalsFor(bounds));
    return coordinateText(std::max(1.0, std::ceil(margin / unit)) * unit, bounds);
}

} // namespace patrol
