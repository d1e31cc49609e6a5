#include "core/analysis/checks/rules.h"
#include "core/analysis/length_text.h"
#include "core/analysis/mission_reach.h"
#include "core/base/text.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace patrol {

namespace {

/// It steps back from where the player is stopped, so that the item does not end up on a wall or a door.
Fix moveWithinReach(const Item& item, const MissionReach& reach)
{
    const std::vector<Vec2> way = reach.approach(item.position).points;
    const Vec2 back = way.size() > 1 ? way[way.size() - 2] - way.back() : Vec2{};
    return {localise("Move it within reach"),
            [id = item.id, place = way.back() + truncated(back, 3 * item.radius)](Level& level) {
                if (Item* found = findById(level.items, id))
                    found->position = place;
            }};
}

/// One of the doors that the item unlocks, if the item could be taken were that door open.
const Door* ownDoorBefore(const Inspection& inspection, const MissionReach& reach, std::size_t item)
{
    const Level& level = inspection.level();
    for (std::size_t door = 0; door < level.doors.size(); ++door) {
        if (level.doors[door].key == level.items[item].name && !reach.canPass(door) &&
            MissionReach(inspection.stage, inspection.progress, door).canTake(item))
            return &level.doors[door];
    }
    return nullptr;
}

std::optional<Problem> whyNotTaken(const Inspection& inspection, const MissionReach& reach, std::size_t index)
{
    const Level& level = inspection.level();
    const Item& item = level.items[index];
    const bool isInReach = reach.canReach(item.position, item.radius);
    Problem problem{.rule = "item-unreachable",
                    .severity = Severity::Warning,
                    .culprit = item.id,
                    .subject = item.name,
                    .place = item.position};

    if (const Door* door = ownDoorBefore(inspection, reach, index)) {
        problem.rule = "key-behind-door";
        problem.severity = Severity::Error;
        problem.message =
            door->name.empty()
                ? localise("{0} cannot be had without passing the door that it unlocks.", item.name)
                : localise("{0} cannot be had without passing {1}, the door that it unlocks.", item.name, door->name);
        if (!isInReach)
            problem.fix = moveWithinReach(item, reach);
    } else if (isInReach) {
        // It waits for another item. Whatever is wrong with that one has its own report.
        return std::nullopt;
    } else if (const std::optional<std::size_t> locked = reach.doorBefore(item.position, item.radius)) {
        problem.message = localise("{0} is behind a locked door, and the player cannot get its key, {1}.", item.name,
                                   level.doors[*locked].key);
    } else {
        problem.message = localise("The player cannot reach {0}, and gets no nearer than {1}.", item.name,
                                   placeText(reach.approach(item.position).points.back(), level.bounds));
        problem.fix = moveWithinReach(item, reach);
    }
    return problem;
}

/// The required items and all that they wait for.
std::vector<bool> itemsNeeded(const std::vector<Item>& items)
{
    std::vector<bool> needed(items.size());
    std::vector<const Item*> pending;
    for (const Item& item : items) {
        if (item.required)
            pending.push_back(&item);
    }
    while (!pending.empty()) {
        const Item* item = pending.back();
        pending.pop_back();
        if (!item || needed[static_cast<std::size_t>(item - items.data())])
            continue;
        needed[static_cast<std::size_t>(item - items.data())] = true;
        for (const std::string& name : item->after)
            pending.push_back(findByName(items, name));
    }
    return needed;
}

} // namespace

Problems checkItemUnreachable(const Inspection& inspection)
{
    const Level& level = inspection.level();
    if (!level.player || level.items.empty())
        return {};

    const MissionReach reach(inspection.stage, inspection.progress);
    const std::vector<bool> needed = itemsNeeded(level.items);
    Problems problems;
    for (std::size_t item = 0; item < level.items.size(); ++item) {
        inspection.progress.throwIfCancelled();
        if (auto problem = reach.canTake(item) ? std::nullopt : whyNotTaken(inspection, reach, item)) {
            if (needed[item])
                problem->severity = Severity::Error;
            problems.push_back(std::move(*problem));
        }
    }
    return problems;
}

} // namespace patrol
