#pragma once

#include "core/analysis/trials/person/forecast.h"
#include "core/analysis/trials/trials.h"

namespace patrol {

/// What every person of a batch knows for one errand: the floor, and nothing of the guards' rounds.
struct PersonSetup {
    PersonSetup(const BotSetup& botSetup, const Progress& progress);

    const BotSetup& bot;
    const KeyGrid keys;
    const Footprints footprints;
};

/// What a person carries from one errand to the next.
struct PersonMemory {
    PersonMemory(Skill ownSkill, Seed ownSeed) : skill(ownSkill), seed(ownSeed), random(seed, "person") {}

    Skill skill;
    Seed seed;
    Random random;
    Tick ticks = 0;
    Glance glance = -1;
    double calmAt = 0; ///< Seconds of the run.
    std::vector<KnownGuard> guards;
    /// For each of the level's guards, its index among those known.
    std::vector<std::optional<std::size_t>> indexOf;
};

/// The setup and the memory must outlive the bot.
std::unique_ptr<Bot> makePersonBot(const PersonSetup& setup, PersonMemory& memory);

} // namespace patrol
