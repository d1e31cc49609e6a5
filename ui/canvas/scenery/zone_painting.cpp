#include "ui/canvas/scenery/zone_painting.h"

#include "core/editing/shapes.h"
#include "core/geometry/polygon.h"
#include "ui/document/conversions.h"

#include <QPainterPath>

#include <algorithm>

namespace patrol::ui {

namespace {

void outlineZone(const Frame& frame, const Zone& zone, const QPen& pen, const QBrush& fill)
{
    frame.painter.setPen(pen);
    frame.painter.setBrush(fill);
    frame.painter.drawPolygon(frame.view.toScreen(zone.points), Qt::WindingFill);
}

/// Repeats a small mark in staggered rows, as maps do. A pattern brush would be a bitmap in a vector picture.
void scatterMarks(const Frame& frame, const Zone& zone, const QPainterPath& mark, const QColor& colour)
{
    const double spacing = 17 / frame.view.scale;
    const double margin = 5 / frame.view.scale;
    const Rect exposed = frame.exposed();
    const Rect bounds = boundsOf(zone);
    const Vec2 least = exposed.clamped(bounds.least());
    const Vec2 most = exposed.clamped(bounds.greatest());
    frame.painter.setPen(QPen(colour, 1));
    frame.painter.setBrush(Qt::NoBrush);
    for (auto row = std::llround(least.y / spacing); double(row) * spacing <= most.y; ++row) {
        for (auto column = std::llround(least.x / spacing) - 1; double(column) * spacing <= most.x; ++column) {
            const Vec2 place = Vec2{double(column) + (row % 2 == 0 ? 0 : 0.5), double(row)} * spacing;
            const auto holds = [&](Vec2 side) { return polygonContains(zone.points, place + side * margin); };
            if (holds({-1, -0.7}) && holds({1, -0.7}) && holds({-1, 0.7}) && holds({1, 0.7}))
                frame.painter.drawPath(mark.translated(frame.view.toScreen(place)));
        }
    }
}

QPainterPath polylineMark(const QPolygonF& corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

/// The longest stretch of the zone at half its height, which lies inside even an L-shaped one.
Segment widestRowOf(const Zone& zone)
{
    const double y = boundsOf(zone).centre().y;
    std::vector<double> crossings;
    for (std::size_t i = 0; i < zone.points.size(); ++i) {
        const Vec2 from = zone.points[i];
        const Vec2 to = zone.points[(i + 1) % zone.points.size()];
        if ((from.y <= y) != (to.y <= y))
            crossings.push_back(lerp(from, to, (y - from.y) / (to.y - from.y)).x);
    }
    std::ranges::sort(crossings);
    Segment widest;
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        if (crossings[i + 1] - crossings[i] > widest.to.x - widest.from.x)
            widest = {{crossings[i], y}, {crossings[i + 1], y}};
    }
    return widest;
}

void paintRoomName(const Frame& frame, const Zone& zone)
{
    const Segment row = widestRowOf(zone);
    const QLineF room(frame.view.toScreen(row.from), frame.view.toScreen(row.to));
    if (room.length() < 36)
        return;
    QPainter& painter = frame.painter;
    const QFont plain = painter.font();
    QFont font = plain;
    font.setBold(true);
    font.setPixelSize(qRound(std::clamp(room.length() / 9, 10.0, 16.0)));
    const QFontMetricsF metrics(font);
    const QString name = metrics.elidedText(toQString(zone.name).simplified(), Qt::ElideRight, room.length() - 8);
    painter.setFont(font);
    painter.setPen(withAlpha(frame.colours.ink, 115));
    painter.drawText(room.center() + QPointF(-metrics.horizontalAdvance(name), metrics.capHeight()) / 2, name);
    painter.setFont(plain);
}

void paintZone(const Frame& frame, const Zone& zone)
{
    static const QPainterPath tuft = polylineMark({{-4, -1}, {-1, 3}, {0, -3}, {1, 3}, {4, -1}});
    static const QPainterPath zigzag = polylineMark({{-4.5, 1.5}, {-1.5, -1.5}, {1.5, 1.5}, {4.5, -1.5}});
    const Colours& colours = frame.colours;
    switch (zone.kind) {
    case ZoneKind::Safe:
        outlineZone(frame, zone, QPen(withAlpha(colours.good, 170), 1, Qt::DashLine), withAlpha(colours.good, 30));
        break;
    case ZoneKind::Dark:
        outlineZone(frame, zone, QPen(withAlpha(colours.faintInk, 110), 0, Qt::DotLine), Qt::NoBrush);
        break;
    case ZoneKind::Cover:
        outlineZone(frame, zone, QPen(withAlpha(colours.cover, 170), 1), withAlpha(colours.cover, 60));
        scatterMarks(frame, zone, tuft, colours.cover);
        break;
    case ZoneKind::Noisy:
        outlineZone(frame, zone, QPen(withAlpha(colours.noise, 130), 1), withAlpha(colours.noise, 28));
        scatterMarks(frame, zone, zigzag, withAlpha(colours.noise, 190));
        break;
    case ZoneKind::Room:
        if (frame.overlays.fineLines)
            outlineZone(frame, zone, QPen(withAlpha(colours.faintInk, 60), 0), Qt::NoBrush);
        paintRoomName(frame, zone);
        break;
    }
}

} // namespace

void paintZones(const Frame& frame, const Level& level)
{
    const Rect exposed = frame.exposed();
    for (const Zone& zone : level.zones) {
        if (!zone.hidden && boundsOf(zone).intersects(exposed))
            paintZone(frame, zone);
    }
}

} // namespace patrol::ui
