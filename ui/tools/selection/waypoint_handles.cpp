#include "ui/tools/selection/waypoint_handles.h"

#include "core/editing/links/link_edits.h"
#include "core/geometry/angle.h"
#include "core/model/lookup.h"
#include "ui/canvas/level_scene.h"
#include "ui/canvas/routes/waypoint_layout.h"
#include "ui/canvas/scenery/link_painting.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"
#include "ui/tools/snapping.h"

#include <QCoreApplication>

#include <algorithm>

namespace patrol::ui {

namespace {

/// The waypoint in view that is nearest to the place, if one is within the pointer's reach.
std::optional<PointRef> waypointNear(const Level& level, Vec2 place, const Viewport& view)
{
    std::optional<PointRef> nearest;
    double reach = 2 * pickReach / view.scale;
    for (const Route& route : level.routes) {
        for (std::size_t index = 0; index < route.points.size() && !route.hidden && !route.locked; ++index) {
            if (const double gap = distance(route.points[index].at, place); gap < reach) {
                nearest = {route.id, index};
                reach = gap;
            }
        }
    }
    return nearest;
}

/// Makes the handles of one waypoint.
class WaypointHandleMaker {
    Q_DECLARE_TR_FUNCTIONS(WaypointHandleMaker)

public:
    WaypointHandleMaker(const ToolContext& context, const Route& route, std::size_t index, std::vector<Handle>& handles)
        : m_context(context), m_route(route), m_point{route.id, index}, m_waypoint(route.points[index]),
          m_handles(handles)
    {
    }

    void addLooks()
    {
        for (std::size_t look = 0; look < m_waypoint.looks.size(); ++look) {
            addLook(look, m_waypoint.looks[look], Handle::Look::Knob, tr("Set Look"),
                    tr("Drag to set where a guard looks while it waits here, or onto the waypoint to remove it."));
        }
    }

    /// Those of a waypoint that is selected by itself.
    void addOffers()
    {
        const WaypointOffers offers = offersOf(m_route, m_point.index);
        if (m_waypoint.looks.empty()) {
            addLook(0, offers.look, Handle::Look::Offer, tr("Set Look"),
                    tr("Drag to set where a guard looks while it waits here."));
        } else {
            addLook(m_waypoint.looks.size(), offers.look, Handle::Look::Offer, tr("Add Look"),
                    tr("Drag to add another look. The looks share the wait."));
        }
        addLinkOffer(offers.link);
        addMeeting();
        for (const Branch& branch : m_waypoint.next)
            addBranchEnd(static_cast<std::size_t>(branch.to));
    }

private:
    const Viewport& view() const { return m_context.scene.viewport(); }
    QPointF hub() const { return view().toScreen(m_waypoint.at); }

    void addLook(std::size_t look, double degrees, Handle::Look style, const QString& action, const QString& hint)
    {
        auto apply = [context = m_context, point = m_point, look](Level& level, const Pointer& pointer) {
            Waypoint& waypoint = findById(level.routes, point.shape)->points[point.index];
            std::vector<double>& looks = waypoint.looks;
            if (distance(pointer.place, waypoint.at) * context.scene.viewport().scale < pickReach) {
                if (look < looks.size())
                    looks.erase(looks.begin() + static_cast<std::ptrdiff_t>(look));
                return tr("No look");
            }
            if (look == looks.size()) {
                // A look lasts only while the guard waits, so each brings a second unless another wait was chosen.
                const auto seconds = static_cast<double>(looks.size());
                if (waypoint.wait.most == 0 || waypoint.wait == Wait{seconds, seconds})
                    waypoint.wait = {seconds + 1, seconds + 1};
            }
            looks.resize(std::max(looks.size(), look + 1));
            looks[look] = wrappedAngle(snappedAngle(context, angleOf(pointer.place - waypoint.at), pointer.modifiers));
            return tr("%1°").arg(shortNumber(looks[look]));
        };
        m_handles.push_back({style, hub() + toPoint(directionOf(degrees) * lookReach), hub(), action, hint, apply});
    }

