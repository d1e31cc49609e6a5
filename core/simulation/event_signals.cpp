#include "core/simulation/event_signals.h"

#include <vector>

namespace patrol {

EventSignals::Signal& EventSignals::signalFor(EventType type)
{
    switch (type) {
    case EventType::Discover:
        return discovered;
    case EventType::Catch:
        return caught;
    case EventType::Drop:
        return dropped;
    case EventType::Alarm:
        return alarmed;
    case EventType::Escape:
        return escaped;
    case EventType::Take:
        return taken;
    case EventType::Noise:
        return noiseMade;
    case EventType::Open:
        return doorOpened;
    case EventType::Close:
        return doorClosed;
    case EventType::StateChange:
        break;
    }
    return stateChanged;
}

void EventSignals::publish(std::span<const Event> events)
{
    // A copy, because a slot may step or reset the world that the events live in.
    for (const Event& event : std::vector(events.begin(), events.end()))
        signalFor(event.type)(event);
}

} // namespace patrol
