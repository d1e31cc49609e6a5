#include "core/navigation/mesh/clipping.h"

#include "core/geometry/segment_grid.h"

#include <clipper.hpp>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

namespace patrol {

namespace {

ClipperLib::Path toClipper(const Outline& outline)
{
    ClipperLib::Path path;
    path.reserve(outline.size());
    for (const Vec2 point : outline)
        path.emplace_back(std::llround(point.x), std::llround(point.y));
    return path;
}

std::vector<Outline> fromClipper(const ClipperLib::Paths& paths)
{
    std::vector<Outline> outlines;
    for (const ClipperLib::Path& path : paths) {
        Outline& outline = outlines.emplace_back();
        outline.reserve(path.size());
        for (const ClipperLib::IntPoint& point : path)
            outline.push_back({static_cast<double>(point.X), static_cast<double>(point.Y)});
    }
    return outlines;
}

/// Outlines that belong together, such as a shape's and those of its holes.
struct Obstacle {
    ClipperLib::Paths paths;
    Rect box;
    std::size_t points = 0;
};

Rect boxOfAll(std::span<const Obstacle> obstacles)
{
    Rect all = obstacles.front().box;
    for (const Obstacle& obstacle : obstacles)
        all = Rect::around(std::array{all.least(), all.greatest(), obstacle.box.least(), obstacle.box.greatest()});
    return all;
}

/// Replaces the obstacles from `first` on by their union, if they are heaped on each other.
void mergeIfHeaped(std::vector<Obstacle>& obstacles, std::size_t first)
{
    constexpr double layersInAHeap = 4;
    const std::span group = std::span(obstacles).subspan(first);
    Obstacle merged{.box = boxOfAll(group)};
    double covered = 0;
    for (const Obstacle& obstacle : group)
        covered += obstacle.box.width * obstacle.box.height;
    if (covered <= layersInAHeap * merged.box.width * merged.box.height)
        return;

    ClipperLib::Clipper clipper;
    for (const Obstacle& obstacle : group)
        clipper.AddPaths(obstacle.paths, ClipperLib::ptSubject, true);
    if (!clipper.Execute(ClipperLib::ctUnion, merged.paths, ClipperLib::pftPositive))
        return;
    for (const ClipperLib::Path& path : merged.paths)
        merged.points += path.size();
    obstacles.resize(first);
    obstacles.push_back(std::move(merged));
}

/// Clipper visits every crossing, even a buried one. Merging neighbours first keeps a heap from being quadratic.
void mergeHeaps(std::span<Obstacle> obstacles, std::vector<Obstacle>& result)
{
    constexpr std::size_t handful = 8;
    const std::size_t first = result.size();
    if (obstacles.size() <= handful) {
        std::ranges::move(obstacles, std::back_inserter(result));
    } else {
        const Rect box = boxOfAll(obstacles);
        const auto axis = box.width > box.height ? &Vec2::x : &Vec2::y;
        std::ranges::stable_sort(obstacles, {}, [axis](const Obstacle& one) { return one.box.centre().*axis; });
        mergeHeaps(obstacles.first(obstacles.size() / 2), result);
        mergeHeaps(obstacles.subspan(obstacles.size() / 2), result);
    }
    if (result.size() > first + 1)
        mergeIfHeaped(result, first);
}

/// At each vertex Clipper walks all the edges that are level with it, so a large level is quicker in narrow strips.
/// They are not made so narrow that most obstacles lie in several.
GridAxis stripsFor(const Rect& area, const std::vector<Obstacle>& obstacles)
{
    double points = 0;
    double pointsTimesWidth = 0;
    for (const Obstacle& obstacle : obstacles) {
        points += static_cast<double>(obstacle.points);
        pointsTimesWidth += static_cast<double>(obstacle.points) * obstacle.box.width;
    }
    const double wanted = std::min(std::sqrt(points) / 40, area.width * points / (pointsTimesWidth + 1) / 2);
    const double count = std::max(std::floor(wanted), 1.0);
    return {area.x, count / area.width, static_cast<std::size_t>(count)};
}

} // namespace

std::vector<Outline> simplified(const Outline& outline)
{
    ClipperLib::Paths simple;
    ClipperLib::Clipper clipper;
    if (clipper.AddPath(toClipper(outline), ClipperLib::ptSubject, true))
        clipper.Execute(ClipperLib::ctUnion, simple, ClipperLib::pftNonZero);
    return fromClipper(simple);
}

std::vector<Outline> united(const std::vector<Outline>& outlines)
{
    ClipperLib::Clipper clipper;
    for (const Outline& outline : outlines)
        clipper.AddPath(toClipper(outline), ClipperLib::ptSubject, true);
    ClipperLib::Paths all;
    clipper.Execute(ClipperLib::ctUnion, all, ClipperLib::pftNonZero);
    return fromClipper(all);
}

std::vector<Outline> difference(const Outline& outline, const Outline& removed)
{
    ClipperLib::Clipper clipper;
    clipper.AddPath(toClipper(outline), ClipperLib::ptSubject, true);
    clipper.AddPath(toClipper(removed), ClipperLib::ptClip, true);
    ClipperLib::Paths rest;
    clipper.Execute(ClipperLib::ctDifference, rest, ClipperLib::pftNonZero);
    return fromClipper(rest);
}

std::vector<Outline> subtracted(const Rect& area, const std::vector<Outline>& outlines)
{
    std::vector<Obstacle> loose;
    loose.reserve(outlines.size());
    for (const Outline& outline : outlines)
        loose.push_back({{toClipper(outline)}, Rect::around(outline).grown(2), outline.size()});
    std::vector<Obstacle> obstacles;
    mergeHeaps(loose, obstacles);

    const GridAxis strips = stripsFor(area, obstacles);
    ClipperLib::Paths remains;
    for (std::size_t strip = 0; strip < strips.slices; ++strip) {
        const double left = strip == 0 ? area.x : strips.startOf(strip);
        const double right = strip + 1 == strips.slices ? area.right() : strips.startOf(strip + 1);
        const Outline frame{{left, area.y}, {right, area.y}, {right, area.bottom()}, {left, area.bottom()}};
        ClipperLib::Clipper clipper;
        if (!clipper.AddPath(toClipper(frame), ClipperLib::ptSubject, true))
            continue;
        for (const Obstacle& obstacle : obstacles) {
            if (obstacle.box.x <= right && left <= obstacle.box.right())
                clipper.AddPaths(obstacle.paths, ClipperLib::ptClip, true);
        }
        ClipperLib::Paths part;
        clipper.Execute(ClipperLib::ctDifference, part, ClipperLib::pftNonZero, ClipperLib::pftPositive);
        std::ranges::move(part, std::back_inserter(remains));
    }
    return fromClipper(remains);
}

} // namespace patrol
