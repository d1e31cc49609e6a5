#include "core/editing/geometry/doorway.h"

#include "core/editing/geometry/transform_edits.h"
#include "core/editing/shapes.h"
#include "core/geometry/polygon.h"
#include "core/model/lookup.h"
#include "core/model/name_pool.h"
#include "core/navigation/mesh/clipping.h"

#include <algorithm>
#include <limits>

namespace patrol {

namespace {

/// Coordinates are tidied to this, so places this near each other are one.
constexpr double doorwayGrain = 1e-6;

/// Coordinates with x along an edge, from its start, and y through it.
struct EdgeFrame {
    explicit EdgeFrame(const Segment& edge) : origin(edge.from), axis(normalised(edge.to - edge.from)) {}

    Vec2 toLocal(Vec2 place) const { return {dot(axis, place - origin), dot(perpendicular(axis), place - origin)}; }
    Segment toLocal(const Segment& line) const { return {toLocal(line.from), toLocal(line.to)}; }
    Vec2 toWorld(Vec2 local) const { return origin + axis * local.x + perpendicular(axis) * local.y; }

    Vec2 origin;
    Vec2 axis;
};

std::vector<Segment> wallEdges(const Wall& wall)
{
    std::vector<Segment> edges;
    for (std::size_t i = 0; i < segmentCount(wall); ++i) {
        if (const Segment edge{wall.points[i], wall.points[(i + 1) % wall.points.size()]}; edge.from != edge.to)
            edges.push_back(edge);
    }
    return edges;
}

bool runsAlong(const Segment& stroke, const Segment& edge, double reach)
{
    const Vec2 local = EdgeFrame(edge).toLocal(edge.from + stroke.to - stroke.from);
    return std::abs(local.x) > reach && std::abs(local.x) > 2 * std::abs(local.y);
}

/// The edge that the stroke follows, or else the one that it meets first.
std::optional<Segment> edgeMeant(std::span<const Wall* const> walls, const Segment& stroke, double reach)
{
    const Vec2 middle = lerp(stroke.from, stroke.to, 0.5);
    std::optional<Segment> best;
    std::pair bestRank{true, std::numeric_limits<double>::infinity()};
    for (const Wall* wall : walls) {
        const auto holds = [&](Vec2 place) { return wall->closed && polygonContains(wall->points, place); };
        const bool isWithin = holds(stroke.from) && holds(stroke.to);
        for (const Segment& edge : wallEdges(*wall)) {
            const bool follows =
                runsAlong(stroke, edge, reach) && (isWithin || distanceSquared(edge, middle) <= reach * reach);
            const std::pair rank{!follows, distanceSquared(edge, follows ? middle : stroke.from)};
            if ((isWithin || gapSquared(edge, stroke) <= reach * reach) && rank < bestRank) {
                best = edge;
                bestRank = rank;
            }
        }
    }
    return best;
}

/// The x of each jamb, for an edge of this length and a stroke in its frame.
std::pair<double, double> jambsOf(const Segment& stroke, bool isAlong, double length, double usualWidth, double step)
{
    const auto stepped = [step](double x) { return step > 0 ? std::round(x / step) * step : x; };
    if (isAlong) {
        return std::minmax(
            {std::clamp(stepped(stroke.from.x), 0.0, length), std::clamp(stepped(stroke.to.x), 0.0, length)});
    }
    const double rise = stroke.to.y - stroke.from.y;
    const double crossing = lerp(stroke.from, stroke.to, rise == 0 ? 0 : std::clamp(-stroke.from.y / rise, 0.0, 1.0)).x;
    const double width = std::min(usualWidth, length);
    const double left = std::clamp(stepped(crossing) - width / 2, 0.0, length - width);
    return {left, left + width};
}

/// Where an edge crosses the doorway's middle line, and how far it strays from there between the jambs.
struct FaceCrossing {
    double y = 0;
    double least = 0;
    double most = 0;
};

std::vector<FaceCrossing> faceCrossings(const Wall& wall, const EdgeFrame& frame, double left, double right)
{
    const double middle = (left + right) / 2;
    std::vector<FaceCrossing> crossings;
    for (const Segment& edge : wallEdges(wall)) {
        const Segment local = frame.toLocal(edge);
        if ((local.from.x <= middle) == (local.to.x <= middle))
            continue;
        const auto yAt = [&](double x) {
            return lerp(local.from, local.to, std::clamp((x - local.from.x) / (local.to.x - local.from.x), 0.0, 1.0)).y;
        };
        crossings.push_back({yAt(middle), std::min(yAt(left), yAt(right)), std::max(yAt(left), yAt(right))});
    }
    std::ranges::sort(crossings, {}, &FaceCrossing::y);
    return crossings;
}

/// The shares of the way along the edge between which it is inside the area. One on a jamb is not.
std::optional<std::pair<double, double>> partBetweenJambs(const Segment& edge, const Rect& area)
{
    const auto [leftmost, rightmost] = std::minmax(edge.from.x, edge.to.x);
    if (rightmost <= area.x + 2 * doorwayGrain || leftmost >= area.right() - 2 * doorwayGrain)
        return std::nullopt;
    double enters = 0;
    double leaves = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double start = edge.from.*axis;
        const double run = edge.to.*axis - start;
        if (run != 0) {
            const auto [first, last] =
                std::minmax({(area.least().*axis - start) / run, (area.greatest().*axis - start) / run});
            enters = std::max(enters, first);
            leaves = std::min(leaves, last);
        } else if (start < area.least().*axis || start > area.greatest().*axis) {
            return std::nullopt;
        }
    }
    // A wall that only butts against the doorway is not in it.
    const bool isInside = (leaves - enters) * distance(edge.from, edge.to) > 16 * doorwayGrain;
    return isInside ? std::optional(std::pair{enters, leaves}) : std::nullopt;
}

std::vector<Outline> thinPieces(const Wall& wall, const EdgeFrame& frame, const Rect& gap)
{
    std::vector<Outline> pieces{{wall.points.front()}};
    const auto extendTo = [&pieces](Vec2 place) {
        if (distance(pieces.back().back(), place) > 2 * doorwayGrain)
            pieces.back().push_back(place);
    };
    for (const Segment& edge : wallEdges(wall)) {
        if (const auto part = partBetweenJambs(frame.toLocal(edge), gap)) {
            extendTo(tidied(lerp(edge.from, edge.to, part->first)));
            pieces.push_back({tidied(lerp(edge.from, edge.to, part->second))});
        }
        extendTo(edge.to);
    }
    // A room's outline stays in one piece, from jamb to jamb.
    if (pieces.size() > 1 && wall.points.front() == wall.points.back()) {
        pieces.back().insert(pieces.back().end(), pieces.front().begin() + 1, pieces.front().end());
        pieces.erase(pieces.begin());
    }
    std::erase_if(pieces, [](const Outline& piece) { return piece.size() < 2; });
    return pieces;
}

std::vector<Outline> solidPieces(const Wall& wall, const EdgeFrame& frame, const Rect& gap)
{
    const auto inGrains = [](Vec2 place) { return place / doorwayGrain; };
    Outline solid = wall.points;
    std::ranges::transform(solid, solid.begin(), inGrains);
    Outline cutter{gap.least(), {gap.right(), gap.y}, gap.greatest(), {gap.x, gap.bottom()}};
    std::ranges::transform(cutter, cutter.begin(), [&](Vec2 local) { return inGrains(frame.toWorld(local)); });

    std::vector<Outline> pieces = difference(solid, cutter);
    // Rounding leaves a sliver where a jamb falls on the end of a slanted wall.
    std::erase_if(pieces, [](const Outline& piece) { return std::abs(signedArea(piece)) < 4 * polylineLength(piece); });
    if (std::ranges::any_of(pieces, [](const Outline& piece) { return signedArea(piece) < 0; }))
        return {wall.points};
    for (Outline& piece : pieces)
        std::ranges::transform(piece, piece.begin(), [](Vec2 grains) { return tidied(grains * doorwayGrain); });
    return pieces;
}

} // namespace

