#include "ui/design/tuning_painting.h"

#include "core/editing/entity_edits.h"
#include "core/geometry/angle.h"
#include "core/model/lookup.h"
#include "ui/design/level_thumbnail.h"
#include "ui/document/conversions.h"

#include <QPainter>

namespace patrol::ui {

namespace {

void paintAdjustment(const Frame& frame, const Adjustment& change, const Level& before, const Level& after)
{
    using enum Parameter::Field;
    constexpr double ringRadius = 14;
    constexpr double arrowLength = 52;
    const Parameter& parameter = change.parameter;
    const Guard& guard = after.guards[parameter.guard];
    const Route* route = findByName(after.routes, guard.route);
    const QColor colour = frame.colours.selection;
    QPainter& painter = frame.painter;
    painter.setBrush(Qt::NoBrush);

    const QPointF at =
        frame.view.toScreen(parameter.isOfWaypoint() ? route->points[parameter.waypoint].at : startOf(guard, route));
    painter.setPen(QPen(colour, 3));
    painter.drawEllipse(at, ringRadius, ringRadius);
    const auto point = [&](double heading) {
        drawArrow(painter, at, at + toPoint(directionOf(heading) * arrowLength), colour, 3);
    };
    if (parameter.field == Look || parameter.field == Heading)
        point(change.to);
    for (const double side : {-0.5, 0.5}) {
        if (parameter.field == Arc && !route)
            point(guard.heading.value_or(0) + side * change.to);
    }
    drawLabelInView(frame, at - QPointF(0, 2 * ringRadius), toQString(describe(change, before)), frame.colours.ink);
}

void crossOut(const Frame& frame, const Guard& guard, const Level& level)
{
    constexpr double arm = 12;
    const QPointF at = frame.view.toScreen(startOf(guard, findByName(level.routes, guard.route)));
    frame.painter.setPen(QPen(frame.colours.selection, 4, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF half : {QPointF(arm, arm), QPointF(arm, -arm)})
        frame.painter.drawLine(at - half, at + half);
}

} // namespace

void paintTuningPaths(const Frame& frame, const Tuning& tuning, const Level& after)
{
    frame.painter.save();
    frame.painter.setPen(QPen(withAlpha(frame.colours.selection, 110), 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const Adjustment& change : tuning.changes) {
        if (const Route* route = findByName(after.routes, after.guards[change.parameter.guard].route))
            frame.painter.drawPolyline(routeOnScreen(*route, frame.view));
    }
    const QPolygonF way = frame.view.toScreen(tuning.way);
    frame.painter.setPen(QPen(withAlpha(frame.colours.floor, 200), 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    frame.painter.drawPolyline(way);
    frame.painter.setPen(QPen(frame.colours.player, 3, Qt::DashLine, Qt::RoundCap, Qt::RoundJoin));
    frame.painter.drawPolyline(way);
    frame.painter.restore();
}

void paintTuningNotes(const Frame& frame, const Tuning& tuning, const Level& before, const Level& after)
{
    frame.painter.save();
    for (const Adjustment& change : tuning.changes)
        paintAdjustment(frame, change, before, after);
    for (const std::size_t guard : tuning.removed)
        crossOut(frame, before.guards[guard], before);
    frame.painter.restore();
}

} // namespace patrol::ui
