#pragma once

#include "core/simulation/event.h"

#include <QObject>

#include <functional>
#include <initializer_list>
#include <memory>
#include <span>

namespace patrol::ui {

/// Joins the core's signals to Qt objects, and owns the connections.
class EventBridge : public QObject {
    Q_OBJECT

public:
    explicit EventBridge(QObject* parent = nullptr);
    ~EventBridge() override;

    /// Connects `slot` to the core's signal for each type, for as long as `subscriber` lives.
    /// Slots run in the middle of playback, so they must not open a modal dialog.
    void subscribe(QObject* subscriber, std::initializer_list<EventType> types,
                   const std::function<void(const Event&)>& slot);

    void publish(std::span<const Event> events);

private:
    struct Connections;
    std::unique_ptr<Connections> m_connections;
};

} // namespace patrol::ui