std::optional<Doorway> findDoorway(const Level& level, const Segment& stroke, double reach, double step)
{
    const Rect area = Rect::spanning(stroke.from, stroke.to).grown(reach);
    std::vector<const Wall*> walls;
    for (const Wall& wall : level.walls) {
        if (!wall.hidden && !wall.locked && boundsOf(wall).intersects(area))
            walls.push_back(&wall);
    }
    const std::optional<Segment> edge = edgeMeant(walls, stroke, reach);
    if (!edge)
        return std::nullopt;

    const EdgeFrame frame(*edge);
    const Segment local = frame.toLocal(stroke);
    const double usualWidth = std::max(2.0, level.player ? 4 * level.player->radius : 0);
    const auto [left, right] =
        jambsOf(local, runsAlong(stroke, *edge, reach), distance(edge->from, edge->to), usualWidth, step);
    if (right - left < 16 * doorwayGrain)
        return std::nullopt;

    const auto [strokeLeast, strokeMost] = std::minmax({local.from.y, local.to.y, -doorwayGrain, doorwayGrain});
    Doorway doorway;
    double front = 0;
    double back = 0;
    for (const Wall* wall : walls) {
        const std::vector<FaceCrossing> faces = faceCrossings(*wall, frame, left, right);
        // A solid wall's faces come in pairs, and the gap goes from one to the other even if the stroke stops short.
        const std::size_t stride = wall->closed ? 2 : 1;
        for (std::size_t i = 0; i + stride <= faces.size(); i += stride) {
            const FaceCrossing& last = faces[i + stride - 1];
            if (last.y < strokeLeast || faces[i].y > strokeMost)
                continue;
            front = std::min(front, faces[i].least);
            back = std::max(back, last.most);
            if (doorway.walls.empty() || doorway.walls.back() != wall->id)
                doorway.walls.push_back(wall->id);
        }
    }
    doorway.sill = {frame.toWorld({left, front}), frame.toWorld({right, front})};
    doorway.depth = perpendicular(frame.axis) * (back - front);
    return doorway;
}

void cutDoorway(Level& level, const Doorway& doorway)
{
    const EdgeFrame frame(doorway.sill);
    Rect gap = Rect::spanning({}, frame.toLocal(doorway.sill.to + doorway.depth));
    // Past both faces, so that rounding leaves no film across the gap.
    gap.y -= 4 * doorwayGrain;
    gap.height += 8 * doorwayGrain;

    NamePool names(level.walls);
    for (const EntityId id : doorway.walls) {
        Wall* wall = findById(level.walls, id);
        if (!wall)
            continue;
        const std::vector<Outline> pieces = (wall->closed ? solidPieces : thinPieces)(*wall, frame, gap);
        if (pieces.empty()) {
            std::erase_if(level.walls, [id](const Wall& other) { return other.id == id; });
            continue;
        }
        wall->points = pieces.front();
        const Wall model = *wall;
        for (const Outline& points : std::span(pieces).subspan(1)) {
            Wall& piece = level.walls.emplace_back(model);
            piece.id = noEntity;
            piece.name = model.name.empty() ? std::string() : names.take(model.name);
            piece.points = points;
        }
    }
}

} // namespace patrol
