#include "ui/tools/selection/selection_layer.h"

#include "core/editing/shapes.h"
#include "ui/canvas/agents/agent_painting.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/tools/picking.h"

#include <utility>

namespace patrol::ui {

namespace {

/// With more selected than this, hairlines are all that can be made out, and all that can be drawn in time.
constexpr std::size_t mostInDetail = 200;
constexpr std::size_t mostSingledOut = 8;

/// Labels and guards lie above a route, and its highlight must not strike through them.
void clipOutCovered(const Frame& frame)
{
    if (!frame.covered || std::cmp_greater(frame.covered->size(), mostInDetail))
        return;
    QRegion open(frame.view.screen().toAlignedRect());
    for (const QRectF& area : *frame.covered)
        open -= area.toRect();
    frame.painter.setClipRegion(open, Qt::IntersectClip);
}

template <EditableShape T>
void markShape(const Frame& frame, const T& shape, const Selection& selection, bool isDetailed)
{
    QPainter& painter = frame.painter;
    const QColor& colour = frame.colours.selection;
    const QPolygonF corners = frame.view.toScreen(placesOf(shape));
    const bool isWhole = selection.containsWhole(shape.id);
    painter.setPen(QPen(colour, isDetailed && isWhole ? 2 : 0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    painter.save();
    if (std::same_as<T, Route> && selection.entities.size() <= mostSingledOut)
        clipOutCovered(frame);
    if (isClosed(shape))
        painter.drawPolygon(corners);
    else
        painter.drawPolyline(corners);
    painter.restore();

    if constexpr (std::same_as<T, Route>) {
        if (selection.entities.size() <= mostSingledOut && shape.points.size() <= mostInDetail)
            paintWaypointMarks(frame, shape, colour);
    }
    painter.setPen(QPen(colour, isDetailed ? 1.5 : 0));
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const bool isSelected = selection.contains(PointRef{shape.id, static_cast<std::size_t>(i)});
        if ((!isDetailed && !isSelected) || !frame.view.screen().contains(corners[i]))
            continue;
        painter.setBrush(isSelected ? colour : frame.colours.floor);
        painter.drawRect(QRectF(-3.5, -3.5, 7, 7).translated(corners[i]));
    }
}

} // namespace

SelectionLayer::SelectionLayer(LevelScene& scene, const ToolContext& context)
    : CanvasLayer(scene, Depth::Selection), m_context(context)
{
    connect(&context.document, &Document::selectionChanged, this, [this] { update(); });
    connect(&context.document, &Document::levelChanged, this, [this] { update(); });
}

void SelectionLayer::draw(const Frame& frame)
{
    const Selection& selection = m_context.document.selection();
    if (selection.empty())
        return;
    const Level& level = m_context.document.level();
    const Rect exposed = frame.exposed();
    const bool isDetailed = selection.entities.size() <= mostInDetail;
    frame.painter.setRenderHint(QPainter::Antialiasing, isDetailed);
    forEachShape(level, [&](const auto& shape) {
        if (selection.contains(shape.id) && !shape.hidden && boundsOf(shape).intersects(exposed))
            markShape(frame, shape, selection, isDetailed);
    });

    frame.painter.setPen(QPen(frame.colours.selection, isDetailed ? 2 : 0));
    frame.painter.setBrush(Qt::NoBrush);
    const auto ring = [&](const Entity& entity, Vec2 centre, double pixels) {
        if (selection.contains(entity.id) && !entity.hidden &&
            exposed.grown(pixels / frame.view.scale).contains(centre))
            frame.painter.drawEllipse(frame.view.toScreen(centre), pixels, pixels);
    };
    if (level.goal)
        ring(*level.goal, level.goal->position, std::max(level.goal->radius * frame.view.scale, 2 * pickReach));
    for (const Marker& marker : markersOf(m_context))
        ring(*marker.entity, marker.shown, bodyRadius(marker.radius, frame.view) + 6);
}

} // namespace patrol::ui
