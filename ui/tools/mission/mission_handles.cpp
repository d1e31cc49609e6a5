#include "ui/tools/mission/mission_handles.h"

#include "core/geometry/angle.h"
#include "core/model/lookup.h"
#include "ui/canvas/level_scene.h"
#include "ui/canvas/mission/mission_painting.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/numbers.h"
#include "ui/tools/mission/link_picking.h"
#include "ui/tools/snapping.h"

#include <QCoreApplication>

namespace patrol::ui {

namespace {

class MissionHandleMaker {
    Q_DECLARE_TR_FUNCTIONS(MissionHandleMaker)

public:
    MissionHandleMaker(const ToolContext& context, EntityId id, std::vector<Handle>& handles)
        : m_context(context), m_view(context.scene.viewport()), m_id(id), m_handles(handles),
          m_anchors(linkAnchors(context.playback.world()))
    {
    }

    void addFor(const Item& item)
    {
        addLinks({0.7, -0.7}, tr("Drag to a door that it unlocks, a guard or light that it turns off, or an item that "
                                 "comes after it."));
        addRadius(item.position, item.radius, tr("Resize Item"), tr("Drag to set how near the player must come."),
                  [id = m_id](Level& level) -> double& { return findById(level.items, id)->radius; });
        if (item.noise)
            addNoise(item);
    }

    void addFor(const Light& light)
    {
        addLinks({0.7, -0.7}, tr("Drag to the switch that turns it off."));
        addRadius(light.position, light.radius, tr("Resize Light"), tr("Drag to set how far the light reaches."),
                  [id = m_id](Level& level) -> double& { return findById(level.lights, id)->radius; });
    }

    void addFor(const Door& door)
    {
        // Clear of the handle that turns it, which is above.
        const Vec2 across = perpendicular(normalised(door.points.back() - door.points.front()));
        addLinks(across.y < 0 ? across * -1 : across, tr("Drag to the key that unlocks it."));
    }

private:
    void addLinks(Vec2 side, const QString& hint)
    {
        if (!m_anchors.contains(m_id))
            return;
        auto apply = [context = m_context, id = m_id](Level& level, const Pointer& pointer) {
            const std::optional<MissionLink> link = linkDroppedAt(context, id, pointer.place);
            if (!link)
                return findById(level.items, id) ? tr("Drop on a door, guard, light or item") : tr("Drop on an item");
            addLink(level, *link);
            return linkText(level, *link);
        };
        const QPointF hub = m_view.toScreen(m_anchors.at(m_id));
        m_handles.push_back({Handle::Look::Link, hub + toPoint(side * lookReach), hub, tr("Add Link"), hint, apply});

        for (const MissionLink& link : missionLinks(m_context.document.level())) {
            if ((link.item == m_id || link.target == m_id) && m_anchors.contains(link.item) &&
                m_anchors.contains(link.target))
                addLinkGrip(link);
        }
    }

    void addLinkGrip(const MissionLink& link)
    {
        auto apply = [context = m_context, id = m_id, link](Level& level, const Pointer& pointer) {
            removeLink(level, link);
            const std::optional<Hit> other = linkableAt(context, pointer.place, id);
            const bool isSource = link.item == id;
            const auto moved =
                other ? linkBetween(level, isSource ? id : other->id, isSource ? other->id : id) : std::nullopt;
            if (!moved)
                return tr("No link");
            addLink(level, *moved);
            return linkText(level, *moved);
        };
        const QPainterPath curve =
            missionLinkCurve(m_view.toScreen(m_anchors.at(link.item)), m_view.toScreen(m_anchors.at(link.target)));
        if (!curve.isEmpty()) {
            m_handles.push_back({Handle::Look::Corner, curve.pointAtPercent(0.5), std::nullopt, tr("Change Link"),
                                 tr("%1. Drag to something else to link that instead, or away to remove the link.")
                                     .arg(linkText(m_context.document.level(), link)),
                                 apply});
        }
    }

    void addNoise(const Item& item)
    {
        const Vec2 source = item.noise->at.value_or(item.position);
        addRadius(source, item.noise->range, tr("Set Noise Range"), tr("Drag to set how far the noise carries."),
                  [id = m_id](Level& level) -> double& { return findById(level.items, id)->noise->range; });

        auto apply = [context = m_context, id = m_id](Level& level, const Pointer& pointer) {
            Item& edited = *findById(level.items, id);
            edited.noise->at = snapped(context, pointer.place, pointer.modifiers);
            if (distance(pointer.place, edited.position) * context.scene.viewport().scale < pickReach)
                edited.noise->at.reset();
            return edited.noise->at ? placeText(*edited.noise->at) : tr("At the item");
        };
        const QPointF hub = m_view.toScreen(item.position);
        const bool isApart = source != item.position;
        m_handles.push_back({isApart ? Handle::Look::Knob : Handle::Look::Offer,
                             isApart ? m_view.toScreen(source) : hub + toPoint(directionOf(-135) * lookReach),
                             isApart ? std::nullopt : std::optional(hub), tr("Move Noise"),
                             tr("Drag to set where the noise sounds."), apply});
    }

    template <typename Field>
    void addRadius(Vec2 centre, double radius, const QString& action, const QString& hint, Field field)
    {
        auto apply = [context = m_context, centre, field](Level& level, const Pointer& pointer) {
            if (const double wanted = snappedLength(context, distance(centre, pointer.place), pointer.modifiers);
                wanted > 0)
                field(level) = wanted;
            return shortNumber(field(level));
        };
        const QPointF pixel = m_view.toScreen(centre) + QPointF(std::max(radius * m_view.scale, 3 * pickReach), 0);
        m_handles.push_back({Handle::Look::Knob, pixel, std::nullopt, action, hint, apply});
    }

    const ToolContext& m_context;
    const Viewport& m_view;
    EntityId m_id;
    std::vector<Handle>& m_handles;
    std::map<EntityId, Vec2> m_anchors;
};

} // namespace

std::vector<Handle> missionHandlesOf(const ToolContext& context)
{
    const Selection& selection = context.document.selection();
    std::vector<Handle> handles;
    if (selection.entities.size() != 1)
        return handles;
    const auto addFrom = [&](const auto& entities) {
        const auto* entity = findById(entities, *selection.entities.begin());
        if (entity && !entity->locked && !entity->hidden)
            MissionHandleMaker(context, entity->id, handles).addFor(*entity);
    };
    const Level& level = context.document.level();
    addFrom(level.items);
    addFrom(level.doors);
    addFrom(level.lights);
    return handles;
}

} // namespace patrol::ui
