#include "core/analysis/checks/rules.h"
#include "core/base/text.h"
#include "core/model/lookup.h"
#include "core/model/name_pool.h"

namespace patrol {

namespace {

Problem brokenLink(const Entity& owner, Vec2 place, Severity severity, std::string message)
{
    return {.rule = "link-to-nothing",
            .severity = severity,
            .culprit = owner.id,
            .subject = owner.name,
            .message = std::move(message),
            .place = place};
}

Fix removeName(const Item& item, std::vector<std::string> Item::* list, const std::string& name)
{
    return {localise("Remove the link"), [id = item.id, list, name](Level& level) {
                if (Item* found = findById(level.items, id))
                    std::erase(found->*list, name);
            }};
}

} // namespace

Problems checkLinkToNothing(const Inspection& inspection)
{
    const Level& level = inspection.level();
    const NamePool items(level.items);
    const NamePool guards(level.guards);
    const NamePool lights(level.lights);
    Problems problems;

    for (const Door& door : level.doors) {
        if (door.key.empty() || items.contains(door.key))
            continue;
        problems.push_back(brokenLink(door, Rect::around(door.points).centre(), Severity::Error,
                                      door.name.empty()
                                          ? localise("A door needs the key {0}, which is no item.", door.key)
                                          : localise("{0} needs the key {1}, which is no item.", door.name, door.key)));
        problems.back().fix = Fix{localise("Unlock the door"), [id = door.id](Level& edited) {
                                      if (Door* found = findById(edited.doors, id))
                                          found->key.clear();
                                  }};
    }

    for (const Item& item : level.items) {
        for (const std::string& name : item.after) {
            if (items.contains(name))
                continue;
            problems.push_back(brokenLink(item, item.position, Severity::Error,
                                          localise("{0} comes after {1}, which is no item.", item.name, name)));
            problems.back().fix = removeName(item, &Item::after, name);
        }
        for (const std::string& name : item.turnsOff) {
            if (guards.contains(name) || lights.contains(name))
                continue;
            problems.push_back(brokenLink(item, item.position, Severity::Warning,
                                          localise("{0} turns off {1}, which is no guard or light.", item.name, name)));
            problems.back().fix = removeName(item, &Item::turnsOff, name);
        }
        if (item.offFor && item.turnsOff.empty()) {
            problems.push_back(brokenLink(item, item.position, Severity::Warning,
                                          localise("{0} is a timed switch, but turns nothing off.", item.name)));
        }
    }
    return problems;
}

} // namespace patrol
