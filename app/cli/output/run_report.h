#pragma once

#include "core/base/json.h"
#include "core/simulation/world.h"

#include <boost/signals2/connection.hpp>

#include <string>
#include <vector>

namespace patrol {
struct EventSignals;
}

namespace patrol::cli {

/// As in JSON.
const char* keyOf(Outcome outcome);

/// Listens to a run's events, and then says how it went.
class RunReport {
public:
    RunReport(const World& world, Seed seed, EventSignals& events);
    RunReport(const RunReport&) = delete;
    RunReport& operator=(const RunReport&) = delete;

    Json json() const;
    void print() const;

private:
    std::string sentenceFor(const Event& event) const;

    const World& m_world;
    Seed m_seed;
    std::vector<Event> m_events;
    std::vector<boost::signals2::scoped_connection> m_connections;
};

} // namespace patrol::cli
