#pragma once

#include "core/analysis/trials/itinerary.h"
#include "core/analysis/trials/person/person_bot.h"

#include <map>
#include <mutex>

namespace patrol {

/// What all of a batch's bots know of the mission. Any number of threads may share it.
class MissionSetup {
public:
    /// All that a bot needs for one errand.
    struct Prepared {
        Prepared(const MissionSetup& mission, const Errand& errand, const Progress& progress);

        BotSetup bot;
        std::optional<PersonSetup> person;
    };

    MissionSetup(std::shared_ptr<const Stage> stage, Vec2 start, BotKind kind, const Progress& progress);

    BotKind kind() const { return m_kind; }
    const BotItinerary& itinerary() const { return m_itinerary; }
    /// It is made when first wanted.
    const Prepared& prepared(const Errand& errand, const Progress& progress) const;

private:
    std::shared_ptr<const Stage> m_stage;
    Vec2 m_start;
    BotKind m_kind;
    BotItinerary m_itinerary;
    mutable std::mutex m_mutex;
    mutable std::map<Errand, Prepared> m_prepared;
};

/// Fetches the itinerary's items and then makes for the goal, with a bot of the mission's kind for each errand.
/// The setup, the random stream and the progress must outlive it.
std::unique_ptr<Bot> makeMissionBot(const MissionSetup& setup, Skill skill, Seed seed, Random& random,
                                    const Progress& progress);

} // namespace patrol
