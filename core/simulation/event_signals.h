#pragma once

#include "core/simulation/event.h"

#include <boost/signals2/signal.hpp>

#include <span>

namespace patrol {

/// Where a run's events are published. Subscribers may come and go at any time, even from inside a slot.
/// Signals2 is slow to compile, so include this from source files only.
struct EventSignals {
    using Signal = boost::signals2::signal<void(const Event&)>;

    Signal discovered;
    Signal caught;
    Signal dropped;
    Signal alarmed;
    Signal escaped;
    Signal stateChanged;
    Signal taken;
    Signal noiseMade;
    Signal doorOpened;
    Signal doorClosed;

    Signal& signalFor(EventType type);
    void publish(std::span<const Event> events);
};

} // namespace patrol