    /// Links `from` to the waypoint at the pointer. Returns what was done, or nothing if no other is there.
    static QString link(Level& level, PointRef from, const Pointer& pointer, const Viewport& view)
    {
        const std::optional<PointRef> to = waypointNear(level, pointer.place, view);
        if (!to || *to == from)
            return {};
        if (to->shape == from.shape) {
            addBranch(level, from, to->index);
            return tr("Branch to waypoint %1").arg(to->index);
        }
        setMeeting(level, {from, *to});
        return tr("Meet %1 at waypoint %2")
            .arg(toQString(findById(level.routes, to->shape)->name), QString::number(to->index));
    }

    void addLinkOffer(double degrees)
    {
        auto apply = [context = m_context, from = m_point](Level& level, const Pointer& pointer) {
            const QString done = link(level, from, pointer, context.scene.viewport());
            return done.isEmpty() ? tr("Drop on a waypoint") : done;
        };
        m_handles.push_back(
            {Handle::Look::Link, hub() + toPoint(directionOf(degrees) * lookReach), hub(), tr("Link Waypoints"),
             tr("Drag to a waypoint of this route to branch, or of another route to meet its guard."), apply});
    }

    void addMeeting()
    {
        if (m_waypoint.meet.empty())
            return;
        const Level& level = m_context.document.level();
        const std::vector<PointRef> party = waypointsOfMeeting(level, m_waypoint.meet);
        if (party.size() < 2)
            return;
        Vec2 middle;
        for (const PointRef point : party)
            middle += findById(level.routes, point.shape)->points[point.index].at / static_cast<double>(party.size());
        auto apply = [context = m_context, from = m_point](Level& edited, const Pointer& pointer) {
            const std::optional<PointRef> to = waypointNear(edited, pointer.place, context.scene.viewport());
            const auto meetingAt = [&](PointRef at) {
                return findById(edited.routes, at.shape)->points[at.index].meet;
            };
            if (!to || meetingAt(*to) != meetingAt(from))
                leaveMeeting(edited, from);
            const QString done =
                to && to->shape != from.shape ? link(edited, from, pointer, context.scene.viewport()) : QString();
            return done.isEmpty() && meetingAt(from).empty() ? tr("No meeting") : done;
        };
        // Guards often meet at one spot, where the knob would cover the waypoints.
        const QPointF pixel = view().toScreen(middle);
        if (QLineF(hub(), pixel).length() > 2 * pickReach) {
            m_handles.push_back({Handle::Look::Corner, pixel, std::nullopt, tr("Change Meeting"),
                                 tr("Drag to a waypoint of another route to meet there, or away to meet nobody."),
                                 apply});
        }
    }

    void addBranchEnd(std::size_t target)
    {
        auto apply = [context = m_context, from = m_point, target](Level& level, const Pointer& pointer) {
            const std::optional<PointRef> to = waypointNear(level, pointer.place, context.scene.viewport());
            if (!to || to->shape != from.shape || *to == from) {
                removeBranchTo(level, from, target);
                return tr("No branch");
            }
            std::vector<Branch>& next = findById(level.routes, from.shape)->points[from.index].next;
            if (std::ranges::count(next, static_cast<int>(to->index), &Branch::to) == 0)
                std::ranges::find(next, static_cast<int>(target), &Branch::to)->to = static_cast<int>(to->index);
            return tr("Branch to waypoint %1").arg(to->index);
        };
        if (target == m_point.index)
            return;
        const QPointF pixel = branchCurve(hub(), view().toScreen(m_route.points[target].at)).pointAtPercent(0.75);
        m_handles.push_back(
            {Handle::Look::Corner, pixel, std::nullopt, tr("Change Branch"),
             tr("Drag to another waypoint of this route to branch there, or away to remove the branch."), apply});
    }

    const ToolContext& m_context;
    const Route& m_route;
    PointRef m_point;
    const Waypoint& m_waypoint;
    std::vector<Handle>& m_handles;
};

} // namespace

std::vector<Handle> waypointHandlesOf(const ToolContext& context, const Route& route)
{
    const std::set<PointRef>& selected = context.document.selection().points;
    std::vector<Handle> handles;
    for (std::size_t index = 0; index < route.points.size(); ++index) {
        WaypointHandleMaker maker(context, route, index, handles);
        maker.addLooks();
        if (selected.size() == 1 && selected.contains({route.id, index}))
            maker.addOffers();
    }
    return handles;
}

} // namespace patrol::ui
