#include "core/simulation/mission/mission_plan.h"

#include "core/simulation/ticks.h"

#include <string_view>
#include <unordered_map>

namespace patrol {

namespace {

class LinkResolver {
public:
    template <typename Named>
    explicit LinkResolver(const std::vector<Named>& list)
    {
        for (std::uint32_t index = 0; index < list.size(); ++index)
            m_indices.emplace(list[index].name, index);
    }

    std::optional<std::uint32_t> find(std::string_view name) const
    {
        const auto found = m_indices.find(name);
        return name.empty() || found == m_indices.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::unordered_map<std::string_view, std::uint32_t> m_indices;
};

} // namespace

MissionPlan::MissionPlan(const Level& level)
{
    const LinkResolver itemNames(level.items);
    for (const Door& door : level.doors)
        doorKeys.push_back(door.key.empty() ? std::nullopt : std::optional(itemNames.find(door.key).value_or(noItem)));
    if (level.items.empty())
        return;

    const LinkResolver guardNames(level.guards);
    const LinkResolver lightNames(level.lights);
    for (const Item& item : level.items) {
        ItemPlan& plan = items.emplace_back();
        for (const std::string& name : item.after)
            plan.after.push_back(itemNames.find(name).value_or(noItem));
        for (const std::string& name : item.turnsOff) {
            if (const auto guard = guardNames.find(name))
                plan.guards.push_back(*guard);
            if (const auto light = lightNames.find(name))
                plan.lights.push_back(*light);
        }
        if (item.offFor)
            plan.offTicks = std::max<Tick>(ticksIn(*item.offFor, level.tickRate), 1);
        requiredCount += item.required ? 1 : 0;
    }
}

} // namespace patrol
