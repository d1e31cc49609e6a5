#include "app/cli/output/run_report.h"

#include "core/simulation/event_signals.h"
#include "core/simulation/outwittable.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace patrol::cli {

namespace {

struct ReportedEvent {
    EventType type;
    const char* key;
    const char* deed;
};

constexpr std::array<ReportedEvent, 9> reportedEvents{{
    {EventType::Discover, "discover", "discovered the player"},
    {EventType::Catch, "catch", "caught the player"},
    {EventType::Drop, "drop", "gave up the chase"},
    {EventType::Alarm, "alarm", "raised the alarm"},
    {EventType::Escape, "escape", "escaped"},
    {EventType::Take, "take", "took"},
    {EventType::Noise, "noise", "A noise was made"},
    {EventType::Open, "open", "opened"},
    {EventType::Close, "close", "closed"},
}};

const ReportedEvent& wordsFor(const Event& event)
{
    return *std::ranges::find(reportedEvents, event.type, &ReportedEvent::type);
}

// As text, because many JSON readers would round a 64-bit number.
std::string hashText(const World& world)
{
    return fmt::format("{:016x}", world.hash());
}

} // namespace

const char* keyOf(Outcome outcome)
{
    if (outcome == Outcome::Running)
        return "timeout";
    return outcome == Outcome::Caught ? "caught" : "escaped";
}

RunReport::RunReport(const World& world, Seed seed, EventSignals& events) : m_world(world), m_seed(seed)
{
    for (const ReportedEvent& reported : reportedEvents) {
        m_connections.emplace_back(
            events.signalFor(reported.type).connect([this](const Event& event) { m_events.push_back(event); }));
    }
}

Json RunReport::json() const
{
    const Level& level = m_world.stage().level();
    Json::Array events;
    for (const Event& event : m_events) {
        Json entry = Json::Object{{"tick", event.tick}, {"type", wordsFor(event).key}};
        if (event.guard)
            entry.set("guard", std::string(m_world.guard(*event.guard).name));
        if (event.item)
            entry.set("item", level.items[*event.item].name);
        if (event.door)
            entry.set("door", level.doors[*event.door].name);
        if (event.type == EventType::Noise)
            entry.set("range", event.range);
        entry.set("place", Json::Array{event.place.x, event.place.y});
        events.push_back(std::move(entry));
    }
    return Json::Object{{"outcome", keyOf(m_world.outcome())},
                        {"ticks", m_world.tick()},
                        {"seconds", m_world.stage().toSeconds(m_world.tick())},
                        {"seed", m_seed},
                        {"score", m_world.score()},
                        {"outwitted", m_world.outwitted()},
                        {"outwittable", countOutwittable(m_world)},
                        {"timesNoticed", m_world.timesNoticed()},
                        {"requiredLeft", m_world.requiredLeft()},
                        {"hash", hashText(m_world)},
                        {"events", std::move(events)}};
}

void RunReport::print() const
{
    const Stage& stage = m_world.stage();
    for (const Event& event : m_events)
        fmt::print("{:7.2f} s  tick {:<6} {}\n", stage.toSeconds(event.tick), event.tick, sentenceFor(event));
    fmt::print("{}Outcome: {} after {:.2f} s (tick {})\n", m_events.empty() ? "" : "\n", keyOf(m_world.outcome()),
               stage.toSeconds(m_world.tick()), m_world.tick());
    fmt::print("Score:   {} ({} of {} guards outwitted)\n", m_world.score(), m_world.outwitted(),
               countOutwittable(m_world));
    fmt::print("Seed:    {}\nHash:    {}\n", m_seed, hashText(m_world));
}

std::string RunReport::sentenceFor(const Event& event) const
{
    const Level& level = m_world.stage().level();
    std::string what = wordsFor(event).deed;
    if (event.door) {
        const std::string& name = level.doors[*event.door].name;
        what = fmt::format("{} {}", name.empty() ? "A door" : "The door " + name, what);
    } else if (event.type == EventType::Take) {
        what = fmt::format("The player {} {}", what, level.items[event.item.value()].name);
    } else if (event.type != EventType::Noise) {
        what = fmt::format("{} {}", event.guard ? m_world.guard(*event.guard).name : "The player", what);
    }
    return fmt::format("{} at ({:.2f}, {:.2f}){}", what, event.place.x, event.place.y,
                       event.points > 0 ? fmt::format(": +{}", event.points) : "");
}

} // namespace patrol::cli
