#include "ui/tools/mission/link_picking.h"

#include "core/model/lookup.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"

#include <QCoreApplication>

namespace patrol::ui {

std::optional<Hit> linkableAt(const ToolContext& context, Vec2 place, EntityId except)
{
    const Level& level = context.document.level();
    for (const Hit& hit : hitsAt(context, place)) {
        if (hit.id != except && (findById(level.items, hit.id) || findById(level.doors, hit.id) ||
                                 findById(level.lights, hit.id) || findById(level.guards, hit.id)))
            return hit;
    }
    return std::nullopt;
}

std::optional<MissionLink> linkDroppedAt(const ToolContext& context, EntityId source, Vec2 place)
{
    const std::optional<Hit> target = linkableAt(context, place, source);
    return target ? linkBetween(context.document.level(), source, target->id) : std::nullopt;
}

QString linkText(const Level& level, const MissionLink& link)
{
    const QString item = toQString(findEntity(level, link.item)->name);
    const QString target = toQString(findEntity(level, link.target)->name);
    switch (link.kind) {
    case MissionLink::Kind::Unlocks:
        return target.isEmpty() ? QCoreApplication::translate("MissionLink", "%1 unlocks this door").arg(item)
                                : QCoreApplication::translate("MissionLink", "%1 unlocks %2").arg(item, target);
    case MissionLink::Kind::TurnsOff:
        return target.isEmpty() ? QCoreApplication::translate("MissionLink", "%1 turns off this light").arg(item)
                                : QCoreApplication::translate("MissionLink", "%1 turns off %2").arg(item, target);
    case MissionLink::Kind::Precedes:
        break;
    }
    return QCoreApplication::translate("MissionLink", "%2 only after %1").arg(item, target);
}

} // namespace patrol::ui
