#pragma once

#include "core/analysis/trials/person/footprints.h"
#include "core/analysis/trials/trials.h"

namespace patrol {

/// What every person of a batch knows from the start: the floor, and nothing of the guards' rounds.
struct PersonSetup {
    PersonSetup(const BotSetup& botSetup, const Progress& progress);

    const BotSetup& bot;
    const KeyGrid keys;
    const Footprints footprints;
};

/// The setup must outlive the bot.
std::unique_ptr<Bot> makePersonBot(const PersonSetup& setup, Skill skill, Seed seed);

} // namespace patrol
