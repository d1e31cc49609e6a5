#include "ui/tools/selection/handles.h"

#include "core/editing/geometry/transform_edits.h"
#include "core/geometry/angle.h"
#include "core/model/lookup.h"
#include "ui/canvas/level_scene.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/numbers.h"
#include "ui/tools/mission/mission_handles.h"
#include "ui/tools/selection/sense_handles.h"
#include "ui/tools/selection/waypoint_handles.h"
#include "ui/tools/snapping.h"

#include <QCoreApplication>

namespace patrol::ui {

namespace {

/// A vehicle's handle shows where its velocity takes it in this time.
constexpr double velocitySeconds = 0.5;

/// Makes the handles of one selected entity.
class HandleMaker {
    Q_DECLARE_TR_FUNCTIONS(HandleMaker)

public:
    HandleMaker(const ToolContext& context, std::vector<Handle>& handles)
        : m_context(context), m_view(context.scene.viewport()), m_handles(handles)
    {
    }

    void addFor(const Route& route)
    {
        std::ranges::move(waypointHandlesOf(m_context, route), std::back_inserter(m_handles));
    }

    void addFor(const Guard& guard)
    {
        const World& world = m_context.playback.world();
        const std::vector<Guard>& running = world.stage().level().guards;
        const Guard* twin = findById(running, guard.id);
        if (!twin)
            return;
        const GuardView shown = world.guard(static_cast<std::size_t>(twin - running.data()));
        if (guard.route.empty() && world.tick() == 0) {
            addDial(shown.position, guard.heading.value_or(0), tr("Turn Guard"), tr("Drag to turn the guard."),
                    [id = guard.id](Level& level, double degrees) { findById(level.guards, id)->heading = degrees; });
        }
        std::ranges::move(senseHandlesOf(m_context, guard, shown), std::back_inserter(m_handles));
    }

    void addFor(const Vehicle& vehicle)
    {
        if (m_context.playback.world().tick() > 0)
            return;
        const QPointF centre = m_view.toScreen(vehicle.position);
        const QPointF tip = m_view.toScreen(vehicle.position + vehicle.velocity * velocitySeconds);
        const bool isAtRest = vehicle.velocity == Vec2{};
        auto apply = [context = m_context, id = vehicle.id](Level& level, const Pointer& pointer) {
            Vehicle& edited = *findById(level.vehicles, id);
            edited.velocity =
                tidied((snapped(context, pointer.place, pointer.modifiers) - edited.position) / velocitySeconds);
            return placeText(edited.velocity);
        };
        m_handles.push_back({isAtRest ? Handle::Look::Offer : Handle::Look::Knob,
                             isAtRest ? centre + QPointF(lookReach, 0) : tip, centre, tr("Set Velocity"),
                             tr("Drag to set the starting velocity."), std::move(apply)});
    }

    void addFor(const Goal& goal)
    {
        auto apply = [context = m_context](Level& level, const Pointer& pointer) {
            const double radius =
                snappedLength(context, distance(level.goal->position, pointer.place), pointer.modifiers);
            if (radius > 0)
                level.goal->radius = radius;
            return shortNumber(level.goal->radius);
        };
        const double reach = std::max(goal.radius * m_view.scale, 2 * pickReach);
        m_handles.push_back({Handle::Look::Knob, m_view.toScreen(goal.position) + QPointF(reach, 0), std::nullopt,
                             tr("Resize Goal"), tr("Drag to set the goal's radius."), std::move(apply)});
    }

private:
    /// A knob that turns round `centre` and sets an angle.
    template <typename Setter>
    void addDial(Vec2 centre, double degrees, const QString& action, const QString& hint, Setter set)
    {
        const QPointF hub = m_view.toScreen(centre);
        auto apply = [context = m_context, centre, set](Level& level, const Pointer& pointer) {
            const double angle =
                wrappedAngle(snappedAngle(context, angleOf(pointer.place - centre), pointer.modifiers));
            set(level, angle);
            return tr("%1°").arg(shortNumber(angle));
        };
        m_handles.push_back(
            {Handle::Look::Knob, hub + toPoint(directionOf(degrees) * lookReach), hub, action, hint, apply});
    }

    const ToolContext& m_context;
    const Viewport& m_view;
    std::vector<Handle>& m_handles;
};

} // namespace

std::vector<Handle> handlesOf(const ToolContext& context)
{
    std::vector<Handle> handles;
    const Selection& selection = context.document.selection();
    if (context.playback.isPlaying() || selection.empty())
        return handles;
    if (selection.entities.size() == 1) {
        HandleMaker maker(context, handles);
        forEachEntity(context.document.level(), [&](const auto& entity) {
            if constexpr (requires { maker.addFor(entity); }) {
                if (selection.contains(entity.id) && !entity.locked && !entity.hidden)
                    maker.addFor(entity);
            }
        });
    }
    std::ranges::move(missionHandlesOf(context), std::back_inserter(handles));
    std::ranges::move(transformHandlesOf(context), std::back_inserter(handles));
    return handles;
}

void drawHandle(const Frame& frame, const Handle& handle, bool isHot)
{
    QPainter& painter = frame.painter;
    const bool isOffer = handle.look == Handle::Look::Offer && !isHot;
    const QColor colour = withAlpha(frame.colours.selection, isOffer ? 150 : 255);
    if (handle.stem) {
        painter.setPen(QPen(colour, 1, isOffer ? Qt::DotLine : Qt::SolidLine));
        painter.drawLine(*handle.stem, handle.pixel);
    }
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(isHot ? colour : frame.colours.floor);
    const double size = isHot ? 5.5 : 4.5;
    if (handle.look == Handle::Look::Corner) {
        const QPolygonF diamond{{0, -size - 1}, {size + 1, 0}, {0, size + 1}, {-size - 1, 0}};
        painter.drawPolygon(diamond.translated(handle.pixel));
        return;
    }
    if (handle.look == Handle::Look::Link) {
        const Vec2 outward = normalised(toVec2(handle.pixel - handle.stem.value_or(handle.pixel)));
        drawArrowHead(painter, handle.pixel + toPoint(outward * size), outward, 2.6 * size, colour);
        return;
    }
    painter.drawEllipse(handle.pixel, size, size);
    if (handle.look == Handle::Look::Turn) {
        painter.drawArc(QRectF(-9, -9, 18, 18).translated(handle.pixel), 20 * 16, 140 * 16);
        drawArrowHead(painter, handle.pixel + QPointF(10, 1), normalised({0.35, 1}), 6, colour);
    }
}

} // namespace patrol::ui
