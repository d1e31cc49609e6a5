#include "core/simulation/mission/items.h"

#include "core/simulation/mission/mission_plan.h"
#include "core/simulation/state_archive.h"

#include <algorithm>
#include <utility>

namespace patrol {

Items::Items(const Stage& stage)
    : m_stage(&stage), m_statuses(stage.level().items.size()), m_requiredLeft(stage.mission().requiredCount)
{
}

bool Items::available(std::size_t item) const
{
    return !m_statuses[item].active && std::ranges::all_of(m_stage->mission().items[item].after,
                                                           [this](std::uint32_t other) { return holds(other); });
}

bool Items::take(const Body& player, Tick tick, std::vector<Event>& events, const TickInput& input)
{
    const std::vector<Item>& items = m_stage->level().items;
    bool tookAny = false;
    // One may free another that is earlier in the list.
    for (bool again = true; std::exchange(again, false);) {
        for (std::uint32_t index = 0; index < items.size(); ++index) {
            const bool isLeftToGame = input.move && items[index].radius == 0;
            const bool inReach =
                !isLeftToGame && distance(player.position, items[index].position) <= items[index].radius;
            if ((inReach || std::ranges::find(input.takes, index) != input.takes.end()) && available(index)) {
                takeOne(index, player, tick, events);
                tookAny = again = true;
            }
        }
    }
    return tookAny;
}

void Items::takeOne(std::uint32_t index, const Body& player, Tick tick, std::vector<Event>& events)
{
    const Item& item = m_stage->level().items[index];
    Status& status = m_statuses[index];
    m_requiredLeft -= item.required && !status.taken ? 1 : 0;
    status = {.taken = true, .active = true, .ticksLeft = m_stage->mission().items[index].offTicks.value_or(0)};

    Event event{.type = EventType::Take,
                .tick = tick,
                .place = item.position,
                .facing = player.facing,
                .playerPlace = player.position,
                .item = index};
    events.push_back(event);
    if (item.noise) {
        event.type = EventType::Noise;
        event.place = item.noise->at.value_or(item.position);
        event.range = item.noise->range;
        events.push_back(event);
    }
}

bool Items::runTimers()
{
    bool ranOut = false;
    for (Status& status : m_statuses) {
        if (status.ticksLeft > 0 && --status.ticksLeft == 0) {
            status.active = false;
            ranOut = true;
        }
    }
    return ranOut;
}

void Items::applySwitches(std::span<GuardState> guards, Fixtures& fixtures) const
{
    const std::vector<MissionPlan::ItemPlan>& plans = m_stage->mission().items;
    // Two switches may share a target, which is off while either says so.
    for (const bool active : {false, true}) {
        for (std::size_t item = 0; item < plans.size(); ++item) {
            if (m_statuses[item].active != active)
                continue;
            for (const GuardIndex guard : plans[item].guards)
                guards[guard].switchedOff = active;
            for (const std::uint32_t light : plans[item].lights)
                fixtures.lightOn[light] = !active;
        }
    }
}

void Items::transfer(StateArchive& archive)
{
    m_requiredLeft = 0;
    for (std::size_t item = 0; item < m_statuses.size(); ++item) {
        Status& status = m_statuses[item];
        archive(status.taken, status.active, status.ticksLeft);
        m_requiredLeft += m_stage->level().items[item].required && !status.taken ? 1 : 0;
    }
}

} // namespace patrol
