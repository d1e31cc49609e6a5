#include "core/terrain/disc_sweep.h"

namespace patrol {

namespace {

struct Contact {
    double share = 0; ///< Of the move, when the disc's core meets the wall.
    Vec2 normal;      ///< Zero if its centre starts on the wall, where no side is its own.
};

bool boxesApart(const Segment& edge, Vec2 low, Vec2 high)
{
    return std::min(edge.from.x, edge.to.x) > high.x || std::max(edge.from.x, edge.to.x) < low.x ||
           std::min(edge.from.y, edge.to.y) > high.y || std::max(edge.from.y, edge.to.y) < low.y;
}

std::optional<Contact> contactWithCorner(Vec2 corner, const Disc& disc, Vec2 from, Vec2 move)
{
    const Vec2 start = from - corner;
    if (lengthSquared(start) > disc.core * disc.core) {
        const auto crossings = circleCrossings({{}, move}, -start, disc.core);
        if (!crossings || dot(start, move) >= 0 || crossings->first > 1)
            return std::nullopt;
        const double share = std::max(crossings->first, 0.0);
        return Contact{share, normalised(start + move * share)};
    }
    if (lengthSquared(start) <= disc.grain * disc.grain)
        return Contact{};
    return dot(start, move) < 0 ? std::optional(Contact{0, normalised(start)}) : std::nullopt;
}

std::optional<Contact> contactWithEdge(const Segment& edge, const Disc& disc, Vec2 from, Vec2 move)
{
    const double edgeLength = distance(edge.from, edge.to);
    const Vec2 along = (edge.to - edge.from) / edgeLength;
    const double aside = cross(along, from - edge.from);
    const Vec2 normal = aside < 0 ? -perpendicular(along) : perpendicular(along);
    const double gap = std::abs(aside) - disc.core;
    const double closing = -dot(move, normal);
    if (gap > 0 && closing < gap)
        return std::nullopt;

    const double share = gap > 0 ? gap / closing : 0;
    const double reached = dot(from - edge.from + move * share, along);
    if (reached < 0 || reached > edgeLength)
        return contactWithCorner(reached < 0 ? edge.from : edge.to, disc, from, move);
    if (std::abs(aside) <= disc.grain)
        return Contact{};
    // Running level with the edge counts too, or rounding could wear the gap away over many steps.
    return closing > -disc.grain / 64 ? std::optional(Contact{share, normal}) : std::nullopt;
}

std::optional<Contact> firstContact(const SegmentGrid& edges, const Disc& disc, Vec2 from, Vec2 move)
{
    const Rect swept = Rect::spanning(from, from + move).grown(disc.radius);
    const Vec2 high = swept.greatest();
    std::optional<Contact> first;
    edges.forEachAlong({from, from + move}, disc.radius, [&](const Segment& edge) {
        if (boxesApart(edge, swept.least(), high))
            return;
        const auto contact = contactWithEdge(edge, disc, from, move);
        if (contact && (!first || contact->share < first->share || contact->normal == Vec2{}))
            first = contact;
    });
    return first;
}

} // namespace

bool overlaps(const SegmentGrid& edges, const Disc& disc, Vec2 centre)
{
    // One grain is forgiven, so that a disc fits wherever sliding can leave it.
    const double limit = disc.core - disc.grain;
    return edges.anyAlong({centre, centre}, limit,
                          [&](const Segment& edge) { return distanceSquared(edge, centre) < limit * limit; });
}

bool anyContact(const SegmentGrid& edges, const Disc& disc, Vec2 from, Vec2 move)
{
    return edges.anyAlong({from, from + move}, disc.radius,
                          [&](const Segment& edge) { return contactWithEdge(edge, disc, from, move).has_value(); });
}

std::optional<Vec2> slideDisc(const SegmentGrid& edges, const Disc& disc, Vec2 from, Vec2 step)
{
    constexpr int mostContacts = 12;
    constexpr int stallsWhenWedged = 3; // Straight on, along one wall, along the other.
    const double cushion = disc.radius - disc.core;
    Vec2 position = from;
    Vec2 move = step;
    for (int contacts = 0, stalls = 0; contacts < mostContacts && stalls < stallsWhenWedged; ++contacts) {
        const auto contact = firstContact(edges, disc, position, move);
        if (!contact)
            return position + move;
        if (contact->normal == Vec2{})
            return std::nullopt;

        const double closing = -dot(move, contact->normal);
        const double room = closing * contact->share - cushion;
        const double share = room > disc.grain ? room / closing : 0;
        stalls = share > 0 ? 0 : stalls + 1;
        position += move * share;
        step = step * (1 - share);
        // What is left of the step is deflected, not the last move, so the disc never turns against its wish.
        const double intoWall = std::max(-dot(step, contact->normal), 0.0);
        move = step + contact->normal * (intoWall + (room < -disc.grain ? -room : 0));
    }
    return position;
}

} // namespace patrol
