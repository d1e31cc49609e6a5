#include "ui/tools/selection/sense_handles.h"

#include "core/editing/sight_edits.h"
#include "core/geometry/angle.h"
#include "core/model/lookup.h"
#include "ui/canvas/agents/sense_painting.h"
#include "ui/canvas/level_scene.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"
#include "ui/tools/snapping.h"

#include <QCoreApplication>

namespace patrol::ui {

namespace {

class SenseHandles {
    Q_DECLARE_TR_FUNCTIONS(SenseHandles)

public:
    SenseHandles(const ToolContext& context, const Guard& guard, const GuardView& shown)
        : m_context(context), m_guard(guard), m_shown(shown),
          m_behaviour(*findBehaviour(context.document.level(), guard.behaviour)),
          // The run may be an edit behind the level.
          m_state(shown.state < m_behaviour.states.size() ? shown.state : 0),
          m_sight(sensesOf(m_behaviour, guard, m_behaviour.states[m_state]).sight),
          m_eye(context.scene.viewport().toScreen(shown.position))
    {
    }

    std::vector<Handle> all() const
    {
        std::vector<Handle> handles{rangeHandle()};
        if (m_sight.range > 0)
            handles.push_back(angleHandle());
        if (const std::optional<Sweep> sweep = sweepOf(m_guard, m_shown))
            handles.insert(handles.end(), {sweepHandle(*sweep, -1), sweepHandle(*sweep, 1)});
        return handles;
    }

private:
    /// Where on the cone's rim a handle goes.
    QPointF onRim(double degreesOffAxis) const
    {
        const double reach = std::max(m_sight.range * m_context.scene.viewport().scale, lookReach + 2 * pickReach);
        return m_eye + toPoint(rotated(m_shown.cone.facing, directionOf(degreesOffAxis)) * reach);
    }

    Handle rangeHandle() const
    {
        const auto measure = [context = m_context, eye = m_shown.position](const Pointer& pointer) {
            const double range = snappedLength(context, distance(eye, pointer.place), pointer.modifiers);
            return std::pair{range, shortNumber(range)};
        };
        return {m_sight.range > 0 ? Handle::Look::Knob : Handle::Look::Offer,
                onRim(0),
                std::nullopt,
                tr("Set Sight Range"),
                tr("Drag to set the sight range.") + u' ' + scopeHint(ConeMeasure::Range),
                coneEdit(ConeMeasure::Range, measure)};
    }

    Handle angleHandle() const
    {
        const auto measure = [cone = m_shown.cone](const Pointer& pointer) {
            const double half = std::abs(wrappedAngle(angleOf(pointer.place - cone.eye) - angleOf(cone.facing)));
            const double step = pointer.modifiers.testFlag(Qt::ControlModifier) ? 1 : 5;
            const double angle = std::max(std::round(2 * half / step), 1.0) * step;
            return std::pair{angle, tr("%1°").arg(shortNumber(angle))};
        };
        return {Handle::Look::Corner,
                onRim(m_sight.angle / 2),
                std::nullopt,
                tr("Set Sight Angle"),
                tr("Drag to set the sight angle.") + u' ' + scopeHint(ConeMeasure::Angle),
                coneEdit(ConeMeasure::Angle, measure)};
    }

    /// Moves one end of the sweep and leaves the other, so the heading changes too. `side` is -1 or 1.
    Handle sweepHandle(const Sweep& sweep, double side) const
    {
        const double end = sweep.heading + side * sweep.arc / 2;
        auto apply = [context = m_context, id = m_guard.id, eye = m_shown.position, sweep, side,
                      end](Level& level, const Pointer& pointer) {
            const double wanted = snappedAngle(context, angleOf(pointer.place - eye), pointer.modifiers);
            const double arc = std::clamp(sweep.arc + side * wrappedAngle(wanted - end), 0.0, 360.0);
            if (arc != sweep.arc) {
                Guard& guard = *findById(level.guards, id);
                guard.arc = arc;
                guard.heading = wrappedAngle(sweep.heading + side * (arc - sweep.arc) / 2);
            }
            return tr("%1°").arg(shortNumber(arc));
        };
        return {Handle::Look::Knob,
                m_eye + toPoint(directionOf(end) * sweepRadius(m_shown, m_context.scene.viewport())),
                std::nullopt,
                side < 0 ? tr("Set Sweep Start") : tr("Set Sweep End"),
                tr("Drag to move this end of the sweep. Only %1 changes.").arg(toQString(m_guard.name)),
                std::move(apply)};
    }

    SightOwner ownerOf(ConeMeasure measure, bool alone) const
    {
        return sightOwner(m_guard, m_behaviour.states[m_state], measure, alone);
    }

    QString nameOf(SightOwner owner) const
    {
        const QString behaviour = toQString(m_behaviour.name);
        if (owner == SightOwner::State)
            return tr("every “%1” while “%2”").arg(behaviour, toQString(m_behaviour.states[m_state].name));
        return owner == SightOwner::Guard ? tr("only %1").arg(toQString(m_guard.name))
                                          : tr("every “%1”").arg(behaviour);
    }

    QString scopeHint(ConeMeasure measure) const
    {
        const SightOwner owner = ownerOf(measure, m_context.settings.changesOneGuard);
        if (owner != SightOwner::Behaviour)
            return tr("It changes %1.").arg(nameOf(owner));
        return tr("It changes %1; with Shift, %2.").arg(nameOf(owner), nameOf(SightOwner::Guard));
    }

    /// `read` gives the value at the pointer, and its text.
    template <typename Reader>
    decltype(Handle::apply) coneEdit(ConeMeasure measure, Reader read) const
    {
        const std::array owners{ownerOf(measure, m_context.settings.changesOneGuard), ownerOf(measure, true)};
        const std::array names{nameOf(owners[0]), nameOf(owners[1])};
        return [id = m_guard.id, state = m_state, measure, read, owners, names](Level& level, const Pointer& pointer) {
            const std::size_t scope = pointer.modifiers.testFlag(Qt::ShiftModifier) ? 1 : 0;
            const auto [value, text] = read(pointer);
            setCone(level, *findById(level.guards, id), state, owners.at(scope), measure, value);
            return tr("%1, for %2").arg(text, names.at(scope));
        };
    }

    const ToolContext& m_context;
    const Guard& m_guard;
    const GuardView& m_shown;
    const Behaviour& m_behaviour;
    std::size_t m_state;
    Sight m_sight;
    QPointF m_eye;
};

} // namespace

std::vector<Handle> senseHandlesOf(const ToolContext& context, const Guard& guard, const GuardView& shown)
{
    return shown.switchedOff ? std::vector<Handle>() : SenseHandles(context, guard, shown).all();
}

} // namespace patrol::ui
