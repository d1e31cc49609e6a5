#include "ui/playback/event_bridge.h"

#include "core/simulation/event_signals.h"

#include <map>

namespace patrol::ui {

struct EventBridge::Connections {
    EventSignals publisher;
    std::multimap<const QObject*, boost::signals2::scoped_connection> bySubscriber;
};

EventBridge::EventBridge(QObject* parent) : QObject(parent), m_connections(std::make_unique<Connections>()) {}

EventBridge::~EventBridge() = default;

void EventBridge::subscribe(QObject* subscriber, std::initializer_list<EventType> types,
                            const std::function<void(const Event&)>& slot)
{
    for (const EventType type : types)
        m_connections->bySubscriber.emplace(subscriber, m_connections->publisher.signalFor(type).connect(slot));
    connect(subscriber, &QObject::destroyed, this,
            [this, subscriber] { m_connections->bySubscriber.erase(subscriber); });
}

void EventBridge::publish(std::span<const Event> events)
{
    m_connections->publisher.publish(events);
}

} // namespace patrol::ui
